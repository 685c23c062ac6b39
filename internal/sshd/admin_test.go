package sshd_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/command"
	"arcade/internal/testkit/arcadetest"
)

func TestOnlyAnAdminsKeyAdministers(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t)
	code := c.admin.Must("link").FirstLine()
	c.dialAs("phone").Must("link " + code)
	c.admin.Must("confirm " + fingerprintOf("phone"))
	linked := c.dialAs("phone")
	require.Equal(t, "boss", nameOf(linked))

	for _, op := range command.All() {
		if op.Topic != command.TopicAdmin {
			continue
		}
		line, _, _ := strings.Cut(op.Usage(), "[")
		for _, client := range []*arcadetest.Client{linked, c.DialGuest(t)} {
			assertRefused(t, client.Run(line), "Only an admin")
		}
	}
	assert.NotContains(t, c.log.String(), "an admin acted")
	assert.Contains(t, linked.Must("help admin").Stdout, "admin kick NAME")
	assert.Contains(t, linked.API().Call(`{"op":"admin","action":"smite"}`).Error.Message, "kick, ban")
}

func TestAKickEndsEveryConnection(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t)
	ada := c.dialAs("ada")
	api, screen := ada.Enter(), c.dialAs("ada").Screen("", 80, 24)
	screen.Expect("Chess")

	c.admin.API().Must(`{"op":"admin","action":"kick","name":"ada"}`)
	api.AwaitEvent("closing", "kicked")
	screen.Expect("An admin has kicked you out.")
	assert.False(t, screen.AltScreen())
	awaitHangUp(t, ada)
	assert.Equal(t, "ada", nameOf(c.dialAs("ada")))
	assert.Regexp(t, `admin=boss .*act=kick player=ada`, c.log.String())
	assert.Equal(t, 2, c.admin.Run("admin kick nobody").Status)
}

func TestABanEndsConnectionsAndTokens(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t)
	ada := c.dialAs("ada")
	token, api := ada.Must("token").FirstLine(), ada.Enter()
	require.Equal(t, http.StatusOK, c.statusWith(token))

	c.admin.Must("admin ban ada")
	api.AwaitEvent("closing", "banned")
	assertRefused(t, c.dialAs("ada").Run("whoami"), "banned", "boss, in #games")
	assert.Equal(t, http.StatusUnauthorized, c.statusWith(token))
	c.dialAs("ken").Must("whoami")
	assert.Regexp(t, `ada .*banned`, c.admin.Must("admin members").Stdout)
	assertRefused(t, c.admin.Run("admin ban boss"), "is an admin")

	c.admin.Must("admin unban ADA")
	assert.Equal(t, "ada", nameOf(c.dialAs("ada")))
	assert.Equal(t, http.StatusUnauthorized, c.statusWith(token))
	assert.Regexp(t, `(?s)act=ban player=ada.*act=unban player=ada`, c.log.String())
}

func TestABanCanKeepOutNewcomersFromAnAddress(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t)
	for _, name := range []string{"grace", "ada"} {
		c.dialAs(name).Must("whoami")
	}
	guest := c.DialGuest(t).Enter()
	guestName := strings.Split(guest.Must(`{"op":"whoami"}`).Raw, `"`)[7]
	assert.Equal(t, 2, c.admin.Run("admin ban ada adress=true").Status)

	for i, name := range []string{"ada", guestName} { // Ada has left, and the guest is still connected.
		assert.Contains(t, c.admin.Must("admin ban "+name+" address="+[]string{"true", "Yes"}[i]).Stdout, "127.0.0.1")
		assertRefused(t, c.dialAs("new").Run("whoami"), "banned")
		assertRefused(t, c.DialGuest(t).Run("whoami"), "banned")
		c.dialAs("grace").Must("whoami")
		c.admin.Must("admin unban " + name)
		c.DialGuest(t).Must("whoami")
	}
	guest.AwaitEvent("closing", "banned")
}

func TestAMutedPlayerPlaysButCannotTalk(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t)
	api := c.dialAs("ada").API()
	code := api.New("tictactoe", `"seats":"me,me"`).Code

	c.admin.Must("admin mute ada")
	assert.Equal(t, "forbidden", api.Call(`{"op":"say","table":%q,"text":"hello"}`, code).Error.Code)
	assertRefused(t, c.dialAs("ada").Run("chat hello"), "muted you")
	api.Move(code, "a1")
	c.admin.Must("admin unmute ada")
	api.Must(`{"op":"say","table":%q,"text":"hello"}`, code)
	assert.Regexp(t, `(?s)act=mute player=ada.*act=unmute player=ada`, c.log.String())
}

func TestAnAdminClosesAGameWithNoResult(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t)
	ada, grace := c.dialAs("ada").API(), c.dialAs("grace").API()
	code := ada.New("tictactoe", `"order":"listed","rated":true,"private":true`).Code
	grace.Do("join", code)
	ada.Move(code, "a1")
	grace.Move(code, "b2")

	c.admin.Must("admin close " + code)
	closed := ada.AwaitTable(func(table arcadetest.Table) bool { return table.Result != nil })
	assert.Equal(t, "aborted", closed.Result.Reason)
	assert.NotContains(t, c.admin.Must("top tictactoe").Stdout, "ada")
	assertRefused(t, c.admin.Run("admin close "+code), "over")
	assert.Contains(t, c.log.String(), "act=close")
	assert.NotContains(t, c.log.String(), code)
}

func TestAnAnnouncementReachesEveryFrontEnd(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t)
	ada := c.dialAs("ada")
	api, lines := ada.Enter(), ada.Lines("")
	lobby, table := ada.Screen("", 80, 24), ada.Screen("new tictactoe seats=me,me", 80, 24)
	lines.Expect("This is the lobby")
	lobby.Expect("Chess")
	table.Expect("Moves")

	c.admin.Must("admin say Pizza \x1b[2Jat 6, x=y")
	event := api.Await(func(m arcadetest.Message) bool { return m.Event == "announcement" })
	assert.Contains(t, event.Raw, `"message":"Pizza at 6, x=y"`)
	lines.Expect("Announcement: Pizza at 6, x=y")
	lobby.Expect("Announcement: Pizza at 6, x=y")
	table.Expect("Announcement: Pizza at 6, x=y")
	assert.Contains(t, c.log.String(), "act=say")

	c.admin.Must("admin say " + strings.Repeat("long ", 50) + "ending")
	table.Expect("Announcement: long")
	table.Type("\a")
	table.Expect("ending")
}
