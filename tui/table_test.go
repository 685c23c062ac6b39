package tui_test

import (
	"encoding/base64"
	"regexp"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"

	"arcade/internal/testkit/arcadetest"
)

func TestTableManners(t *testing.T) {
	t.Parallel()
	ada, grace := pair(t, arcadetest.Serve(t), "chess clock=10+0")
	alternate(ada, grace, "e4 e5 Nf3")

	ada.Type("m", "u")
	grace.Expect("ada asks to take back a move.", "y accept")
	grace.Type("y")
	ada.Expect("You take back a move.")
	ada.ExpectGone("Nf3")

	ada.Type("m", "p")
	grace.Expect("ada asks to pause.")
	grace.clickOn("y accept")
	ada.Expect("Paused.")
	ada.Type("g")
	grace.Expect("ada resumes the game.")

	grace.Type("m", "d")
	ada.Expect("grace offers a draw.")
	ada.Type("n")
	grace.Expect("ada declines.")

	grace.Type("m", "r")
	grace.Expect("Give up this game?")
	grace.Type(enter, "m", "r", "y")
	ada.Expect("You win: grace resigned.")

	ada.Type("r")
	grace.Expect("ada offers a rematch.")
	grace.Type("r")
	grace.Expect("Your turn.", "score 1", "score 0")
	ada.Expect("grace's turn.")
	grace.Type("m", "d")
	ada.Expect("grace offers a draw.")
	ada.Type("y")
	grace.Expect("Draw: the players agreed.", "score 1.5")
}

func TestTheScreenSaysWhenADrawCanBeClaimed(t *testing.T) {
	t.Parallel()
	ada := arrive(t, arcadetest.Serve(t), "ada", "new chess seats=me,me")
	ada.typeMoves("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")
	ada.Expect("Press = to claim a draw by repetition.")
	ada.Type("=")
	ada.Expect("Draw: the position kept repeating.")
}

func TestAWaitingTable(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada := arrive(t, server, "ada", "new tictactoe size=5 seats=me,open,open,open order=listed")
	line := "ssh -t -p 23234 play.example.com join " + ada.code()
	ada.Expect(line, "Waiting for 3 more players.")
	assert.NotContains(t, ada.Raw.String(), ansi.SetModeMouseButtonEvent, "the line can be selected")
	ada.Type("i")
	ada.Raw.Expect(t, base64.StdEncoding.EncodeToString([]byte(line)))

	grace := arrive(t, server, "grace", "")
	grace.Type("c", ansi.BracketedPasteStart, line, "\n", ansi.BracketedPasteEnd, enter, "e", "G", enter)
	ada.Expect("G   grace")
	grace.Type("x")
	grace.Expect("Join")

	ada.Expect("3 more players")
	ada.Type("b", "e")
	ada.Expect("Easy bot")
	ada.Type("g")
	ada.Expect("Your turn.")
	ada.Raw.Expect(t, ansi.SetModeMouseButtonEvent)
}

func TestWatchingTalkingAndMuting(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, _ := pair(t, server, "connect4")
	linus := arrive(t, server, "linus", "")
	linus.Expect("Watch", "ada – grace")
	linus.Type(tab, enter)
	ada.Expect("1 watching")
	ada.Type("4")
	linus.Expect("watching", "grace's turn.", "1. 4")

	linus.Type("t", "très 日本 👍🏽", enter)
	assert.Regexp(t, `│ linus très 日本 👍 {13}│`, ada.Expect("linus très"))
	ada.Type("m", "z")
	ada.clickOn("Mute linus")
	ada.Expect("You have muted linus.")
	ada.ExpectGone("très")
}

func TestAGuestComesBackWithTheirSecret(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	guest := server.DialGuest(t).Screen("new connect4 seats=me,me", 80, 24)
	guest.Expect("Your turn, Player 1.", "As a guest, press m then a for your way back.")
	guest.Type("4", "m", "a")
	shown := guest.Expect("Your way back", "esc close")
	rejoin := regexp.MustCompile(`join (\w{8} secret=\w{20})`).FindStringSubmatch(shown)

	again := server.DialGuest(t).Screen("", 80, 24)
	again.Type("c", rejoin[1], enter, "5")
	again.Expect("1. 4         5")
}

func TestHistoryAndReplay(t *testing.T) {
	t.Parallel()
	ada := arrive(t, arcadetest.Serve(t), "ada", "new tictactoe seats=me,me")
	ada.typeMoves("a1 b1 a2 b2 a3")
	ada.Type("v", right, right)
	ada.Expect("Move 2 of 5. O plays b1.")
	ada.Type(esc, esc, "p", enter)
	ada.Expect("Move 5 of 5.", "X wins")
	ada.clickOn("a2")
	ada.Expect("Move 3 of 5.")
	ada.Type(esc)
	ada.Expect("History", "hot seat")
}

func TestTakingBackTheWinningMove(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	commands := server.Dial(t, "ada").API()
	code := commands.New("tictactoe", `"seats":"me,me"`).Code
	commands.Move(code, "a1", "b1", "a2", "b2", "a3")
	ada, watcher := arrive(t, server, "ada", "join "+code), arrive(t, server, "grace", "watch "+code)
	watcher.Expect("X wins")
	watcher.Type("v", "\x1b[F")
	watcher.Expect("Move 5 of 5.")

	ada.Expect("X wins", "u take back")
	ada.Type("u")
	ada.Expect("Your turn")
	watcher.Expect("X's turn.")
}
