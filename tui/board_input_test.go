package tui_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"

	"arcade/internal/testkit/arcadetest"
)

const backspace = "\x7f"

// square finds the middle of a square of a chess board that has White at the bottom, from the board's labels.
func (p player) square(name string) (x, y int) {
	lines := strings.Split(p.Expect("Moves"), "\n")
	for row, line := range lines {
		fields := strings.Fields(line)
		if len(fields) > 0 && fields[0] == name[1:] {
			y = row
		}
		if len(fields) >= 8 && strings.Join(fields[:8], "") == "abcdefgh" {
			x = strings.Index(line, name[:1])
		}
	}
	return x, y
}

func (p player) dragPiece(from, to string) {
	x, y := p.square(from)
	toX, toY := p.square(to)
	p.Drag(x, y, toX-x, toY-y)
	p.Release(toX, toY)
}

func TestThePromptStaysOpenCompletesAndKeepsRefusedText(t *testing.T) {
	t.Parallel()
	ada := arrive(t, arcadetest.Serve(t), "ada", "new chess seats=me,me")
	ada.Type("/e4", enter, "/e5", enter, "n")
	ada.Expect("1. e4        e5", "Na3 Nc3 Ne2 Nf3 Nh3")
	ada.Type("f")
	ada.Expect("enter plays Nf3")
	ada.Type(enter, "nc5", enter)
	ada.Expect("2. Nf3", "Move › nc5", "knight")
	ada.Type(backspace, "6", enter, "bb", tab)
	ada.Expect("Nc6", "Move › Bb5")
	ada.Type(enter, "zz", enter)
	ada.Expect("3. Bb5", "Move › zz", "is not a move")
	ada.Type("/a6", enter)
	ada.Expect("3. Bb5       a6", "Move ›")
	ada.Type(esc)
	ada.ExpectGone("Move ›")
	ada.Expect("esc lobby")
}

func TestAWholeMoveIsNeverCompletedToAnother(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada := arrive(t, server, "ada", "new tictactoe size=10 seats=me,me")
	ada.Type("/a1", enter, "a1", enter)
	ada.Expect("a1 is taken")

	ada = arrive(t, server, "ada", "new chess seats=me,me fen=4k3/8/8/8/8/8/8/R3K3 w Q")
	ada.Type("/o-o", enter)
	ada.Expect("Move › o-o", "No moves yet.", "castle")
}

func TestAMoveNeedsNoSlash(t *testing.T) {
	t.Parallel()
	ada := arrive(t, arcadetest.Serve(t), "ada", "new chess seats=me,me")
	// Among these are the keys that flip the board, move the cursor and leave the table.
	for move := range strings.FieldsSeq("nf3 f6 h4 kf7 e3 qe8") {
		ada.Type(move, enter, enter)
	}
	assert.Regexp(t, `a +b +c +d`, ada.Expect("1. Nf3       f6", "2. h4        Kf7", "3. e3        Qe8"))
	ada.Type("f")
	ada.Until("a flipped board", regexp.MustCompile(`d +c +b +a`).MatchString)
	ada.Type("m", "q")
	ada.Expect("Quick match")
}

func TestCapsLockTypesMovesAndStillDeclinesAnOffer(t *testing.T) {
	t.Parallel()
	ada, grace := pair(t, arcadetest.Serve(t), "chess")
	ada.Type("F4", enter, enter)
	grace.Expect("1. f4")
	ada.Type("m", "d")
	grace.Expect("ada offers a draw.")
	grace.Type("N")
	ada.Expect("grace declines.")
	grace.Type("NF6", enter)
	assert.Regexp(t, `a +b +c +d`, ada.Expect("Nf6"))
}

func TestAnOpenPromptHidesNoOfferOrAlert(t *testing.T) {
	t.Parallel()
	ada, grace := pair(t, arcadetest.Serve(t), "chess")
	ada.Type("/e4", enter)
	grace.Expect("Your turn.")
	grace.client.Must("new gomoku seats=me,@ada")
	ada.Expect("ctrl+g go", "Move ›")
	grace.Type("m", "d")
	ada.Expect("ctrl+y accept")
	ada.Type("\x19")
	ada.Expect("Draw: the players agreed.", "r rematch")
	ada.ExpectGone("Move ›")
}

func TestDraggingAPiece(t *testing.T) {
	t.Parallel()
	ada := arrive(t, arcadetest.Serve(t), "ada", "new chess seats=me,me")
	ada.dragPiece("e2", "e4")
	ada.Expect("1. e4")

	x, y := ada.square("d7")
	ada.Drag(x, y, 0, 2)
	ada.Expect("esc put back")
	ada.Release(79, 0)
	ada.Expect("enter pick")

	ada.Click(ada.square("g8"))
	ada.Click(ada.square("f6"))
	ada.Expect("1. e4        Nf6")
}

func TestLookingBackMissesNoMove(t *testing.T) {
	t.Parallel()
	ada, grace := pair(t, arcadetest.Serve(t), "chess clock=10+0")
	alternate(ada, grace, "e4 e5 Nf3")
	ada.Type("v", left)
	ada.Expect("Looking back", "Move 1 of 3.")
	grace.typeMoves("Nc6")
	ada.Expect("Looking back", "grace moves a knight from b8 to c6.", "Your turn.")
	ada.Raw.Expect(t, "* Your turn")
	ada.Type("v")
	ada.ExpectGone("Looking back")

	x, y := ada.Find("Nf3")
	ada.Click(x, y)
	ada.Expect("Move 3 of 4.")
	wheelUp := ansi.EncodeMouseButton(ansi.MouseWheelUp, false, false, false, false)
	ada.Type(ansi.MouseSgr(wheelUp, x, y, false))
	ada.Expect("Move 2 of 4.")
	ada.Type(right, right)
	ada.ExpectGone("Looking back")

	ada.Type("/<")
	ada.Expect("Move 3 of 4.")
	ada.Type("d4", enter, "<")
	ada.Expect("3. d4", "Move 4 of 5.")
	grace.Type("m", "r", "y")
	ada.Expect("You win: grace resigned.")
}

func TestAPremoveDoesNotHideTheMoveBeforeItFromOneWhoLooksBack(t *testing.T) {
	t.Parallel()
	ada, grace := pair(t, arcadetest.Serve(t), "chess")
	ada.Type("e4", enter, "d4", enter, "<")
	ada.Expect("Looking back", "Premove: d4.")
	grace.typeMoves("a6")
	ada.Expect("2. d4", "grace moves a pawn from a7 to a6.")
}

func TestATakeBackEndsALookBack(t *testing.T) {
	t.Parallel()
	ada, grace := pair(t, arcadetest.Serve(t), "connect4")
	alternate(ada, grace, "4 5 4")
	grace.Type("m", "u")
	ada.Expect("asks to take back")
	ada.Type("v")
	ada.Expect("Looking back", "y accept")
	ada.Type("y")
	ada.ExpectGone("Looking back")
	ada.Expect("grace's turn.")
}

func TestDigitsPlayOnThreeByThree(t *testing.T) {
	t.Parallel()
	ada := arrive(t, arcadetest.Serve(t), "ada", "new tictactoe seats=me,me")
	ada.Type("1", "6", "/8", enter)
	ada.Expect("1. a1        c2", "2. b3")
}

func TestAPremoveInEveryGameWithTurns(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	for _, c := range []struct{ game, keys, first, after string }{
		{"chess", enter + up + up + enter, "d4", "1. d4        e5"},
		{"chess", "nf" + enter, "d4", "1. d4        Nf6"},
		{"connect4", "2", "4", "1. 4         2"},
		{"tictactoe", "9", "a1", "1. a1        c3"},
		{"gomoku", enter, "a1", "1. a1        h8"},
		{"cube", "/b2/3" + enter, "a1/1", "1. a1/1      b2/3"},
		{"snakes board=1-50 dice=1,0,0,0,0,0", enter, "roll", "grace rolls"},
	} {
		ada, grace := pair(t, server, c.game)
		grace.Expect("ada's turn.")
		grace.Type(c.keys)
		grace.Expect("Premove: ", "{", "}")
		assert.NotRegexp(t, "Premove|{", ada.Expect("Your turn."), c.game)
		ada.typeMoves(c.first)
		ada.Expect(c.after, "Your turn.")
		grace.ExpectGone("{")
	}
}

func TestAPremoveIsCancelledOrDropped(t *testing.T) {
	t.Parallel()
	ada, grace := pair(t, arcadetest.Serve(t), "chess")
	ada.typeMoves("e4")
	rightClick := ansi.MouseSgr(ansi.EncodeMouseButton(ansi.MouseRight, false, false, false, false), 0, 0, false)
	x, y := ada.square("a5")
	for _, cancel := range []string{backspace, esc, rightClick, ansi.MouseSgr(0, x, y, false)} {
		ada.dragPiece("g1", "f3")
		ada.Expect("Premove: g1f3.", "esc cancel premove")
		ada.Type(cancel)
		ada.Expect("Premove cancelled.")
		ada.ExpectGone("{")
	}

	ada.dragPiece("e4", "d5")
	ada.Expect("Premove: e4d5.")
	grace.typeMoves("e5")
	ada.Expect("Your turn.", "Your premove e4d5 was dropped.")
	ada.ExpectGone("{")
}

func TestTheHostSwapsTheDieOutOfTurn(t *testing.T) {
	t.Parallel()
	ada, _ := pair(t, arcadetest.Serve(t), "snakes dice=1,0,0,0,0,0")
	ada.Type(enter)
	ada.Expect("grace's turn.")
	ada.Type("d", enter)
	assert.NotContains(t, ada.Expect("The host swaps"), "Premove")
	ada.ExpectGone("Move ›")
}
