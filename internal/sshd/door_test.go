package sshd_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"arcade/internal/lobby"
	"arcade/internal/testkit/arcadetest"
)

var listed, keyOf = arcadetest.Listed, arcadetest.Key

// bannersFor connects with keys alone, as in BatchMode.
func (c club) bannersFor(user string, keys ...ssh.Signer) (banners []string, in bool) {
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
	c := newClub(t, listed("ada"), `from="10.0.0.0/8" `+listed("grace"))
	stranger := c.holder("ken")
	for _, client := range []*arcadetest.Client{stranger, c.DialGuest(t), c.holder("grace")} {
		assertRefused(t, client.Run("who"), "for members", "boss, in #games", "id_ed25519.pub", "ssh-keygen -t ed25519")
	}
	banners, in := c.bannersFor("grace", keyOf("ken"), keyOf("rob"), keyOf("grace"))
	assert.False(t, in)
	require.Len(t, banners, 2, "each reason is given once")
	assert.Contains(t, banners[0], "send a public key (ssh-keygen makes one). Whom to ask: boss, in #games")
	assert.Contains(t, banners[1], "not listed for your address, 127.0.0.1")

	assert.Equal(t, "ada", nameOf(c.holder("ada")))
	assert.NotContains(t, c.boss.Must("admin members").Stdout, "ken")
	awaitHangUp(t, stranger)
}

func TestAnAgentWithTwentyKeysGetsInWithTheLast(t *testing.T) {
	t.Parallel()
	c := newClub(t, listed("key 20"))
	var keys []ssh.Signer
	for i := range 20 {
		keys = append(keys, keyOf(fmt.Sprint("key ", i+1)))
	}
	assert.Contains(t, c.as("ada", keys...).Must("keys").Stdout, ssh.FingerprintSHA256(keys[19].PublicKey()))
	banners, in := c.bannersFor("ada", keys...)
	assert.True(t, in)
	assert.Empty(t, banners, "a regular is not told of their other keys again")
}

// impostor offers someone else's public key, which it can't sign for.
type impostor struct {
	ssh.Signer
	claimed ssh.PublicKey
}

func (i impostor) PublicKey() ssh.PublicKey { return i.claimed }

func TestAKeyThatIsNotProvedOpensNothing(t *testing.T) {
	t.Parallel()
	_, in := newClub(t, listed("ada")).bannersFor("boss", impostor{keyOf("ken"), keyOf("boss").PublicKey()})
	assert.False(t, in)
}

func TestEditsTakeEffectWithNoRestart(t *testing.T) {
	t.Parallel()
	c := newClub(t, listed("ada"), listed("grace"))
	ada := c.holder("ada")
	token := ada.Must("token").FirstLine()
	leaving, staying := stay(ada), stay(c.holder("grace"))
	require.Equal(t, http.StatusOK, c.statusWith(token))

	arcadetest.RewriteKeys(t, c.admins, listed("grace"))
	arcadetest.RewriteKeys(t, c.allow, listed("boss"), "nonsense", listed("ken"), listed("grace"))
	assertTurnedOut(t, leaving, "no longer a member's")
	eventually(t, func() bool { return c.statusWith(token) == http.StatusForbidden })
	assertRefused(t, c.holder("ada").Run("whoami"), "for members")
	assert.Equal(t, "ken", nameOf(c.holder("ken")))
	staying.Must(`{"op":"admin_members"}`)
	assertRefused(t, c.boss.Run("admin members"), "Only an admin")
	assert.Contains(t, c.log.String(), "line=2")
}

func TestAKeysTimeRunsOutDuringItsVisit(t *testing.T) {
	t.Parallel()
	c := newClub(t, listed("ada"))
	api := stay(c.holder("ada"))
	arcadetest.RewriteKeys(t, c.allow, `expiry-time="`+time.Now().Add(4*time.Second).UTC().Format("20060102150405Z")+`" `+listed("ada"))
	assertTurnedOut(t, api, "no longer a member's")
}

func TestANameOrAPrincipalPicksTheAccount(t *testing.T) {
	t.Parallel()
	c := newClub(t, `name="ada" `+listed("laptop"), `name="Ada" `+listed("desktop"), "cert-authority "+listed("firm"), listed("ken"))
	ken := c.as("ada", keyOf("ken"))
	assert.Equal(t, "ada-2", nameOf(ken), "the name is kept for her")
	assertRefused(t, ken.Run("name ada"), "kept for a member")

	laptop := c.as("root", keyOf("laptop"))
	assert.Equal(t, "ada", nameOf(laptop))
	code := laptop.Must("new chess").FirstLine()
	laptop.Must("name lovelace")
	for _, key := range []ssh.Signer{
		keyOf("desktop"), arcadetest.Certified(t, "monday", "firm", []string{"ada"}), arcadetest.Certified(t, "tuesday", "firm", []string{"ada", "staff"}),
	} {
		same := c.as("someone", key)
		assert.Equal(t, "lovelace", nameOf(same))
		assert.Equal(t, []int{0}, same.API().Do("get", code).You)
	}
	assertRefused(t, c.holder("monday").Run("whoami"), "for members") // the key without its certificate
	assert.Equal(t, "grace", nameOf(c.as("ada", arcadetest.Certified(t, "hers", "firm", []string{"grace@example.com"}))))
	assert.Regexp(t, `lovelace +listed, certificate +4 keys`, c.boss.Must("admin members").Stdout)
}

func TestNamingAKeyLaterKeepsItsGames(t *testing.T) {
	t.Parallel()
	c := newClub(t, listed("laptop"))
	laptop := c.as("root", keyOf("laptop"))
	code := laptop.Must("new chess").FirstLine()
	api := stay(laptop)

	arcadetest.RewriteKeys(t, c.allow, `name="ada" `+listed("laptop"))
	assertTurnedOut(t, api, "Connect again")
	table := c.as("root", keyOf("laptop")).API().Do("get", code)
	assert.Equal(t, []int{0}, table.You)
	assert.Equal(t, "ada", table.Seats[0].Name)
}

func TestDailyCertificatesDoNotPileUpKeys(t *testing.T) {
	t.Parallel()
	c := newClub(t, "cert-authority "+listed("firm"))
	for day := range 23 {
		assert.Equal(t, "ada", nameOf(c.as("ada", arcadetest.Certified(t, fmt.Sprint("day ", day), "firm", []string{"ada"}))))
	}
	assert.Regexp(t, `ada +certificate +20 keys`, c.boss.Must("admin members").Stdout)
}

func TestAtAnOpenArcadeANameDoesNotPickAStrangersAccount(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	require.Equal(t, "ada", nameOf(c.as("ada", keyOf("stranger"))))
	arcadetest.RewriteKeys(t, c.admins, `name="ada" `+listed("ada"))
	eventually(t, func() bool { return c.boss.Run("admin members").Status != 0 })
	assert.Equal(t, "ada-2", nameOf(c.holder("ada")))
}

func TestAnAddressHasOnlySoManyNewAccounts(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t, func(config *lobby.Config) { config.MaxNewAccounts = 1 })
	server.Dial(t, "ada").Must("whoami")
	server.Dial(t, "grace").Must("whoami")
	assertRefused(t, server.Dial(t, "ken").Run("whoami"), "Too many new accounts")
	server.Dial(t, "ada").Must("whoami")
	server.DialGuest(t).Must("whoami")
}
