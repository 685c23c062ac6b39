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
	c := newClub(t)
	code := c.boss.Must("link").FirstLine()
	c.holder("phone").Must("link " + code)
	c.boss.Must("confirm " + fingerprintOf("phone"))
	linked := c.holder("phone")
	require.Equal(t, "boss", nameOf(linked))

	for _, op := range command.All() {
		if op.Topic != command.Hosting {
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
	c := newClub(t)
	ada := c.holder("ada")
	api, screen := stay(ada), c.holder("ada").Screen("", 80, 24)
	screen.Expect("Chess")

	c.boss.API().Must(`{"op":"admin","action":"kick","name":"ada"}`)
	assertTurnedOut(t, api, "kicked")
	screen.Expect("An admin has kicked you out.")
	assert.False(t, screen.AltScreen())
	awaitHangUp(t, ada)
	assert.Equal(t, "ada", nameOf(c.holder("ada")))
	assert.Regexp(t, `admin=boss .*act=kick player=ada`, c.log.String())
	assert.Equal(t, 2, c.boss.Run("admin kick nobody").Status)
}

func TestABanEndsConnectionsAndTokens(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	ada := c.holder("ada")
	token, api := ada.Must("token").FirstLine(), stay(ada)
	require.Equal(t, http.StatusOK, c.statusWith(token))

	c.boss.Must("admin ban ada")
	assertTurnedOut(t, api, "banned")
	assertRefused(t, c.holder("ada").Run("whoami"), "banned", "boss, in #games")
	assert.Equal(t, http.StatusUnauthorized, c.statusWith(token))
	c.holder("ken").Must("whoami")
	assert.Regexp(t, `ada .*banned`, c.boss.Must("admin members").Stdout)
	assertRefused(t, c.boss.Run("admin ban boss"), "is an admin")

	c.boss.Must("admin unban ADA")
	assert.Equal(t, "ada", nameOf(c.holder("ada")))
	assert.Equal(t, http.StatusUnauthorized, c.statusWith(token))
	assert.Regexp(t, `(?s)act=ban player=ada.*act=unban player=ada`, c.log.String())
}

func TestABanCanBarNewcomersFromAnAddress(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	for _, name := range []string{"grace", "ada"} {
		c.holder(name).Must("whoami")
	}
	guest := stay(c.DialGuest(t))
	guestName := strings.Split(guest.Must(`{"op":"whoami"}`).Raw, `"`)[7]
	assert.Equal(t, 2, c.boss.Run("admin ban ada adress=true").Status)

	for i, name := range []string{"ada", guestName} { // she has left; the guest is here
		assert.Contains(t, c.boss.Must("admin ban "+name+" address="+[]string{"true", "Yes"}[i]).Stdout, "127.0.0.1")
		assertRefused(t, c.holder("new").Run("whoami"), "barred")
		assertRefused(t, c.DialGuest(t).Run("whoami"), "barred")
		c.holder("grace").Must("whoami")
		c.boss.Must("admin unban " + name)
		c.DialGuest(t).Must("whoami")
	}
	assertTurnedOut(t, guest, "banned")
}

func TestAMutedPlayerPlaysButCannotTalk(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	api := c.holder("ada").API()
	code := api.New("tictactoe", `"seats":"me,me"`).Code

	c.boss.Must("admin mute ada")
	assert.Equal(t, "forbidden", api.Call(`{"op":"say","table":%q,"text":"hello"}`, code).Error.Code)
	assertRefused(t, c.holder("ada").Run("chat hello"), "muted you")
	api.Move(code, "a1")
	c.boss.Must("admin unmute ada")
	api.Must(`{"op":"say","table":%q,"text":"hello"}`, code)
	assert.Regexp(t, `(?s)act=mute player=ada.*act=unmute player=ada`, c.log.String())
}

func TestAnAdminClosesAGameWithNoResult(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	ada, grace := c.holder("ada").API(), c.holder("grace").API()
	code := ada.New("tictactoe", `"order":"listed","rated":true,"private":true`).Code
	grace.Do("join", code)
	ada.Move(code, "a1")
	grace.Move(code, "b2")

	c.boss.Must("admin close " + code)
	closed := ada.AwaitTable(func(table arcadetest.Table) bool { return table.Result != nil })
	assert.Equal(t, "aborted", closed.Result.Reason)
	assert.NotContains(t, c.boss.Must("top tictactoe").Stdout, "ada")
	assertRefused(t, c.boss.Run("admin close "+code), "over")
	assert.Contains(t, c.log.String(), "act=close")
	assert.NotContains(t, c.log.String(), code)
}

func TestAnAnnouncementReachesEveryFrontEnd(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	ada := c.holder("ada")
	api, lines := stay(ada), ada.Lines("")
	lobby, table := ada.Screen("", 80, 24), ada.Screen("new tictactoe seats=me,me", 80, 24)
	lines.Expect("This is the lobby")
	lobby.Expect("Chess")
	table.Expect("Moves")

	c.boss.Must("admin say Pizza \x1b[2Jat 6, x=y")
	assert.Contains(t, api.Await(func(m arcadetest.Message) bool { return m.Event == "announcement" }).Raw, `"message":"Pizza at 6, x=y"`)
	lines.Expect("Announcement: Pizza at 6, x=y")
	lobby.Expect("Announcement: Pizza at 6, x=y")
	table.Expect("Announcement: Pizza at 6, x=y")
	assert.Contains(t, c.log.String(), "act=say")

	c.boss.Must("admin say " + strings.Repeat("long ", 50) + "ending")
	table.Expect("Announcement: long")
	table.Type("\a")
	table.Expect("ending")
}
