package tui_test

import (
	"context"
	"encoding/base64"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/bot/tictactoe"
	"arcade/internal/catalog"
	"arcade/internal/game"
	"arcade/internal/review"
	"arcade/internal/table"
	"arcade/internal/testkit/arcadetest"
	"arcade/tui/internal/board/boardtest"
)

// slowBot takes a second of fake time for each evaluation, so that a scene can catch a review under way.
type slowBot struct{ tictactoe.Bot }

func (b slowBot) Evaluate(ctx context.Context, turn game.Turn) (game.Evaluation, error) {
	select {
	case <-time.After(time.Second):
	case <-ctx.Done():
	}
	return b.Bot.Evaluate(ctx, turn)
}

func slowDownEvaluations(games catalog.Catalog) {
	for i, entry := range games {
		if entry.Game.Info().ID == "tictactoe" {
			games[i].Bot = slowBot{}
		}
	}
}

// reviewUnderWay has a watcher open a review, and see its first few moves judged.
func (s *fixture) reviewUnderWay() model {
	m := s.full("tictactoe", 2).play(forkedRow).openAs(2, "")
	_, follow := m.Update(boardtest.Key("!"))
	time.Sleep(3500 * time.Millisecond)
	m.Update(follow())
	return m
}

// slip is a move, counted from 0, that loses some points of winning chance, with the move that would not have.
type slip struct {
	index  int
	loss   float64
	better game.Move
}

// analysed stores an analysis that is even but for some slips, so that a scene doesn't depend on any engine.
func (t seatedTable) analysed(slips ...slip) seatedTable {
	snap, err := t.visitor(t.visitors[0]).Tables.Get(t.Context(), t.code)
	require.NoError(t, err)
	analysis, chance := review.Analysis{Engine: "Engine 1.0"}, 50.0
	for i, move := range append(snap.Course().Moves, "") {
		evaluation := &game.Evaluation{Chance: chance, Best: move}
		for _, s := range slips {
			if s.index == i {
				evaluation.Best, chance = s.better, chance-s.loss
			}
		}
		analysis.Evaluations, chance = append(analysis.Evaluations, evaluation), 100-chance
	}
	require.NoError(t, t.store.Reviews.SaveAnalysis(t.Context(), review.Key{Table: t.code}, analysis))
	return t
}

func (s *fixture) reviewedChess() seatedTable {
	return s.full("chess", 2).play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7").
		analysed(slip{2, 11, "g1f3"}, slip{4, 6, "d1f3"}, slip{5, 66, "g7g6"})
}

func (t seatedTable) wait(seconds int) seatedTable {
	time.Sleep(time.Duration(seconds) * time.Second)
	return t
}

// finish presses keys, and after each waits for all the background work that follows from it.
func (m model) finish(keys string) model {
	for name := range strings.FieldsSeq(keys) {
		_, work := m.Update(boardtest.Key(name))
		for work != nil {
			_, work = m.Update(work())
		}
	}
	return m
}

func (m model) text() string { return strings.Join(m.render(usualViewports[0]), "\n") }

// clipboard is the first text that the player's terminal has been asked to copy.
func (p player) clipboard(t *testing.T) string {
	p.Raw.Expect(t, "\x1b]52;c;")
	encoded := regexp.MustCompile(`\]52;c;([\w+/=]*)`).FindStringSubmatch(p.Raw.String())[1]
	text, err := base64.StdEncoding.DecodeString(encoded)
	require.NoError(t, err)
	return string(text)
}

func TestReviewTryAgainAndPlayOn(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := pair(t, server, "tictactoe")
	watcher := arrive(t, server, "linus", "watch "+ada.code())
	alternate(ada, grace, "b2 b1 c1 a3 c3 a1")
	ada.Expect("Your turn.")
	ada.typeMoves("c2")

	watcher.Expect("! review")
	watcher.clickOn("! review")
	watcher.Expect("Built-in search", "100%", "b1??", "wins the game")
	watcher.clickOn("b1??")
	watcher.Expect("b1 was a blunder", "a forced win in 3")

	grace.Expect("! review")
	grace.Type("!]")
	grace.Expect("b1 was a blunder", "✓ best was")
	grace.Type(enter, "b2", enter)
	grace.Expect("Try again", "taken")
	grace.Type("/a2", enter)
	grace.Expect("a2 is a blunder")
	grace.Type(enter, "9")
	grace.Expect("c3 is ", "a draw with best play")
	grace.Type("b")
	grace.Expect("1. b2        c3", "Your turn.", "Hard bot")

	ada.Expect("! review")
	ada.Type("q", "p")
	ada.Expect("Won  Tic-Tac-Toe")
	ada.Type("!")
	ada.Expect("Accuracy", "b1??")
	ada.Type("i")
	ada.Expect("Copied")
	assert.Contains(t, ada.clipboard(t), "2. grace: b1\n# ?? Blunder")
	ada.Type("q")
	ada.Expect("History")
}

func TestPlayOnTakesThePlayersOwnSide(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		visitor          int
		keys, last, next string
	}{
		{1, "[", "Qh5", "Nf6"},    // Black makes the blunder's move again,
		{0, "[", "Nf6", "Qxf7"},   // White answers it,
		{1, "end", "Qh5", "Nf6"},  // the loser goes back to before the mate,
		{2, "end", "Nf6", "Qxf7"}, // and a watcher takes the side that moved.
	} {
		runScene(t, func(s *fixture) model { return s.reviewedChess().openAs(c.visitor, "! "+c.keys+" b") },
			func(t *testing.T, m model) {
				assert.Contains(t, m.text(), "Your turn.", c)
				assert.Contains(t, m.text(), c.last, c)
				assert.NotContains(t, m.text(), c.next, c)
			})
	}
}

func TestTheGraphAndTheKeysFindEachMistake(t *testing.T) {
	t.Parallel()
	runScene(t, func(s *fixture) model { return s.reviewedChess().openAs(0, "v right !") }, func(t *testing.T, m model) {
		assert.Contains(t, m.text(), "1. e4 was the best move", "a review opens where the replay was")
		for _, want := range []string{"Bc4 was a mistake", "Qh5 was an inaccuracy", "Nf6 was a blunder", "Bc4 was"} {
			m.press("]")
			assert.Contains(t, m.text(), want)
		}
		for y, line := range m.render(usualViewports[0]) {
			if before, _, found := strings.Cut(line, "●"); found {
				m.Update(tea.MouseClickMsg{X: ansi.StringWidth(before), Y: y - 1, Button: tea.MouseLeft})
			}
		}
		assert.Contains(t, m.text(), "Nf6 was a blunder")
	})
}

func TestAPromotionCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	scene := func(s *fixture) model {
		return s.full("chess", 2).play("e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 a3").do(1, table.Resign).
			analysed(slip{8, 30, "b7a8n"}).openAs(0, "!")
	}
	runScene(t, scene, func(t *testing.T, m model) {
		m.press("enter left left left up up up up up enter up left enter")
		assert.Contains(t, m.text(), "Queen, knight, rook or bishop?")
		assert.Contains(t, m.finish("n").text(), "bxa8=N is the best move")
	})
}

func TestNoKeyWaitsForAVerdictAndALateOneIsDropped(t *testing.T) {
	t.Parallel()
	runScene(t, scenes["review-retry"], func(t *testing.T, m model) {
		m.press("6")
		_, judge := m.Update(boardtest.Key("enter"))
		assert.Contains(t, m.text(), "Thinking about your move.")
		m.press("enter")
		m.Update(judge())
		assert.Contains(t, m.text(), "Find a better move for Black.")
	})
}

func TestLeavingAReviewEndsItsBackgroundWork(t *testing.T) {
	t.Parallel()
	scene := func(s *fixture) model { return s.full("tictactoe", 2).play(forkedRow).openAs(0, "") }
	runScene(t, scene, func(t *testing.T, m model) {
		_, follow := m.Update(boardtest.Key("!"))
		require.NotNil(t, follow)
		m.press("esc")
		left := time.Now()
		_, more := m.Update(follow())
		assert.Zero(t, time.Since(left), "the page went on waiting for the review")
		assert.Nil(t, more)
		assert.Contains(t, m.text(), "r rematch")
	})
}

func TestARefusedReviewSaysWhy(t *testing.T) {
	t.Parallel()
	runScene(t, func(s *fixture) model {
		m := s.full("tictactoe", 2).play(forkedRow).openAs(0, "")
		_, follow := m.Update(boardtest.Key("!"))
		rated := s.table("chess clock=5+3 rated=true", 0, 1).play("e4 e5")
		m.Update(follow())
		assert.Regexp(s, `(?s)stopped.*rated.*Press\s+!\s+to\s+go\s+on`, m.text())

		m.press("esc !")
		assert.Contains(s, m.text(), string(rated.code))
		assert.NotContains(s, m.text(), "Accuracy")
		rated.do(0, table.Resign)
		return m
	}, func(t *testing.T, m model) { assert.Contains(t, m.finish("!").text(), "b1??") })
}
