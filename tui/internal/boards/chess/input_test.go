package chess_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	rules "arcade/internal/game/chess"
	"arcade/tui/internal/board"
	"arcade/tui/internal/board/boardtest"
)

// waiting is White's scene during Black's turn.
func waiting(t *testing.T, moves string, settings ...string) board.Scene {
	scene := small(t, rules.White, moves, settings...)
	scene.MayPremove = true
	return scene
}

func drop(b board.Board, square string) board.Reply {
	return b.(board.Dragger).Drop(3+3*int(square[0]-'a'), int('8'-square[1]))
}

func matchNames(scene board.Scene, typed string) string {
	var names []string
	for _, match := range show(scene).(board.Matcher).Matches(typed) {
		names = append(names, match.Name)
	}
	return strings.Join(names, " ")
}

func TestMatches(t *testing.T) {
	scene := small(t, rules.White, "", "fen=4k3/6P1/8/8/8/2p5/1P1B4/RN2KN1R w KQ")
	for typed, want := range map[string]string{
		"":      "",
		"bxc":   "Bxc3 bxc3",
		"Bxc":   "Bxc3",
		"nx":    "Nxc3",
		"n c":   "Nxc3",
		"b1":    "Na3 Nxc3",
		"g8":    "g8=B g8=N g8=Q g8=R",
		"g7g8q": "g8=Q",
		"0":     "",
		"z":     "",
	} {
		assert.Equal(t, want, matchNames(scene, typed), typed)
	}
	scene = small(t, rules.White, "", "fen=4k3/8/8/8/8/8/8/1N2KN2 w")
	assert.Equal(t, "Nbd2 Nfd2", matchNames(scene, "nd"))
	assert.Equal(t, "Nbd2", matchNames(scene, "nb"))
}

func TestWhatMayBePremoved(t *testing.T) {
	scene := waiting(t, "", "fen=4k3/8/8/8/p7/8/4P3/RN2K2R b KQ")
	assert.Equal(t, "e3 e4 exd3 exf3", matchNames(scene, "e"))
	assert.Equal(t, "O-O", matchNames(scene, "o"))
	assert.Equal(t, "Ra8", matchNames(scene, "a1a8"), "the opponent's piece may move away")
	assert.Equal(t, "Rxb1", matchNames(scene, "a1b"), "the knight may be captured")
	assert.Empty(t, matchNames(scene, "a1c"), "something will still be in the way")
}

func TestMatchesAndPremovesShowWithoutColour(t *testing.T) {
	scene := small(t, rules.White, "")
	scene.Typed = "nf"
	assert.Regexp(t, `(?s)3 [^\n]*●.*<.>`, boardtest.Text(show(scene)))

	scene = waiting(t, "e4")
	scene.Premove = "g1f3"
	assert.Regexp(t, `(?s)3 [^\n]*\{.\}.*1 [^\n]*\{.\}`, boardtest.Text(show(scene)))
}

func TestDragging(t *testing.T) {
	b := show(small(t, rules.White, "", "fen=4k3/8/8/8/8/8/8/R3K2R w KQ"))
	click(b, "e1")
	assert.Empty(t, drop(b, "e1").Moves)
	click(b, "e1")
	assert.Equal(t, []string{"e1g1"}, drop(b, "h1").Moves, "a piece that is picked up already can be dragged")

	for range 2 {
		click(b, "a1")
		drop(b, "a1")
	}
	assert.False(t, boardtest.Press(b, "esc").Handled, "a second click puts the piece back")
}

func TestAPieceStaysInHandWhenTheOpponentMoves(t *testing.T) {
	b := show(waiting(t, "e4 d5 a3"))
	click(b, "g1")
	b.Show(small(t, rules.White, "e4 d5 a3 dxe4"))
	assert.Equal(t, []string{"g1f3"}, drop(b, "f3").Moves)

	b = show(waiting(t, "e4 d5 a3"))
	click(b, "e4")
	b.Show(small(t, rules.White, "e4 d5 a3 dxe4"))
	assert.Empty(t, drop(b, "e5").Moves, "it was captured")
}

func TestAClickPremovesARecaptureButADragTakesTheOtherPiece(t *testing.T) {
	for release, want := range map[string]string{"e4": "c3e4", "e5": "e4e5"} {
		b := show(waiting(t, "e4 d5 Nc3"))
		click(b, "c3")
		drop(b, "c3")
		click(b, "e4")
		assert.Equal(t, []string{want}, drop(b, release).Moves)
	}
}
