package sshd_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/command"
	"arcade/internal/testkit/arcadetest"
)

func TestNewPrintsTheCodeAndThenTheInvitation(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := server.Dial(t, "ada"), server.Dial(t, "grace")

	made := ada.Must("NEW Chess  Clock = 5+3 from=e4 e5 Nf3 order=listed")
	code := made.FirstLine()
	assert.Contains(t, made.Stdout, "\n  ssh -t -p 23234 play.example.com join "+code+"\n")
	assert.Regexp(t, code+`  Chess, 5\+3  ada  open to join`, grace.Must("tables").Stdout)

	grace.Must("join " + strings.ToLower(code[:4]) + " " + code[4:])
	assert.Contains(t, grace.Must("turns").Stdout, code)
	assert.Empty(t, ada.Must("turns").Stdout)
	grace.Must("move " + code + " nc6")
	assert.Contains(t, ada.Must("export "+code).Stdout, "1. e4 e5 2. Nf3 Nc6 { [%clk 0:05:00] } *")
}

func TestAPrivateTableIsListedOnlyToItsPlayers(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace, linus := server.Dial(t, "ada"), server.Dial(t, "grace"), server.Dial(t, "linus")
	code := ada.Must("new tictactoe private=true").FirstLine()
	assert.Contains(t, ada.Must("tables").Stdout, code)
	assert.NotContains(t, grace.Must("tables --json").Stdout, code)

	grace.Must("join " + code + " symbol=@")
	grace.Must("resign " + code)
	assert.Contains(t, grace.Must("history ada").Stdout, code)
	assert.NotContains(t, linus.Must("history ada --json").Stdout, code)
}

func TestExitStatusSaysWhatWentWrong(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada := server.Dial(t, "ada")
	server.Dial(t, "grace").Must("whoami")
	for _, c := range []struct {
		line   string
		status int
		says   string
	}{
		{"sh -c id", 2, `no command or game "sh"`},
		{"join", 2, "CODE is missing. Use: join CODE [symbol=S] [secret=S]"},
		{"join AAAAAAAA colour=red", 2, `"colour" is not expected`},
		{"who is there", 2, `"is there" is not expected`},
		{"chess rated=true", 2, "new GAME OPTION=VALUE"},
		{"new go", 2, `no game "go"`},
		{"new tictactoe size=2", 2, "from 3 to 100"},
		{"history page=x", 2, "not a whole number"},
		{"help \x1b[2J", 2, `"\x1b[2J"`},
		{"join AAAAAAAA", 1, "no table"},
		{"name GRACE", 1, "taken"},
	} {
		result := ada.Run(c.line)
		assert.Equal(t, c.status, result.Status, c.line)
		assert.Contains(t, result.Stderr, c.says)
		assert.Empty(t, result.Stdout)
	}
	assert.JSONEq(t,
		`{"ok":false,"error":{"code":"no_such_table",`+
			`"message":"There is no table with that code. Check it and try again."}}`,
		ada.Run("get AAAAAAAA --json").Stdout)
}

func TestPrintingCommandsPrintAndExitWithATerminalToo(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t).Dial(t, "ada")
	for line, prints := range map[string]string{
		"games":             "Snakes & Ladders",
		"tables":            "no tables yet",
		"who":               "ada",
		"whoami":            "ada",
		"top":               "Nobody",
		"history":           "no finished games",
		"profile":           "No finished games",
		"help connect4":     "cols=7  (4 to 12)",
		"help move":         "seq",
		"settings bell=off": "bell=false",
		"keys":              "this key",
	} {
		screen := ada.Screen(line, 100, 80)
		assert.Zero(t, screen.Wait(), line)
		assert.Contains(t, screen.Text(), prints)
	}
}

func TestHelpListsEveryCommand(t *testing.T) {
	t.Parallel()
	help := arcadetest.Serve(t).DialGuest(t).Must("help").Stdout
	for _, c := range command.All() {
		assert.Contains(t, help, "  "+c.Usage()+" ")
	}
}

func TestAKeyKeepsItsName(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	assert.Equal(t, "You are now Lovelace.\n", server.Dial(t, "ada").Must("name  Lovelace ").Stdout)
	assert.Equal(t, "Lovelace\n", server.Dial(t, "ada").Must("whoami").Stdout)
	assert.Equal(t, 1, server.DialGuest(t).Run("name someone").Status)
}

func TestAGuestComesBackWithTheirSecret(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	made := server.DialGuest(t).Must("new connect4 order=listed")
	code := made.FirstLine()
	rejoin := regexp.MustCompile(`join \w+ secret=(\w+)`).FindStringSubmatch(made.Stdout)
	require.NotNil(t, rejoin, made.Stdout)
	grace := server.Dial(t, "grace").API()
	assert.NotContains(t, grace.Must(`{"op":"join","table":%q}`, code).Raw, rejoin[1])

	assert.Contains(t, server.DialGuest(t).Run("join "+code).Stderr, "Every seat is taken")
	assert.Contains(t, server.DialGuest(t).Run("join "+code+" secret=WRONG").Stderr, "opens no seat")
	assert.Zero(t, server.DialGuest(t).Pipe(strings.ToLower(rejoin[0]), "4\n").Status)
	assert.Equal(t, []string{"4"}, grace.Do("get", code).Moves)
}

func TestRatedGamesReachTheLeaderboardAndProfile(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := server.Dial(t, "ada"), server.Dial(t, "grace")
	grace.Must("whoami")
	code := ada.Must("new gomoku rated=true seats=me,@Grace order=listed").FirstLine()
	assert.Contains(t, grace.Must("turns").Stdout, "a challenge for you")
	grace.Must("join " + code)

	playFiveMovesEach(code, ada, grace)
	assert.Contains(t, grace.Must("resign "+code).Stdout, "ada wins: you resigned. Your rating is 1338 (-162).")
	assert.Equal(t, "Gomoku\n  1.  ada    1662  1 game  provisional\n  2.  grace  1338  1 game  provisional\n",
		ada.Must("top").Stdout)
	assert.Equal(t, "ada\n  Gomoku  won 1, drew 0, lost 0  rating 1662, provisional\n", ada.Must("profile ADA").Stdout)
}

// playFiveMovesEach makes a game of Gomoku long enough to raise a rating.
func playFiveMovesEach(code string, players ...*arcadetest.Client) {
	for i, move := range strings.Fields("a1 a2 c1 c2 e1 e2 g1 g2 i1 i2") {
		players[i%2].Must("move " + code + " " + move)
	}
}

func TestWatchingAPlayerByLineAndOp(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada := server.Dial(t, "ada")
	ada.Must("whoami")
	lines, api := server.DialGuest(t).Lines("watch @Ada"), server.DialGuest(t).API()
	lines.Expect("ada is at no public table")
	assert.Contains(t, api.Must(`{"op":"watch","table":"@ada"}`).Raw, `"following":"ada"`)
	for _, game := range []string{"chess", "connect4"} {
		code := ada.Must("new " + game + " seats=me,me").FirstLine()
		lines.Expect("Table " + code)
		api.AwaitTable(func(t arcadetest.Table) bool { return t.Code == code })
	}
	assert.Equal(t, 2, ada.Run("watch @nobody").Status)
}

func TestATableOf32IsOneShortLineInAList(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t).Dial(t, "ada")
	ada.Must("new tiles seats=me" + strings.Repeat(",me", 31))
	assert.Regexp(t, `^\w{8}  Speed Tiles  ada, ada, ada and 29 more  your turn\n$`, ada.Must("turns").Stdout)
}

func TestThisWeeksLeaders(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := server.Dial(t, "ada"), server.Dial(t, "grace").API()
	win(ada, server.Dial(t, "grace"))
	assert.Regexp(t, `1\.\s+ada\s+\+162, to 1662`, ada.Must("top period=Week").Stdout)
	assert.Contains(t, grace.Must(`{"op":"top","game":"tictactoe","period":"week"}`).Raw, `"gain":-162`)
	assert.Equal(t, 2, ada.Run("top period=year").Status)
}

func TestAReplayKeepsTheResultForItsLastStep(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t).Dial(t, "ada")
	code := ada.Must("new tictactoe seats=me,me").FirstLine()
	ada.API().Move(code, "a1", "a2", "b1", "b2", "c1")

	assert.Regexp(t, `(?s)1 X \. \.\n2 O \. \..*\nStep 2 of 5\.\n$`, ada.Must("replay "+code+" 2").Stdout)
	assert.Contains(t, ada.Must("replay "+code+" 5").Stdout, "wins with a line")
	assert.Equal(t, 2, ada.Run("replay "+code+" 6").Status)
}
