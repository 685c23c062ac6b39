package tiles

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/tiles"
	"arcade/internal/game/tiles/words"
	"arcade/internal/testkit/gametest"
	"arcade/tui/internal/board"
	"arcade/tui/internal/board/boardtest"
	"arcade/tui/internal/theme"
)

// harness stands in for the screen: it sends a board's moves to the rules and shows the resulting state.
type harness struct {
	board.Board
	t       *testing.T
	state   game.State
	seat    game.Seat
	adjust  func(*board.Scene)
	refusal error
}

func newHarness(t *testing.T, seats int, seat game.Seat, adjust ...func(*board.Scene)) *harness {
	t.Helper()
	s := &harness{Board: New(), t: t, seat: seat, adjust: func(scene *board.Scene) {
		for _, change := range adjust {
			change(scene)
		}
	}}
	s.show(gametest.Start(t, tiles.New(words.English()), seats).Apply(game.Chance, "deal REDCAPSOTINGLEH"))
	return s
}

func sized(width, height int) func(*board.Scene) {
	return func(s *board.Scene) { s.Width, s.Height = width, height }
}

func (s *harness) show(state game.State) {
	scene := boardtest.Scene(state, s.seat)
	s.adjust(&scene)
	s.state = state
	s.Show(scene)
}

func (s *harness) send(reply board.Reply) board.Reply {
	for _, typed := range reply.Moves {
		var move game.Move
		move, s.refusal = s.state.Check(s.seat, typed)
		if s.refusal == nil {
			s.show(s.state.Apply(s.seat, move))
		}
	}
	return reply
}

func (s *harness) press(keys string) (last board.Reply) {
	for name := range strings.FieldsSeq(keys) {
		last = s.send(s.Key(boardtest.Key(name)))
	}
	return last
}

// click clicks the last occurrence of some text in the picture.
func (s *harness) click(text string) {
	s.t.Helper()
	picture := s.text()
	at := strings.LastIndex(picture, text)
	require.GreaterOrEqual(s.t, at, 0, "%q is not in\n%s", text, picture)
	above := strings.Split(picture[:at], "\n")
	s.send(s.Click(ansi.StringWidth(above[len(above)-1]), len(above)-1))
}

func (s *harness) text() string     { return boardtest.Text(s) }
func (s *harness) view() tiles.View { return s.state.View(s.seat).(tiles.View) }
func (s *harness) rows() string     { return s.view().Board.Cornered().String() }

func TestContract(t *testing.T) {
	for _, seats := range []int{2, 32} {
		boardtest.Run(t, boardtest.Case{New: New, Seats: seats, Start: newHarness(t, seats, 0).state})
	}
	finished := newHarness(t, 3, 0).state.Apply(1, "lay R/////////////..........CAPED").(game.Concealing).Revealed()
	boardtest.Run(t, boardtest.Case{New: New, Seats: 3, Start: finished, NoCursor: true})
}

func TestTheWholeBoardFitsTheUsualWindow(t *testing.T) {
	s := newHarness(t, 2, 0)
	s.show(s.state.Apply(0, "place a1 R").Apply(0, "place o15 E"))
	lines := strings.Split(s.text(), "\n")
	require.Len(t, lines, 20)
	assert.Equal(t, " R", lines[1])
	assert.Equal(t, strings.Repeat(" ", 43)+"E", lines[15])
	assert.Contains(t, lines[17], "r  e ▐D▌▐C▌▐A▌▐P▌▐S▌")
}

func TestWordsLightUpWithoutColour(t *testing.T) {
	s := newHarness(t, 2, 0, func(scene *board.Scene) { scene.Theme = theme.Of(theme.Dark, theme.NoColour) })
	const middleRow, reversed = 8, "7m"
	s.press("s c r a")
	assert.NotContains(t, s.Draw().Lines()[middleRow], reversed)
	assert.Contains(t, s.text(), "✗ SCRA")
	s.press("p")
	assert.Contains(t, s.Draw().Lines()[middleRow], reversed)
	assert.Contains(t, s.text(), "✓ SCRAP")
}

func TestAFailedCallMarksTheFaultUntilTheBoardChanges(t *testing.T) {
	s := newHarness(t, 2, 0)
	s.press("c a p s down r e d")
	assert.NotContains(t, s.text(), "!")
	s.press("enter")
	require.Error(t, s.refusal)
	assert.Contains(t, s.text(), "R! E! D!")
	assert.Contains(t, s.text(), "C  A  P  S\n")
	s.press("backspace")
	assert.NotContains(t, s.text(), "!")
}

func TestANewTileSlidesInAndIsMarkedUntilPlaced(t *testing.T) {
	now := time.Unix(0, 0)
	s := newHarness(t, 2, 0, func(scene *board.Scene) { scene.Motion, scene.Now = true, now })
	assert.NotContains(t, s.text(), "new")
	s.show(s.state.Apply(1, "go SCRAPED"))
	assert.True(t, s.Animating())
	now = now.Add(slideInTime)
	s.show(s.state)
	assert.False(t, s.Animating())
	assert.Contains(t, s.text(), "new\n▐R▌▐E▌▐D▌▐C▌▐A▌▐P▌▐S▌▐O▌")
	s.press("o")
	assert.NotContains(t, s.text(), "new")
}

func TestWatchersSeeEveryPlayersProgress(t *testing.T) {
	few := newHarness(t, 2, game.Watcher)
	few.show(few.state.Apply(1, "lay RED"))
	assert.Regexp(t, `Player 2 +3 of 7 placed`, few.text())
	assert.False(t, few.TakesLetters())

	for _, size := range []func(*board.Scene){sized(40, 13), sized(45, 20), sized(115, 46)} {
		many := newHarness(t, 32, game.Watcher, size)
		many.show(many.state.Apply(31, "lay RED"))
		assert.Len(t, regexp.MustCompile(`(?m)Player \S+ +0( |$)`).FindAllString(many.text(), -1), 31)
		assert.Regexp(t, `(?m)Player \S+ +3( [━■]|$)`, many.text())
	}
}

func TestARetiredPlayerWatches(t *testing.T) {
	s := newHarness(t, 3, 0)
	assert.True(t, s.TakesLetters())
	s.show(s.state.(game.Retirable).Retire(0))
	assert.False(t, s.TakesLetters())
	assert.Contains(t, s.text(), "Player 3")
}

func TestTheEndShowsEveryBoardWinnerFirst(t *testing.T) {
	s := newHarness(t, 3, 0)
	state := s.state.Apply(1, "lay CAPS")
	for range tiles.LastCount - tiles.FirstCount {
		state = state.Apply(game.Chance, state.(game.Rounds).Lapse())
	}
	s.show(state.Apply(2, "go REDCAPS/..O..I/..L..N/HET..G"))
	for _, want := range []string{
		`^Player 3  ★ winner +1/3(?s).*✓ REDCAPS`, `^Player 2  4 of 15(?s).*✓ CAPS`, `^Player 1`, `^Player 3`,
	} {
		assert.Regexp(t, want, s.text())
		s.press("down")
	}
}

func BenchmarkDraw(b *testing.B) {
	state := gametest.Start(b, tiles.New(words.English()), 2).Apply(game.Chance, "deal REDCAPSOTINGLEH")
	drawing, scene := New(), boardtest.Scene(state.Apply(0, "lay CAPS/..E/..D"), 0)
	for b.Loop() {
		drawing.Show(scene)
		drawing.Draw().Lines()
	}
}
