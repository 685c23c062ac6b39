package sshd_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/hosting"
	"arcade/internal/testkit/arcadetest"
)

func TestPremovesByCommandAndInLineMode(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := server.Dial(t, "ada"), server.Dial(t, "grace")
	code := ada.Must("new chess order=listed").FirstLine()
	lines, lobby := grace.Lines("join "+code), ada.Lines("")
	lobby.Expect("This is the lobby")
	lines.Expect("ada to move.")
	lines.Send("premove c5")
	lines.Expect("Your premove is c5.")
	lines.Send("premove")
	lines.Expect("You have no premove.")
	assert.Contains(t, grace.Must("premove "+code+" e5").Stdout, "ada to move. Your premove is e5.")
	assert.NotContains(t, ada.Must("get "+code+" --json").Stdout, "premove")

	assert.Contains(t, ada.Must("move "+code+" e4").Stdout, "Your turn.")
	lines.Expect("grace moves a pawn from e7 to e5.")
	lobby.Expect("It is your turn at Chess.")

	lines.Send("premove exd4")
	lines.Expect("Your premove is exd4.")
	ada.Must("move " + code + " Nf3")
	lines.Expect("Your premove exd4 was dropped. ")
	lines.Send("premove Nc6")
	lines.Expect("grace moves a knight from b8 to c6.")
}

func TestAResultIsTakenBackEverywhere(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t).Dial(t, "ada")
	profile := ada.Must("profile --json").Stdout
	code := ada.Must("new chess seats=me,bot:easy order=listed fen=7k/8/6K1/8/8/8/8/R7 w - - 0 1").FirstLine()
	lines := ada.Lines("join " + code)
	lines.Send("Ra8")
	lines.Expect("Type rematch, undo, lobby or quit.")
	assert.NotEqual(t, profile, ada.Must("profile --json").Stdout)
	assert.Contains(t, ada.Must("export "+code).Stdout, `[Result "1-0"]`)

	lines.Send("undo")
	lines.Expect("ada takes back a move.")
	lines.Expect("Your turn.")
	assert.Equal(t, profile, ada.Must("profile --json").Stdout)
	assert.Contains(t, ada.Must("export "+code).Stdout, `[Result "*"]`)
	assert.NotContains(t, ada.Must("history --json").Stdout, code)
	assert.Contains(t, ada.Must("tables --json").Stdout, code)
}

func TestTakingBackAResultKeepsToTheLimitOnTables(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t, func(c *hosting.Config) { c.MaxTables = 1 }).Dial(t, "ada").API()
	won := ada.New("tictactoe", `"seats":"me,me"`).Code
	ada.Move(won, "a1", "b1", "a2", "b2", "a3")
	other := ada.New("chess", "").Code
	assert.Equal(t, "rate_limited", ada.Call(`{"op":"undo","table":%q}`, won).Error.Code)
	ada.Do("close", other)
	assert.Equal(t, "playing", ada.Do("undo", won).Status)
}
