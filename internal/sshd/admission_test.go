package sshd_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"arcade/internal/hosting"
	"arcade/internal/testkit/arcadetest"
)

var listed, keyOf = arcadetest.Listed, arcadetest.Key

// bannersFor connects with keys alone, as in BatchMode.
func (c adminServer) bannersFor(user string, keys ...ssh.Signer) (banners []string, in bool) {
	client, err := ssh.Dial("tcp", c.Addr, &ssh.ClientConfig{
		User: user, Auth: []ssh.AuthMethod{ssh.PublicKeys(keys...)}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
		BannerCallback: func(text string) error { banners = append(banners, text); return nil },
	})
	if err == nil {
		_ = client.Close()
	}
	return banners, err == nil
}

func TestAStrangerIsToldHowToGetIn(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t, listed("ada"), `from="10.0.0.0/8" `+listed("grace"))
	stranger := c.dialAs("ken")
	for _, client := range []*arcadetest.Client{stranger, c.DialGuest(t), c.dialAs("grace")} {
		assertRefused(t, client.Run("who"), "for members", "boss, in #games", "id_ed25519.pub", "ssh-keygen -t ed25519")
	}
	banners, in := c.bannersFor("grace", keyOf("ken"), keyOf("rob"), keyOf("grace"))
	assert.False(t, in)
	require.Len(t, banners, 2, "each reason is given once")
	assert.Contains(t, banners[0], "send a public key (ssh-keygen makes one). Whom to ask: boss, in #games")
	assert.Contains(t, banners[1], "not listed for your address, 127.0.0.1")

	assert.Equal(t, "ada", nameOf(c.dialAs("ada")))
	assert.NotContains(t, c.admin.Must("admin members").Stdout, "ken")
	awaitHangUp(t, stranger)
}

func TestAnAgentWithTwentyKeysGetsInWithTheLast(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t, listed("key 20"))
	var keys []ssh.Signer
	for i := range 20 {
		keys = append(keys, keyOf(fmt.Sprint("key ", i+1)))
	}
	assert.Contains(t, c.dialWithKeys("ada", keys...).Must("keys").Stdout, ssh.FingerprintSHA256(keys[19].PublicKey()))
	banners, in := c.bannersFor("ada", keys...)
	assert.True(t, in)
	assert.Empty(t, banners, "a client that has got in is not told of its other keys again")
}

// impostor offers someone else's public key, which it can't sign for.
type impostor struct {
	ssh.Signer
	claimed ssh.PublicKey
}

func (i impostor) PublicKey() ssh.PublicKey { return i.claimed }

func TestAKeyThatIsNotProvedOpensNothing(t *testing.T) {
	t.Parallel()
	_, in := newAdminServer(t, listed("ada")).bannersFor("boss", impostor{keyOf("ken"), keyOf("boss").PublicKey()})
	assert.False(t, in)
}

func TestEditsTakeEffectWithNoRestart(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t, listed("ada"), listed("grace"))
	ada := c.dialAs("ada")
	token := ada.Must("token").FirstLine()
	leaving, staying := ada.Enter(), c.dialAs("grace").Enter()
	require.Equal(t, http.StatusOK, c.statusWith(token))

	arcadetest.RewriteKeys(t, c.admins, listed("grace"))
	arcadetest.RewriteKeys(t, c.allow, listed("boss"), "nonsense", listed("ken"), listed("grace"))
	leaving.AwaitEvent("closing", "no longer a member's")
	eventually(t, func() bool { return c.statusWith(token) == http.StatusForbidden })
	assertRefused(t, c.dialAs("ada").Run("whoami"), "for members")
	assert.Equal(t, "ken", nameOf(c.dialAs("ken")))
	staying.Must(`{"op":"admin_members"}`)
	assertRefused(t, c.admin.Run("admin members"), "Only an admin")
	assert.Contains(t, c.log.String(), "line=2")
}

func TestAKeysTimeRunsOutDuringItsVisit(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t, listed("ada"))
	api := c.dialAs("ada").Enter()
	expiry := time.Now().Add(4 * time.Second).UTC().Format("20060102150405Z")
	arcadetest.RewriteKeys(t, c.allow, `expiry-time="`+expiry+`" `+listed("ada"))
	api.AwaitEvent("closing", "no longer a member's")
}

func TestANameOrAPrincipalPicksTheAccount(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t,
		`name="ada" `+listed("laptop"), `name="Ada" `+listed("desktop"),
		"cert-authority "+listed("firm"), listed("ken"))
	ken := c.dialWithKeys("ada", keyOf("ken"))
	assert.Equal(t, "ada-2", nameOf(ken), "the name is kept for her")
	assertRefused(t, ken.Run("name ada"), "kept for a member")

	laptop := c.dialWithKeys("root", keyOf("laptop"))
	assert.Equal(t, "ada", nameOf(laptop))
	code := laptop.Must("new chess").FirstLine()
	laptop.Must("name lovelace")
	for _, key := range []ssh.Signer{
		keyOf("desktop"),
		arcadetest.Certified(t, "monday", "firm", []string{"ada"}),
		arcadetest.Certified(t, "tuesday", "firm", []string{"ada", "staff"}),
	} {
		same := c.dialWithKeys("someone", key)
		assert.Equal(t, "lovelace", nameOf(same))
		assert.Equal(t, []int{0}, same.API().Do("get", code).You)
	}
	assertRefused(t, c.dialAs("monday").Run("whoami"), "for members") // This is the key without its certificate.
	graces := arcadetest.Certified(t, "hers", "firm", []string{"grace@example.com"})
	assert.Equal(t, "grace", nameOf(c.dialWithKeys("ada", graces)))
	assert.Regexp(t, `lovelace +listed, certificate +4 keys`, c.admin.Must("admin members").Stdout)
}

func TestNamingAKeyLaterKeepsItsGames(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t, listed("laptop"))
	laptop := c.dialWithKeys("root", keyOf("laptop"))
	code := laptop.Must("new chess").FirstLine()
	api := laptop.Enter()

	arcadetest.RewriteKeys(t, c.allow, `name="ada" `+listed("laptop"))
	api.AwaitEvent("closing", "Connect again")
	table := c.dialWithKeys("root", keyOf("laptop")).API().Do("get", code)
	assert.Equal(t, []int{0}, table.You)
	assert.Equal(t, "ada", table.Seats[0].Name)
}

func TestDailyCertificatesDoNotPileUpKeys(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t, "cert-authority "+listed("firm"))
	for day := range 23 {
		certificate := arcadetest.Certified(t, fmt.Sprint("day ", day), "firm", []string{"ada"})
		assert.Equal(t, "ada", nameOf(c.dialWithKeys("ada", certificate)))
	}
	assert.Regexp(t, `ada +certificate +20 keys`, c.admin.Must("admin members").Stdout)
}

func TestAtAnOpenArcadeANameDoesNotPickAStrangersAccount(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t)
	require.Equal(t, "ada", nameOf(c.dialWithKeys("ada", keyOf("stranger"))))
	arcadetest.RewriteKeys(t, c.admins, `name="ada" `+listed("ada"))
	eventually(t, func() bool { return c.admin.Run("admin members").Status != 0 })
	assert.Equal(t, "ada-2", nameOf(c.dialAs("ada")))
}

func TestAnAddressHasOnlySoManyNewAccounts(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t, func(config *hosting.Config) { config.MaxNewAccounts = 1 })
	server.Dial(t, "ada").Must("whoami")
	server.Dial(t, "grace").Must("whoami")
	assertRefused(t, server.Dial(t, "ken").Run("whoami"), "Too many new accounts")
	server.Dial(t, "ada").Must("whoami")
	server.DialGuest(t).Must("whoami")
}
