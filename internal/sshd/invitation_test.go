package sshd_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

func TestAnInvitationEnrolsAsManyKeysAsItHasUses(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t, listed("listed"))
	invited := c.invite("admin invite uses=2")

	assert.Equal(t, "ada", nameOf(invited("ada", keyOf("ada"))))
	assert.Equal(t, "ada", nameOf(invited("ada", keyOf("ada"))))
	assert.Equal(t, "listed", nameOf(invited("listed", keyOf("listed"))))
	assert.Contains(t, c.admin.Must("admin invitations").Stdout, "1 of 2 used", "a member uses none")
	assert.Equal(t, "player", nameOf(invited("$USER", keyOf("windows"))))

	assertRefused(t, invited("ken", keyOf("ken")).Run("whoami"), "used up", "boss, in #games")
	assertRefused(t, invited("nobody").Run("whoami"), "used up")
	assertRefused(t, c.dialWithKeys("invite-AAAAAAAAAAAAAAAA+ken", keyOf("ken")).Run("whoami"), "mistyped")
	assert.Equal(t, "ada", nameOf(c.dialWithKeys("whoever", keyOf("other"), keyOf("ada"))))
	assert.NotContains(t, c.log.String(), "invite-")
}

func TestARaceForAnInvitationsLastUseHasOneWinner(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t, listed("listed"))
	invited := c.invite("admin invite uses=1")
	var clients []*arcadetest.Client
	for i := range 8 {
		clients = append(clients, invited("ada", keyOf(fmt.Sprint(i))))
	}
	var in atomic.Int32
	var racing sync.WaitGroup
	for _, client := range clients {
		racing.Go(func() {
			if client.Run("whoami").Status == 0 {
				in.Add(1)
			}
		})
	}
	racing.Wait()
	assert.EqualValues(t, 1, in.Load())
}

func TestAGuestsWayBackOnTheScreenCarriesTheInvitation(t *testing.T) {
	t.Parallel()
	invited := newAdminServer(t, listed("listed")).invite("admin invite")

	table := invited("nobody").Screen("new chess seats=me,me", 132, 24)
	table.Expect("Your turn")
	table.Type("m", "a")
	assert.Regexp(t, `invite-\S+@\S+ join \w+[\s\\]+secret=\w+`, table.Expect("Your way back", "esc close"))

	guest := invited("nobody")
	code := invited("ada", keyOf("ada")).Must("tournament new chess").FirstLine()
	cup := guest.Screen("tournament join "+code, 132, 24)
	cup.Expect("You are in.")
	cup.Type("m", "a")
	assert.Regexp(t, `invite-\S+@\S+ tournament show \w+[\s\\]+secret=\w+`, cup.Expect("Your way back", "esc close"))
}

func TestAGuestStaysUntilTheInvitationIsRevoked(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t, listed("listed"))
	invited := c.invite("admin invite")
	member, guest := invited("ada", keyOf("ada")).Enter(), invited("nobody").Enter()

	made := invited("nobody").Must("new chess")
	rejoin := regexp.MustCompile(`(invite-\S+)@\S+ join (\w+) secret=(\w+)`).FindStringSubmatch(made.Stdout)
	require.NotNil(t, rejoin)
	joined := c.dialWithKeys(rejoin[1]).API().Must(`{"op":"join","table":%q,"secret":%q}`, rejoin[2], rejoin[3])
	assert.Equal(t, []int{0}, joined.Table.You)

	id := strings.Fields(c.admin.Must("admin invitations").Stdout)[0]
	c.admin.Must("admin revoke " + strings.ToLower(id))
	guest.AwaitEvent("closing", "invitation has ended")
	assertRefused(t, invited("ken", keyOf("ken")).Run("whoami"), "revoked")
	member.Must(`{"op":"whoami"}`)
	assert.Contains(t, c.admin.Must("admin invitations").Stdout, "no invitations")
	assert.Equal(t, 2, c.admin.Run("admin revoke "+id).Status)
}

func TestAnInvitationEndsWithItsTime(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t, listed("listed"))
	invited := c.invite("admin invite expires=2s")
	guest := invited("nobody").Lines("")
	assert.Equal(t, 1, guest.Wait())
	assertRefused(t, invited("ken", keyOf("ken")).Run("whoami"), "out of date")

	for _, bad := range []string{"expires=soon", "expires=-1h", "expires=366d", "uses=0", "uses=10001", "uses=many"} {
		assert.Equal(t, 2, c.admin.Run("admin invite "+bad).Status, bad)
	}
}

func TestAdminsRemoveAndRenameMembers(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t, listed("grace"))
	c.dialAs("grace").Must("whoami")
	ada := c.invite("admin invite uses=1")("ada", keyOf("ada"))
	code, token, api := ada.Must("new chess").FirstLine(), ada.Must("token").FirstLine(), ada.Enter()

	assertRefused(t, c.admin.Run("admin rename ada Grace"), "taken")
	c.admin.Must("admin rename @ADA lovelace")
	assert.Contains(t, api.Must(`{"op":"whoami"}`).Raw, "lovelace")
	assert.Equal(t, "lovelace", api.Do("get", code).Seats[0].Name)
	assert.Regexp(t, `^boss +admin +1 key +online\ngrace +listed +1 key +last .*\nlovelace +invited +1 key +online\n$`,
		c.admin.Must("admin members").Stdout)

	assertRefused(t, c.admin.Run("admin remove grace"), "--allow")
	c.admin.Must("admin remove lovelace")
	api.AwaitEvent("closing", "removed you")
	assertRefused(t, c.dialAs("ada").Run("whoami"), "for members")
	assert.Equal(t, http.StatusUnauthorized, c.statusWith(token))
	assert.NotContains(t, c.admin.Must("admin members").Stdout, "lovelace")
	assert.Equal(t, "lovelace", nameOf(c.invite("admin invite")("ada", keyOf("ada"))), "the account has waited")
}

func TestALostLaptopIsReplaced(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t, listed("listed"))
	lost := c.invite("admin invite uses=1")("ada", keyOf("lost"))
	code, token, thief := lost.Must("new chess").FirstLine(), lost.Must("token").FirstLine(), lost.Enter()

	back := c.invite("admin recover ada")
	assertRefused(t, back("ada").Run("whoami"), "ssh-keygen")
	assert.Equal(t, []int{0}, back("root", keyOf("new")).API().Do("get", code).You)
	assert.Equal(t, "ada", nameOf(c.dialAs("new")))
	thief.AwaitEvent("closing", "no longer")
	assertRefused(t, c.dialAs("lost").Run("whoami"), "for members")
	assert.Equal(t, http.StatusUnauthorized, c.statusWith(token))
	assertRefused(t, back("ken", keyOf("ken")).Run("whoami"), "used up")
}

func TestRecoveryAtAnOpenArcadeLosesNoGames(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t)
	c.dialAs("ada").Must("whoami")
	require.Equal(t, "ada-2", nameOf(c.dialWithKeys("ada", keyOf("new"))))
	grace := c.dialAs("grace").API()
	grace.Move(grace.New("tictactoe", `"seats":"me,me"`).Code, "a1", "a2", "b1", "b2", "c1")

	back := c.invite("admin recover ada")
	assertRefused(t, back("grace", keyOf("grace")).Run("whoami"), "games would be lost")
	assert.Equal(t, "ada", nameOf(back("ada", keyOf("new"))))
}
