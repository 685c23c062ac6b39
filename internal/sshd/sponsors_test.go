package sshd_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/testkit/arcadetest"
)

// link runs the line that link prints, with another key, and confirms that.
func (c adminServer) link(owner *arcadetest.Client, key string) {
	c.t.Helper()
	pattern := regexp.MustCompile(`ssh -p 23234 (\S+)@play\.example\.com (link \w+)`)
	line := pattern.FindStringSubmatch(owner.Must("link").Stdout)
	asked := c.dialWithKeys(line[1], arcadetest.Key(key)).Must(line[2]).Stdout
	assertRefused(c.t, c.dialAs(key).Run("whoami"), "for members")
	owner.Must(regexp.MustCompile(`confirm SHA256:\S+`).FindString(asked))
}

func (c adminServer) awaitAdmission(key string, want bool) {
	c.t.Helper()
	eventually(c.t, func() bool { return (c.dialAs(key).Run("whoami").Status == 0) == want })
}

func TestALinkedKeyGetsInOnlyWhileItsSponsorWould(t *testing.T) {
	t.Parallel()
	ken := arcadetest.Listed("ken")
	c := newAdminServer(t, ken, arcadetest.Listed("ada"))
	c.link(c.dialAs("ada"), "laptop")
	laptop := c.dialAs("laptop")
	assert.Equal(t, "ada", nameOf(laptop))
	assertRefused(t, laptop.Run("link"), "can't link another")
	assert.Regexp(t, `ada +listed, linked +2 keys`, c.admin.Must("admin members").Stdout)

	session := laptop.Enter()
	arcadetest.RewriteKeys(t, c.allow, ken, `from="192.0.2.1" `+arcadetest.Listed("ada"))
	session.AwaitEvent("closing", "no longer a member")
	arcadetest.RewriteKeys(t, c.allow, ken, `from="127.0.0.1",expiry-time="29990101" `+arcadetest.Listed("ada"))
	c.awaitAdmission("laptop", true)
	arcadetest.RewriteKeys(t, c.allow, ken, `expiry-time="20200101" `+arcadetest.Listed("ada"))
	c.awaitAdmission("laptop", false)
}

func TestALinkedKeyGainsNoAdminRightsAndAWrongCodeGainsNothing(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t, arcadetest.Listed("ada"))
	c.link(c.admin, "laptop")
	assert.Equal(t, "boss", nameOf(c.dialAs("laptop")))
	assertRefused(t, c.dialAs("laptop").Run("admin members"), "Only an admin")
	assertRefused(t, c.dialWithKeys("link-AAAAAAAA", arcadetest.Key("stranger")).Run("who"), "link code is wrong")
}

func TestAKeyThatAnInvitedMemberLinkedGoesWithThem(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t, arcadetest.Listed("ken"))
	ada := c.invite("admin invite")("ada", arcadetest.Key("ada"))
	c.link(ada, "laptop")
	c.dialAs("ken").Must("join " + c.dialAs("laptop").Must("new chess").FirstLine() + " --json")
	c.admin.Must("admin remove ada")
	c.awaitAdmission("laptop", false)
	assert.Contains(t, c.dialAs("ken").Must("tables").Stdout, "There are no tables")
}

func TestARecoveredKeyIsAMembersOnlyWhileItsAccountIsListed(t *testing.T) {
	t.Parallel()
	ken := arcadetest.Listed("ken")
	c := newAdminServer(t, ken, arcadetest.Listed("ada"), `name="grace" `+arcadetest.Listed("grace"))
	for _, name := range []string{"ada", "grace"} {
		nameOf(c.dialAs(name))
		assert.Equal(t, name, nameOf(c.invite("admin recover "+name)(name, arcadetest.Key("new-"+name))))
		assert.Equal(t, name, nameOf(c.dialAs("new-"+name)))
	}
	arcadetest.RewriteKeys(t, c.allow, ken, `name="grace" `+arcadetest.Listed("third"))
	c.awaitAdmission("new-ada", false)
	c.awaitAdmission("new-grace", true)
	arcadetest.RewriteKeys(t, c.allow, ken)
	c.awaitAdmission("new-grace", false)
}
