package tui_test

import (
	"testing"

	"arcade/internal/testkit/arcadetest"
)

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
