package chess_test

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"

	"arcade/internal/game"
	rules "arcade/internal/game/chess"
	"arcade/internal/render"
	"arcade/internal/testkit/gametest"
	"arcade/tui/internal/board"
	"arcade/tui/internal/board/boardtest"
	"arcade/tui/internal/boards/chess"
	"arcade/tui/internal/theme"
)

func show(scene board.Scene) board.Board {
	b := chess.New()
	b.Show(scene)
	return b
}

// small is a position as a seat sees it on the smallest squares, with no colour.
func small(t *testing.T, seat game.Seat, moves string, settings ...string) board.Scene {
	scene := boardtest.Scene(gametest.Play(t, rules.Game, moves, settings...), seat)
	scene.Theme, scene.Width, scene.Height = theme.Of(theme.Dark, theme.NoColour), 40, 13
	scene.Moves = len(strings.Fields(moves))
	return scene
}

// click clicks a square of a small board that has White at the bottom.
func click(b board.Board, square string) board.Reply {
	return b.Click(3+3*int(square[0]-'a'), int('8'-square[1]))
}

func TestContract(t *testing.T) {
	boardtest.Run(t, boardtest.Case{New: chess.New, Start: gametest.Start(t, rules.Game, 2), Seats: 2})
}

func TestEachSidePlaysUpTheScreen(t *testing.T) {
	assert.Equal(t, []string{"e2e4"}, boardtest.Press(show(small(t, rules.White, "")), "enter up up enter").Moves)
	assert.Equal(t, []string{"d7d5"}, boardtest.Press(show(small(t, rules.Black, "e4")), "l space k k space").Moves)
}

func TestHighlightsShowWithoutColour(t *testing.T) {
	b := show(small(t, rules.White, "e4 d5"))
	boardtest.Press(b, "up up enter right")
	assert.Equal(t, `8 ░♜░ ♞ ░♝░ ♛ ░♚░ ♝ ░♞░ ♜
7  ♟ ░♟░ ♟ (░) ♟ ░♟░ ♟ ░♟░
6 ░░░   ░░░   ░░░   ░░░
5    ░░░   >♟< ● ░░░   ░░░
4 ░░░   ░░░   <♙>[ ]░░░
3    ░░░   ░░░   ░░░   ░░░
2 ░♙░ ♙ ░♙░ ♙ ░░░ ♙ ░♙░ ♙
1  ♖ ░♘░ ♗ ░♕░ ♔ ░♗░ ♘ ░♖░
   a  b  c  d  e  f  g  h`, strings.ReplaceAll(boardtest.Text(b), render.TextForm, ""))

	assert.Contains(t, boardtest.Text(show(small(t, game.Watcher, "e4 d5 Bb5"))), "!♚!")
}

func TestFlip(t *testing.T) {
	b := show(small(t, game.Watcher, ""))
	boardtest.Press(b, "f")
	b.Show(small(t, game.Watcher, "e4"))
	assert.Contains(t, boardtest.Text(b), "h  g  f")
}

func TestTheBoardKeepsStillInHotSeat(t *testing.T) {
	b := show(small(t, rules.White, ""))
	b.Show(small(t, rules.Black, "e4"))
	click(b, "e7")
	assert.Equal(t, []string{"e7e5"}, click(b, "e5").Moves)
}

func TestPickingAndPuttingBack(t *testing.T) {
	b := show(small(t, rules.White, ""))
	assert.Contains(t, click(b, "e7").Status, "Pick one of White's pieces")
	assert.Contains(t, click(b, "a1").Status, "That rook has no move")

	click(b, "e2")
	assert.True(t, boardtest.Press(b, "esc").Handled)
	assert.False(t, boardtest.Press(b, "esc").Handled, "with nothing in hand, esc is the screen's")

	click(b, "e2")
	click(b, "g1")
	assert.Equal(t, []string{"g1g3"}, click(b, "g3").Moves, "the rules say why not")
	assert.Equal(t, []string{"g1f3"}, click(b, "f3").Moves)

	b.Show(small(t, rules.White, "Nf3"))
	assert.Contains(t, click(b, "e2").Status, "Wait")
}

func TestCastlingByTheKingsTargetOrItsRook(t *testing.T) {
	for square, want := range map[string]string{"g1": "e1g1", "h1": "e1g1", "a1": "e1c1"} {
		b := show(small(t, rules.White, "", "fen=4k3/8/8/8/8/8/8/R3K2R w KQ"))
		click(b, "e1")
		assert.Equal(t, []string{want}, click(b, square).Moves)
	}
}

func TestPromotion(t *testing.T) {
	chooser := func() board.Board {
		b := show(small(t, rules.White, "", "fen=7k/1P6/8/8/8/8/8/K7 w"))
		click(b, "b7")
		assert.Empty(t, click(b, "b8").Moves)
		assert.True(t, b.TakesLetters())
		return b
	}
	for keys, want := range map[string][]string{
		"enter":                {"b7b8q"},
		"down left enter":      {"b7b8n"},
		"j j j j j enter":      {"b7b8b"},
		"R":                    {"b7b8r"},
		"esc":                  nil,
		"esc enter up enter n": {"b7b8n"},
	} {
		b := chooser()
		assert.Equal(t, want, boardtest.Press(b, keys).Moves, keys)
		assert.False(t, b.TakesLetters(), keys)
	}
	assert.Equal(t, []string{"b7b8r"}, click(chooser(), "b6").Moves)
	assert.Empty(t, click(chooser(), "e4").Moves)
}

func TestCapturedPieces(t *testing.T) {
	b := show(small(t, game.Watcher, "e4 d5 exd5 c6 dxc6 e6 cxb7 Bd7 bxa8=Q Qa5 a3 Qxa3"))
	assert.Equal(t, "♜♟\ufe0e×3 +15", ansi.Strip(b.Detail(rules.White)))
	assert.Equal(t, "♙", ansi.Strip(b.Detail(rules.Black)))
}
