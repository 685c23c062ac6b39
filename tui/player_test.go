package tui_test

import (
	"regexp"
	"strings"
	"testing"

	"arcade/internal/testkit/arcadetest"
)

const (
	enter, esc, tab       = arcadetest.Return, arcadetest.Esc, arcadetest.Tab
	up, down, left, right = arcadetest.Up, arcadetest.Down, arcadetest.Left, arcadetest.Right
	goToAlert             = "\x07"
)

// player is someone at a screen of 80×24.
type player struct {
	*arcadetest.Screen
	client *arcadetest.Client
}

func arrive(t *testing.T, server arcadetest.Server, name, command string, env ...string) player {
	t.Helper()
	client := server.Dial(t, name)
	p := player{client.Screen(command, 80, 24, env...), client}
	p.Expect("? help")
	return p
}

// pair seats ada and then grace at a new table.
func pair(t *testing.T, server arcadetest.Server, gameAndOptions string) (ada, grace player) {
	t.Helper()
	ada = arrive(t, server, "ada", "new "+gameAndOptions+" order=listed")
	grace = arrive(t, server, "grace", "join "+ada.code())
	ada.ExpectGone("Send this line")
	return ada, grace
}

var codePattern = regexp.MustCompile(`\b[2-9A-Z]{8}\b`)

func (p player) code() string {
	return codePattern.FindString(p.Until("a code", codePattern.MatchString))
}

// typeMoves plays each move in the prompt, and closes that with an empty line.
func (p player) typeMoves(moves string) {
	for move := range strings.FieldsSeq(moves) {
		p.Type("/", move, enter, enter)
	}
}

func (p player) clickOn(text string) { p.Click(p.Find(text)) }

// alternate has two players type moves in turn, each once the last has reached their screen.
func alternate(first, second player, moves string) {
	for move := range strings.FieldsSeq(moves) {
		first.Expect("Your turn.")
		first.typeMoves(move)
		first.ExpectGone("Your turn.")
		first, second = second, first
	}
}

// byTurn puts first whichever of two players is to move.
func byTurn(a, b player) (first, second player) {
	if strings.Contains(a.Expect("turn."), "Your turn.") {
		return a, b
	}
	return b, a
}
