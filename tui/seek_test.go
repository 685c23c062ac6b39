package tui_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/internal/testkit/arcadetest"
	"arcade/lobby"
	"arcade/tui"
)

// onScreen runs a visitor's screens in fake time until the test ends.
func onScreen(t *testing.T, v *lobby.Visit, start tui.Start) running {
	r := run(t.Context(), t, v, start)
	t.Cleanup(func() { t.Log("the screens ended with:", <-r.ended) })
	r.Expect("Chess")
	return r
}

func seekChess(t *testing.T, v *lobby.Visit, control string) {
	require.NoError(t, v.Seeks.Seek(t.Context(), "chess", game.Setting{Name: "clock", Value: control}))
}

func TestASeekGoesOnThroughABotGameWhichWaits(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		arcade := arcadetest.Lobby(t)
		ada := onScreen(t, arcadetest.Enter(t, arcade, "ada"), tui.Start{})
		ada.Type("-", "-", enter)
		ada.Expect("[3+0]", "Looking for an opponent")
		ada.Type("b")
		ada.Expect("Easy bot", "3:00", "Seeking Chess 3+0")

		grace := arcadetest.Enter(t, arcade, "grace")
		seekChess(t, grace, "3+0")
		ada.Expect("You play grace", "To the table in 3")
		ada.Type(enter) // This was meant for the bot's board.
		ada.Expect("To the table in 1")
		ada.ExpectGone("To the table in")
		assert.NotRegexp(t, "Seeking|Easy bot|still runs", ada.Expect("grace", "3:00"))

		mine, err := grace.Tables.Mine(t.Context())
		require.NoError(t, err)
		_, err = grace.Tables.Act(t.Context(), mine[0].Code, table.Resign)
		require.NoError(t, err)
		ada.Expect("Your other game of Chess waits for you.")
		ada.Type(goToAlert)
		ada.Expect("Easy bot", "g go on")
	})
}

func TestAPlayerMayStayWhereTheyAreWhenMatched(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		arcade := arcadetest.Lobby(t)
		ada := onScreen(t, arcadetest.Enter(t, arcade, "ada"), tui.Start{Seek: "chess"})
		ada.Type(enter, "l")
		ada.Expect("Seeking Chess 5+3")
		seekChess(t, arcadetest.Enter(t, arcade, "grace"), "5+3")
		ada.Expect("To the table in 2")
		ada.Type("q")
		time.Sleep(5 * time.Second)
		ada.Expect("grace waits for you at Chess.")
		ada.Type(goToAlert)
		ada.Expect("turn.", "5:00")
	})
}

func TestSteppingPastAClockDoesNotMatchOnIt(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		arcade := arcadetest.Lobby(t)
		seekChess(t, arcadetest.Enter(t, arcade, "grace"), "3+2")
		seekChess(t, arcadetest.Enter(t, arcade, "linus"), "3+0")
		ada := onScreen(t, arcadetest.Enter(t, arcade, "ada"), tui.Start{Seek: "chess"})
		ada.Type("-", "-")
		ada.Expect("linus", "turn.")
	})
}

func TestAGameAgainstAPersonEndsASeekAndGetsNoAlerts(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		arcade := arcadetest.Lobby(t)
		ada := onScreen(t, arcadetest.Enter(t, arcade, "ada"), tui.Start{Seek: "chess"})
		ada.Type("i")
		friend := arcadetest.Enter(t, arcade, "grace")
		c := codePattern.FindString(ada.Expect("Send this line", "Seeking"))
		_, err := friend.Tables.Join(t.Context(), code.Code(c), "", "")
		require.NoError(t, err)
		ada.Expect("your seek has ended")
		assert.Empty(t, friend.Overview.Seeks())

		seekChess(t, arcadetest.Enter(t, arcade, "linus"), "1+0")
		time.Sleep(time.Second)
		assert.NotContains(t, ada.Expect("grace"), "linus")
	})
}

func TestASeekIsAcceptedWithOneKey(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	solo := arrive(t, server, "linus", "new connect4 seats=me,bot")
	ada := server.Dial(t, "ada").Screen("chess clock=1+0", 80, 24)
	solo.Expect("ada wants to play Chess 1+0.", "ctrl+g accept")
	grace := arrive(t, server, "grace", "")
	grace.Expect("Seeks     Chess 1+0", "y accept")
	grace.Type("y")
	ada.Expect("grace", "1:00", "turn.")
	solo.ExpectGone("wants to play")

	server.Dial(t, "ken").Screen("gomoku", 80, 24)
	solo.Expect("ken wants to play Gomoku 5+3.")
	solo.Type(goToAlert)
	solo.Expect("ken", "5:00")
}

func TestTheLastClockAndFormAreRemembered(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada := arrive(t, server, "ada", "")
	ada.Type("+", enter)
	ada.Expect("[10+5]")
	ada.Type(enter, "x")
	ada.ExpectGone("Seeking")
	ada.Type(down, "n", down, down, down, "bot:hard", enter, down, "9", enter, enter)
	ada.Expect("cols 9", "Hard bot")

	later := arrive(t, server, "ada", "")
	later.Expect("Quick match 10+5")
	later.Type(down)
	later.Expect("Quick match 3+2")
	later.Type("n")
	assert.Regexp(t, `Columns +9`, later.Expect("bot, hard"))
	server.Dial(t, "ada").Screen("chess", 80, 24).Expect("[5+3]")
}
