package tui_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"

	"arcade/internal/testkit/arcadetest"
)

func TestAChallengeReachesAnyScreen(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := arrive(t, server, "ada", ""), arrive(t, server, "grace", "new tiles seats=me")
	ada.Expect("2 online")
	ada.Type("w", down, enter)
	ada.Expect("@grace")
	ada.Type(enter)
	grace.Expect("ada challenges you: Chess.")
	grace.Raw.Expect(t, ansi.SetWindowTitle("* ada challenges you: Chess. - Arcade"))
	grace.Type(goToAlert, "n")
	ada.Expect("grace declined the challenge.")

	ada.Type(esc, enter, enter)
	grace.Expect("Challenge Chess")
	grace.Type(tab, enter)
	ada.Expect("turn.")
	assert.NotContains(t, grace.Expect("turn."), "challenges you")
}

func TestTheFormShowsOnlyWhatMattersAndItsErrorsInPlace(t *testing.T) {
	t.Parallel()
	ada := arrive(t, arcadetest.Serve(t), "ada", "")
	ada.Type(down, "n")
	ada.Expect("Seat 2", "open to anyone", "Rated")
	ada.Type(down, down, down, "nobody", enter, enter)
	ada.Expect(`There is no player called "nobody".`)
	ada.Type(left)
	ada.Expect("bot, hard")
	ada.ExpectGone("Rated")
	ada.Type(down, "99", enter)
	ada.Expect("99 !", "from 4 to 12")
	ada.Type("8", enter)
	ada.clickOn("8 ›")
	ada.Expect("‹ 9 ›")
	ada.clickOn("enter create")
	ada.Expect("Connect Four · cols 9", "Hard bot")
}

func TestTheLobbyByMouse(t *testing.T) {
	t.Parallel()
	ada := arrive(t, arcadetest.Serve(t), "ada", "")
	ada.clickOn("Gomoku")
	ada.Expect("Five in a row")
	ada.clickOn("Quick match")
	ada.Expect("Looking for an opponent")
	ada.clickOn("esc cancel")
	ada.ExpectGone("Looking for an opponent")
	ada.clickOn("Hot seat")
	ada.clickOn("esc lobby")
	ada.clickOn("Your turn Gomoku")
	ada.Expect("enter open")
	ada.Type("x", "y")
	ada.Expect("No tables yet.")
}

func TestChatInTheLobbyStaysText(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := arrive(t, server, "ada", ""), arrive(t, server, "grace", "")
	ada.Type("t", "\x16", ansi.BracketedPasteStart, "hi \x1b]0;evil\a\u202ethere", ansi.BracketedPasteEnd, enter)
	grace.Expect("ada hi", "there")
	assert.NotContains(t, grace.Raw.String(), "\x1b]0;evil")
	assert.NotContains(t, grace.Raw.String(), "\u202e")
	grace.Type("w")
	grace.clickOn("ada")
	grace.Type("z", esc)
	grace.Expect("Nobody has spoken yet.")
	grace.Type("a", "z", enter)
	grace.Expect("You have unmuted ada.", "ada hi")
}

func TestRenaming(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	arrive(t, server, "grace", "")
	ada := arrive(t, server, "ada", "")
	ada.Type("a", "r", "GRACE", enter)
	ada.Expect("taken")
	ada.Type("\x15", strings.Repeat("a", 100), enter)
	ada.Expect("too long")
	ada.Type("\x15", "Adélaïde", enter)
	ada.Expect("You are now Adélaïde.", "Adélaïde · 2 online")
}

func TestLinkingAndRemovingAKey(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, laptop := arrive(t, server, "ada", ""), arrive(t, server, "laptop", "")
	ada.Type("a", "l")
	laptop.Type("a", "e", ada.code(), enter)
	fingerprint := regexp.MustCompile(`SHA256:\S{43}`)
	ada.Expect("Link this key?", fingerprint.FindString(laptop.Until("a fingerprint", fingerprint.MatchString)))
	ada.Type("y")
	laptop.Raw.Expect(t, "Linked. Connect again, and you will be ada.")

	laptop = arrive(t, server, "laptop", "")
	laptop.Expect("ada · 1 online")
	ada.Type("a", "v")
	ada.Click(ada.Find(regexp.MustCompile(`\d{4}-\d\d-\d\d`).FindString(ada.Expect("in use now", "esc close"))))
	ada.Type("y")
	laptop.Raw.Expect(t, "This key has been removed")
}

func TestSettingsApplyAtOnceAndAreKept(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada := arrive(t, server, "ada", "")
	ada.Type("s", left, up, up, right)
	ada.Expect("+- Settings -", "ascii")
	ada.Raw.Expect(t, ansi.ResetModeMouseButtonEvent)

	later := arrive(t, server, "ada", "", "ARCADE_THEME=light")
	assert.NotRegexp(t, `[^\x00-\x7f]`, later.Expect("+- Play -"))
}

func TestTheLookIsGuessedFromTheClient(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	for env, want := range map[string]string{
		"TERM=xterm-256color": "38;5;", "COLORTERM=truecolor": "38;2;183;148;255", "TERM=linux": "[95", "LANG=C": "+-",
		"COLORTERM=truecolor ARCADE_THEME=light": "38;2;122;63;214",
	} {
		assert.Contains(t, arrive(t, server, "ada", "", strings.Fields(env)...).Raw.String(), want, env)
	}
	assert.NotRegexp(t, `\x1b\[([0-9;]*;)?[349]\d[0-9;]*m`, arrive(t, server, "ada", "", "NO_COLOR=1").Raw.String())

	ada := arrive(t, server, "ada", "", "COLORTERM=truecolor")
	ada.Raw.Expect(t, ansi.RequestBackgroundColor)
	ada.Type("\x1b]11;rgb:ffff/ffff/ffff\a")
	ada.Raw.Expect(t, "38;2;122;63;214")
}

func TestTheFormShowsTheOrderThatTheTableWillHave(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t).Dial(t, "ada").Screen("", 80, 24)
	ada.Expect("Connect Four")

	ada.Type("n")

	assert.Regexp(t, `Order +random`, ada.Expect("open to anyone", "Order", "Private"))
}

func TestTheGamesSummariesAreWholeOrLeftOut(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t).Dial(t, "ada")
	assert.NotContains(t, ada.Screen("", 128, 40).Expect("Three in a row, or any size you like."), "…")
	assert.NotRegexp(t, "Three|…", ada.Screen("", 100, 40).Expect("Speed Tiles", "q quit"))
}
