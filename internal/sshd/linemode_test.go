package sshd_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/crypto/ssh"

	"arcade/internal/testkit/arcadetest"
)

func TestLineModeFromTheLobbyToARematch(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := server.Dial(t, "ada").Lines(""), server.Dial(t, "grace").Lines("")
	ada.Expect("ssh -t")
	grace.Expect("This is the lobby, and you are grace.")
	ada.Send("say anyone for 五目並べ?")
	grace.Expect("ada says: anyone for 五目並べ?")

	ada.Send("TicTacToe")
	ada.Expect("Looking for an opponent at Tic-Tac-Toe.")
	grace.Send("tictactoe")
	first, second := ada, grace
	if grace.Expect("Seats: "); strings.Contains(ada.Expect(" as X"), "1 grace") {
		first, second = grace, ada
	}
	for i, move := range []string{"a1", "a2", "B1", "2,2"} {
		mover := []*arcadetest.Lines{first, second}[i%2]
		mover.Expect("Your turn.")
		mover.Send(move)
	}
	first.Expect("Your turn.")
	first.Send("b2")
	first.Expect("taken")
	first.Send("c1")
	first.Expect("You win with a line. Your rating is 1662 (+162).")

	second.Expect("wins with a line.")
	second.Send("rematch")
	first.Expect("To agree, type rematch.")
	first.Send("rematch")
	second.Expect("Your turn.")
	second.Send("quit")
	assert.Zero(t, second.Wait())
	first.Expect("is not at the table.")
	assert.NotContains(t, first.Output.String(), "\x1b")
}

func TestLineModeAnnouncesEveryGameInWordsToAWatcher(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := server.Dial(t, "ada"), server.Dial(t, "grace")
	for _, c := range []struct{ table, move, told string }{
		{"chess seats=me,me", "Nf3", "knight"},
		{"connect4 seats=me,me", "4", "drops a disc in column 4."},
		{"cube seats=me,me", "b2/3", "b2"},
		{"snakes seats=me,me dice=0,0,0,1,0,0 board=4-100,1-100,2-100,3-100,97-100,98-100,99-100", "roll", "ladder"},
		{"tiles seats=me deal=RETAINSODGLETAO", "go RETAINS", "ada calls"},
	} {
		code := ada.Must("new " + c.table).FirstLine()
		watcher, player := grace.Lines("watch "+code), ada.Lines("join "+code)
		watcher.Expect("Table " + code)
		player.Expect("A move is ")
		player.Send(c.move)
		watcher.Expect(c.told)
		player.Expect(c.told)
	}
}

func TestLineModeHasTableManners(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := server.Dial(t, "ada").Lines(""), server.Dial(t, "grace").Lines("")
	grace.Expect("This is the lobby")
	ada.Send("new connect4 seats=me,@grace order=listed")
	grace.Expect("ada challenges you: Connect Four. Type ")
	grace.Send(strings.TrimSuffix(grace.Expect(" or "), " or "))

	ada.Expect("Your turn.")
	ada.Send("4")
	ada.Send("undo")
	grace.Expect("ada asks to take back a move.\n")
	grace.Send("undo")
	ada.Expect("ada takes back a move.")
	ada.Send("draw")
	grace.Expect("To agree, type draw.")
	grace.Send("decline")
	ada.Expect("grace declines.")
	grace.Send("say a=b isn't an option")
	ada.Expect("grace says: a=b isn't an option")
	grace.Send("lobby")
	grace.Expect("This is the lobby")
	ada.Send("5")
	grace.Expect("It is your turn at Connect Four.")
}

func TestADumbTerminalGetsLineModeWithEcho(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t).Dial(t, "ada").DumbTerminal("connect4")
	ada.Expect("Looking for an opponent")

	ada.Type("bot hare\x7f\x7f\x7f\x7feasy\r")
	ada.Expect("bot hare\b \b")
	ada.Expect("Easy bot")
	ada.Expect("Your turn.\r\n")
	ada.Type(arcadetest.CtrlC)

	assert.Zero(t, ada.Wait())
	assert.NotContains(t, ada.Output.String(), "\x1b")
}

func TestLineModeSaysOnArrivalWhoIsAway(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	code := server.Dial(t, "ada").Must("new chess clock=5+3").FirstLine()

	assert.Contains(t, server.Dial(t, "grace").Must("join "+code).Stdout, "ada is not at the table.")
}

func TestATerminalWithEchoOffGetsNoEcho(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t).Dial(t, "ada").DumbTerminalWith("", ssh.TerminalModes{ssh.ECHO: 0})
	ada.Type("say hellp\x7fo\n")
	ada.Expect("hello")
	assert.NotContains(t, ada.Output.String(), "hellp")
}

func TestTypingWhileRepliesComeCorruptsNeither(t *testing.T) {
	t.Parallel()
	const commands = 200
	lines := arcadetest.Serve(t).Dial(t, "ada").DumbTerminal("")
	lines.Type(strings.Repeat("history"+strings.Repeat(" ", 40)+"\n", commands))
	for range commands {
		lines.Expect("no finished games")
	}
}
