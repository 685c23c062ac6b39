package sshd_test

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/hosting"
	"arcade/internal/imports"
	"arcade/internal/testkit/arcadetest"
)

const foolsMate = "[White \"grace\"]\n[Black \"Müller, Jo\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"

func TestABadGameIsReportedAndTheRestComeIn(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t).Dial(t, "ada")
	file := foolsMate + "1. e4 e5 2. Ke3 *\n[Variant \"Atomic\"]\n1. e4 *\n" + foolsMate
	result := ada.Pipe("import", file)
	assert.Equal(t, 1, result.Status)
	assert.Contains(t, result.Stderr, `Game 2: At move 2. "Ke3": `)
	assert.Contains(t, result.Stderr, `Game 3: That game is of the variant "Atomic".`)
	assert.Contains(t, result.Stderr, "Imported 2 of 4 games.")
	codes := strings.Fields(result.Stdout)
	require.Len(t, codes, 2)
	for _, code := range codes {
		assert.Contains(t, ada.Must("history").Stdout, code)
		assert.Contains(t, ada.Must("replay "+code+" 4").Stdout, `"Müller, Jo" wins by checkmate.`)
	}

	var accepted []bool
	for line := range strings.Lines(ada.Pipe("import --json", file).Stdout) {
		var reply arcadetest.Message
		require.NoError(t, json.Unmarshal([]byte(line), &reply))
		accepted = append(accepted, reply.OK)
	}
	assert.Equal(t, []bool{true, false, false, true}, accepted)
}

func TestAnImportIsItsOwnersAloneAndCountsForNothing(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := server.Dial(t, "ada"), server.Dial(t, "grace")
	grace.Must("whoami")
	imported := ada.API().Must(`{"op":"import","pgn":%q}`, foolsMate).Table
	assert.Equal(t, "finished", imported.Status)
	assert.Equal(t, []string{"f2f3", "e7e5", "g2g4", "d8h4"}, imported.Moves)
	assert.Equal(t, `"grace"`, imported.Seats[0].Name)
	assert.Equal(t, "imported", imported.Seats[0].Kind)

	code := imported.Code
	for _, list := range []string{"history", "history ada", "tables", "top"} {
		assert.NotContains(t, grace.Must(list).Stdout, code, list)
	}
	for _, client := range []*arcadetest.Client{ada, grace} {
		assert.Contains(t, client.Must("profile").Stdout, "No finished games")
		for _, op := range []string{"rematch", "undo", "resign", "draw", "close", "start", "bot"} {
			assert.NotZero(t, client.Run(op+" "+code).Status, op)
		}
	}

	played := ada.Must("new chess seats=me,me").FirstLine()
	assert.NotZero(t, ada.Run("unimport "+played).Status)
	assert.NotZero(t, grace.Run("unimport "+code).Status)
	ada.Must("review " + code)
	ada.Must("unimport " + code)
	assert.Contains(t, ada.Run("get "+code).Stderr, "no table with that code")
	assert.NotContains(t, ada.Must("history").Stdout, code)
}

func TestTagsStayText(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t).Dial(t, "ada")
	file := "[White \"\x1b[2Jada\\\" \u202ewins\a\"]\n[Event \"" + strings.Repeat("x", 999) + "\"]\n1. e4 1-0"
	code := ada.Pipe("import", file).FirstLine()
	assert.Contains(t, ada.Must("get "+code).Stdout, `Seats: 1 "ada wins", 2 (Black).`)
	export := ada.Must("export " + code).Stdout
	assert.Contains(t, export, `[White "ada\" wins"]`)
	assert.Contains(t, export, `[Event "`+strings.Repeat("x", 255)+`"]`)
}

func TestFilesFromWindowsAreRead(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t).Dial(t, "ada")
	var wide []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + strings.ReplaceAll(foolsMate, "\n", "\r\n"))) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, file := range []string{string(wide), strings.ReplaceAll(foolsMate, "ü", "\xfc")} {
		assert.Contains(t, ada.Must("get "+ada.Pipe("import", file).FirstLine()).Stdout, `"Müller, Jo" wins`)
	}
}

func TestAnExportImportsAgainUnchanged(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := server.Dial(t, "ada"), server.Dial(t, "grace")
	code := ada.Must("new chess rated=true clock=60+5 order=listed").FirstLine()
	grace.API().Do("join", code)
	for i, move := range []string{"f3", "e5", "g4", "Qh4"} {
		[]*arcadetest.Client{ada, grace}[i%2].Must("move " + code + " " + move)
	}
	export := ada.Must("export " + code).Stdout
	assert.Regexp(t, `\[BlackElo "\d+"\]\n\[BlackRatingDiff "\+\d+"\]\n\[ECO "A00"\]`, export)
	assert.Contains(t, export, `[TimeControl "3600+5"]`)
	assert.Contains(t, export, "1. f3 { [%clk 1:00:00] } 1... e5 { [%clk 1:00:00] } 2. g4 { [%clk ")

	assert.Contains(t, ada.Run("export "+code+" marks=true").Stderr, "until it has been reviewed")
	ada.Must("review " + code)
	marked := ada.Must("export " + code + " marks=true").Stdout
	assert.Regexp(t, `g4 \$4\s\{ \[%clk \S+\] Blunder. Best was \S+ \}\s\(2\. \S+\)`, marked)

	codes := strings.Fields(ada.Pipe("import", export+marked).Stdout)
	require.Len(t, codes, 2)
	assert.Equal(t, export, strings.Replace(ada.Must("export "+codes[0]).Stdout, "[Imported \"1\"]\n", "", 1))
}

func TestImportsHaveLimits(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t, func(c *hosting.Config) { c.MaxRate = 1000 })
	ada := server.Dial(t, "ada")
	for file, why := range map[string]string{
		"": "no game in that",
		strings.Repeat(" ", imports.MaxFileBytes+1):      "limit is 8 MiB",
		strings.Repeat("1. e4 *\n", 1001):                "limit is 1000,",
		"1. e4 {" + strings.Repeat("x", 256<<10) + "} *": "limit is 256 KiB",
		strings.Repeat("[A \"b\"]\n", 101) + "*":         "limit is 100.",
	} {
		assert.Contains(t, ada.Pipe("import", file).Stderr, why)
	}
	assert.Contains(t, ada.API().Call(`{"op":"import","pgn":%q}`, foolsMate+foolsMate).Error.Message, "That is 2 games")
	assert.Contains(t, ada.Must("history").Stdout, "no finished games")

	result := server.DialGuest(t).Pipe("import", strings.Repeat("1. e4 *\n", 60))
	assert.Contains(t, result.Stderr, "Imported 50 of 60 games.")
	assert.Contains(t, server.DialGuest(t).Pipe("import", foolsMate).Stderr, "50 games a day")
}

func TestImportInLineMode(t *testing.T) {
	t.Parallel()
	lines := arcadetest.Serve(t).Dial(t, "ada").DumbTerminal("")
	lines.Send("import")
	lines.Expect("Paste the games")
	lines.Send(foolsMate + foolsMate + ".")
	lines.Expect("All 2 games were imported.")

	lines.Send("import\n1. e4" + strings.Repeat(" ", 4096) + "e5 *\n.")
	lines.Expect("too long for a terminal")
	lines.Expect("Nothing was imported.")
}

func TestImportByPastingOnAScreen(t *testing.T) {
	t.Parallel()
	const ctrlO = "\x0f"
	screen := arcadetest.Serve(t).Dial(t, "ada").Screen("", 80, 24)
	paste := func(text string) {
		screen.Type(ansi.BracketedPasteStart, strings.ReplaceAll(text, "\n", "\r"), ansi.BracketedPasteEnd)
	}
	screen.Expect("Chess")
	screen.Type("p", ctrlO)
	screen.Expect("Paste your games now.")
	paste(strings.Repeat(foolsMate, 2000))
	screen.Expect("A paste can have 64 KiB.")

	paste("1. e5 *\n" + foolsMate)
	screen.Expect("Imported 1 of 2 games.", `Game 1: At move 1. "e5"`, `"grace" vs "Müller, Jo"`)
	screen.Type(ctrlO, "1. e4\re5 1-0\t")
	screen.Expect("Move 2 of 2.", "(White) wins")

	screen.Type("q")
	screen.Expect("The game was imported.")
	screen.Type("q")
	screen.Expect("History", "(White) vs (Black)", `"grace" vs`)
	screen.Type("xy")
	screen.ExpectGone("(White) vs (Black)")
	screen.Expect(`"grace" vs`)
}
