package sshd_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/testkit/arcadetest"
)

// win plays a rated game of tic-tac-toe to its end, and returns its code.
func win(winner, loser *arcadetest.Client) string {
	code := winner.Must("new tictactoe rated=true order=listed").FirstLine()
	loser.Must("join " + code + " --json")
	for i, move := range strings.Fields("a1 a2 b1 b2 c1") {
		[]*arcadetest.Client{winner, loser}[i%2].Must("move " + code + " " + move)
	}
	return code
}

func TestABanClearsUpAndAnUnbanRestoresTheStandings(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t)
	pest, ada, ken := c.dialAs("pest"), c.dialAs("ada"), c.dialAs("ken")
	win(pest, ada)
	nameOf(ken)
	pest.Must("new chess")
	pest.Must("new chess seats=me,@ada")
	ada.Must("new chess seats=me,@pest")
	ada.Must("join " + pest.Must("new chess").FirstLine() + " --json")
	race := pest.Must("new snakes seats=me,open,open").FirstLine()
	own, cup := pest.Must("tournament new chess").FirstLine(), ken.Must("tournament new chess format=swiss").FirstLine()
	for _, client := range []*arcadetest.Client{pest, ada, ken} {
		client.Must("join " + race + " --json")
		client.Must("tournament join " + cup)
	}

	c.admin.Must("admin ban pest for=7d reason=flooding the lobby")

	assertRefused(t, c.dialAs("pest").Run("whoami"),
		"banned you from this arcade until 20", "The reason: flooding the lobby.")
	assert.Regexp(t, "^"+race+".*\n$", ada.Must("tables").Stdout, "only the game that others can finish is left")
	assert.Contains(t, ada.Must("tournament show "+own).Stdout, "was cancelled")
	assert.NotContains(t, ada.Must("tournament show "+cup).Stdout, "pest")
	assert.NotContains(t, ada.Must("top").Stdout+ada.Must("top period=week").Stdout, "pest")
	assert.Contains(t, ada.Run("new chess seats=me,@pest").Stderr, "no longer plays here")
	assertRefused(t, c.dialAs("ken").Run("admin log"), "Only an admin")
	c.admin.Must("admin unban pest")
	assert.Regexp(t, `1\. +pest +1662 +1 game +provisional`, ada.Must("top").Stdout)

	c.admin.Must("admin reset pest")
	assert.NotContains(t, ada.Must("top").Stdout+ada.Must("top period=week").Stdout, "pest")
	assert.NotContains(t, ada.Must("profile pest").Stdout, "rating")
	assert.Regexp(t, `You against them +won 0, drew 0, lost 1`, ada.Must("profile pest").Stdout)
	assert.Regexp(t, `(?s)boss +reset +pest.*boss +unban +pest.*boss +ban +pest +flooding the lobby \(until`,
		c.admin.Must("admin log").Stdout)
}

func TestAMuteHolds(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t)
	pest, ada := c.dialAs("pest"), c.dialAs("ada")
	session, table := pest.Enter(), ada.Must("new chess").FirstLine()
	watching := ada.Screen("join "+table, 120, 40)
	watching.Expect("Nobody has spoken")
	pest.Must("say " + table + " rude at the table")
	pest.Must("chat rude in the lobby")
	lobby := ada.Screen("", 120, 40)
	watching.Expect("rude at")
	lobby.Expect("rude in")

	c.admin.Must("admin mute pest for=1h reason=be kind")

	session.Expect("The reason: be kind.")
	watching.ExpectGone("rude")
	lobby.ExpectGone("rude")
	assertRefused(t, pest.Run("chat hello"), "muted you until", "be kind")
	assertRefused(t, pest.Run("name insult"), "while you are muted")
	assertRefused(t, pest.Run("tournament new chess name=insult"), "While you are muted")
	assertRefused(t, pest.Run("link "+ada.Must("link").FirstLine()), "muted")
	assert.Contains(t, pest.API().Must(`{"op":"erase","name":"PEST"}`).Raw, "has been erased")
	assertRefused(t, c.dialAs("pest").Run("chat hello again"), "muted you until")

	c.admin.Must("admin mute ada for=100ms")
	eventually(t, func() bool { return ada.Run("chat it has run out").Status == 0 })
}

func TestOfficialNamesAreReserved(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t)
	assert.Equal(t, "player", nameOf(c.dialAs("Admin")))
	for _, name := range []string{"admin", "ADMIN", "adrnin", "moderator", "former-player"} {
		assert.Contains(t, c.dialAs("ada").Run("name "+name).Stderr, "reserved", name)
	}
	listed := newAdminServer(t, `name="admin" `+arcadetest.Listed("ada"))
	assert.Equal(t, "admin", nameOf(listed.dialAs("ada")), "a list of keys may still give one out")
}

func TestAnErasedAccountsBanOutlivesIt(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t)
	pest, ada := c.dialAs("pest"), c.dialAs("ada")
	code := win(ada, pest)
	assertRefused(t, pest.Run("erase ada"), "give its name, which is pest")
	assert.Contains(t, c.Bearer(t, "pest").Call("POST /v1/erase", `{"name":"pest"}`).Error.Message, "A token can't")
	assert.Contains(t, c.Bearer(t, "boss").Call("POST /v1/admin_erase", `{"name":"pest"}`).Error.Message, "A token can't")
	c.admin.Must("admin rename pest nuisance")
	c.admin.Must("admin ban nuisance reason=pest by name")

	id := regexp.MustCompile(`as (\w+)\.`).FindStringSubmatch(c.admin.Must("admin erase nuisance").Stdout)[1]

	log := c.admin.Must("admin log").Stdout
	assert.Equal(t, 3, strings.Count(log, id))
	assert.NotRegexp(t, "pest|nuisance", log+ada.Must("history").Stdout+ada.Must("export "+code).Stdout)
	assert.Contains(t, ada.Must("history").Stdout, "ada, former player")
	assert.Contains(t, ada.Must("profile").Stdout, "rating 1662")
	assertRefused(t, c.dialAs("pest").Run("whoami"), "banned")
	c.admin.Must("admin unban " + id)
	assert.Equal(t, "pest", nameOf(c.dialAs("pest")))
}

func TestProgramsAreMarkedAndKeptApart(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t)
	fish, lc0, ada := c.dialAs("fish"), c.dialAs("lc0"), c.dialAs("ada")
	earlier := fish.Must("new chess").FirstLine()
	programs := []*arcadetest.API{fish.API(), lc0.API()}
	for _, program := range programs {
		assert.Contains(t, program.Must(`{"op":"declare_program"}`).Raw, `"program":true`)
	}
	assert.Contains(t, ada.Must("get "+earlier+" --json").Stdout, `"program":true`)
	assert.Contains(t, ada.Must("export "+earlier).Stdout, `[WhiteType "program"]`)
	win(fish, ada)
	for _, command := range []string{"who", "history", "tables", "profile fish", "top programs=true"} {
		assert.Contains(t, ada.Must(command).Stdout, "fish [program]", command)
	}
	assert.NotContains(t, ada.Must("top").Stdout, "fish")
	assertRefused(t, fish.Run("tournament join "+ada.Must("tournament new chess").FirstLine()), "for people")
	assertRefused(t, fish.Run("link "+ada.Must("link").FirstLine()), "is a program")

	ada.Enter().Must(`{"op":"seek","game":"connect4"}`)
	eventually(t, func() bool { return strings.Contains(fish.Must("seeks").Stdout, "ada") })
	assertRefused(t, fish.Run("accept ada"), "only by a challenge")
	for _, program := range programs {
		program.Must(`{"op":"seek","game":"connect4"}`)
	}
	matched := programs[0].AwaitTable(func(table arcadetest.Table) bool { return table.Game == "connect4" })
	assert.ElementsMatch(t, []string{"fish", "lc0"}, []string{matched.Seats[0].Name, matched.Seats[1].Name})
}

func TestTheAdminsPageHasAKeyForEachCommand(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t, arcadetest.Listed("ada"))
	ada := c.dialAs("ada")
	nameOf(ada)
	assert.NotContains(t, ada.Screen("", 80, 24).Expect("Quick match"), "admin")
	screen := c.admin.Screen("", 80, 24)
	screen.Expect("Quick match")
	screen.Type("!")
	assert.Regexp(t, `ada +listed +here now`, screen.Expect("Last seen"))
	for _, step := range []struct{ keys, shows string }{
		{"z1h be kind\r", "muted 1 h: be kind"},
		{"z", "can talk again"},
		{"elovelace\r", "ada is now lovelace"},
		{"j0y", "Reset the ratings of lovelace"},
		{"oy", "lovelace"},
		{"xy", "A line in the --allow"},
		{"r", "A way back for lovelace"},
		{arcadetest.Esc + "bbforever\r", "Banned lovelace"},
		{"b", "can come in again"},
		{"tpizza\r", "Announced"},
		{"cNOSUCHTB\r", "no table with that code"},
		{arcadetest.Esc + "dy", "Erased lovelace"},
		{"i1", "invite-"},
		{arcadetest.Esc + "\t", "0 of 1"},
		{"xy", "Revoked invitation"},
		{"\t", "say  pizza"},
	} {
		screen.Type(step.keys)
		screen.Expect(step.shows)
	}
}
