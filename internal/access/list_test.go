package access_test

import (
	"crypto/rand"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"

	"arcade/internal/access"
	"arcade/internal/testkit/arcadetest"
)

var ada, grace = arcadetest.Listed("ada"), arcadetest.Listed("grace")

func visitor(key ssh.Signer, from string) access.Visitor {
	return access.Visitor{Key: key.PublicKey(), From: netip.MustParseAddr(from), Proved: time.Now()}
}

func parse(t *testing.T, lines ...string) access.List {
	t.Helper()
	list, lineErrors := access.Parse([]byte(strings.Join(lines, "\n")))
	require.Empty(t, lineErrors)
	return list
}

func admits(list access.List, name, from string) bool {
	_, err := list.Admit(visitor(arcadetest.Key(name), from))
	return err == nil
}

func TestAFileIsReadAsPeopleKeepIt(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(ada + "\r\n" + grace + "\r\n")
	require.NoError(t, err)
	bare := func(line string) string { return line[:strings.LastIndex(line, " ")] }
	const shellOptions = `command="echo a,b \"c\"",No-Pty,restrict,environment="A=b",environment="C=d" `
	for name, file := range map[string]string{
		"comments and blanks":  "# the team\n\n  " + ada + "  \n\t\n  # gone: " + arcadetest.Listed("ken") + "\n" + grace,
		"CRLF and a mark":      "\ufeff" + ada + "\r\n" + grace + "\r\n",
		"two files joined":     "\ufeff" + ada + "\n\ufeff" + grace,
		"CR":                   ada + "\r" + grace + "\r",
		"PowerShell's UTF-16":  wide,
		"a forge's keys page":  bare(ada) + "\n" + bare(grace) + "\n",
		"copied from the web":  strings.ReplaceAll(ada+"\n"+grace, " ", "\u00a0"),
		"tabs":                 strings.ReplaceAll(ada+"\n"+grace, " ", "\t"),
		"a Latin-1 comment":    ada + " caf\xe9\n" + grace,
		"twice":                ada + "\n" + grace + "\n" + ada,
		"options about shells": shellOptions + ada + "\n" + grace,
	} {
		list := parse(t, file)
		assert.Equal(t, 2, list.Len(), name)
		assert.True(t, admits(list, "ada", "::1") && admits(list, "grace", "::1"), name)
		assert.False(t, admits(list, "ken", "::1"), name)
	}
}

func TestABadLineIsNumberedAndSpoilsNoOther(t *testing.T) {
	ken := arcadetest.Listed("ken")
	fidoLine := arcadetest.FIDOKey{Name: "ken"}.Listed()
	certificate := ssh.MarshalAuthorizedKey(arcadetest.Certified(t, "ken", "authority", []string{"ken"}).PublicKey())
	for line, why := range map[string]string{
		ken[:40]:                               "not a whole public key",
		`from="10.0.0.1 ` + ken:                "not a whole public key",
		"-----BEGIN OPENSSH PRIVATE KEY-----":  "private key",
		"---- BEGIN SSH2 PUBLIC KEY ----":      "ssh-keygen -i",
		strings.TrimSpace(string(certificate)): "is a certificate",
		`form="10.0.0.1" ` + ken:               `no option "form"`,
		`verify-required ` + fidoLine:          "can't tell whether a FIDO key asked for its PIN",
		`cert-authority="no" ` + ken:           "takes no value",
		`no-touch-required="no" ` + ken:        "takes no value",
		`from="10.0.0.0/33,*" ` + ken:          `"10.0.0.0/33" is not an address`,
		`from="*.example.com" ` + ken:          "not looked up",
		`from="*,!evil.example.com" ` + ken:    "is not an address",
		`from="" ` + ken:                       "from needs an address",
		`from="*",from="10.*" ` + ken:          "given twice",
		`expiry-time="2030-01-02" ` + ken:      "YYYYMMDD",
		`expiry-time="00010101Z" ` + ken:       "YYYYMMDD",
		`name="Ken Thompson" ` + ken:           "can't be a name",
		`principals="ken" ` + ken:              "needs cert-authority",
	} {
		list, lineErrors := access.Parse([]byte(ada + "\r\n\r\n" + line + "\r\n" + grace))
		require.Len(t, lineErrors, 1, line)
		assert.Equal(t, 3, lineErrors[0].Line)
		assert.ErrorContains(t, lineErrors[0].Err, why)
		assert.Equal(t, 2, list.Len(), line)
	}
}

func TestEveryOptionOfSSHDIsKnown(t *testing.T) {
	for _, option := range []string{
		"agent-forwarding", `command="true"`, `environment="A=b"`, `expiry-time="29990101"`, `from="::1"`,
		"no-agent-forwarding", "no-port-forwarding", "no-pty", "no-user-rc", "no-X11-forwarding",
		`permitlisten="localhost:8080"`, `permitopen="192.0.2.1:80"`, "port-forwarding", "pty", "no-touch-required",
		"touch-required", "verify-required", "no-verify-required", "restrict", `tunnel="0"`, "user-rc", "X11-forwarding",
	} {
		assert.True(t, admits(parse(t, option+" "+ada), "ada", "::1"), option)
	}
}

func TestTheEarliestOfSeveralExpiryTimesCounts(t *testing.T) {
	list := parse(t, `expiry-time="29990101",expiry-time="20200102Z",expiry-time="29980101" `+ada)
	_, err := list.Admit(visitor(arcadetest.Key("ada"), "::1"))
	assert.ErrorContains(t, err, "ran out on 2020-01-02")
}

func TestFIDOOptionsOfAnAuthority(t *testing.T) {
	admit := func(options string, extensions map[string]string) (access.Grant, error) {
		certificate := &ssh.Certificate{
			Key:             arcadetest.FIDOKey{Name: "ada"}.PublicKey(),
			CertType:        ssh.UserCert,
			ValidPrincipals: []string{"ada"},
			ValidBefore:     ssh.CertTimeInfinity,
			Permissions:     ssh.Permissions{Extensions: extensions},
		}
		require.NoError(t, certificate.SignCert(rand.Reader, arcadetest.Key("firm")))
		return parse(t, options+" "+arcadetest.Listed("firm")).Admit(access.Visitor{Key: certificate})
	}
	grant, err := admit("cert-authority,no-touch-required", map[string]string{"no-touch-required": ""})
	require.NoError(t, err)
	assert.True(t, grant.NoTouch)
	grant, err = admit("cert-authority,no-touch-required", nil)
	require.NoError(t, err)
	assert.False(t, grant.NoTouch, "the certificate must say so too")

	_, err = admit("cert-authority,verify-required", nil)
	assert.ErrorContains(t, err, "verify-required is not supported")
	plain := visitor(arcadetest.Certified(t, "ada", "firm", []string{"ada"}), "::1")
	_, err = parse(t, "cert-authority,verify-required "+arcadetest.Listed("firm")).Admit(plain)
	assert.NoError(t, err, "it says nothing of other kinds of key")
}

func TestFromLimitsWhereAKeyMayComeFrom(t *testing.T) {
	list := parse(t, `FROM="10.0.0.0/8, !10.9.*,192.0.2.?,2001:DB8::/32,198.51.100.7,vpn.example.com" `+ada,
		`from="::1" `+ada)
	for from, want := range map[string]bool{
		"10.1.2.3": true, "::ffff:10.1.2.3": true, "192.0.2.7": true, "2001:db8::5": true, "198.51.100.7": true,
		"::1":      true,
		"10.9.0.1": false, "192.0.2.77": false, "198.51.100.70": false, "127.0.0.1": false,
	} {
		assert.Equal(t, want, admits(list, "ada", from), from)
	}
}

func TestExpiryTime(t *testing.T) {
	for value, want := range map[string]time.Time{
		"29990102":        time.Date(2999, 1, 2, 0, 0, 0, 0, time.Local),
		"299901020304Z":   time.Date(2999, 1, 2, 3, 4, 0, 0, time.UTC),
		"29990102030405z": time.Date(2999, 1, 2, 3, 4, 5, 0, time.UTC),
	} {
		grant, err := parse(t, `expiry-time="`+value+`" `+ada).Admit(visitor(arcadetest.Key("ada"), "::1"))
		require.NoError(t, err)
		assert.True(t, want.Equal(grant.Until), value)
	}
	_, err := parse(t, `expiry-time="20200102Z" `+ada).Admit(visitor(arcadetest.Key("ada"), "::1"))
	assert.ErrorContains(t, err, "ran out on 2020-01-02")
}

func TestCertificates(t *testing.T) {
	list := parse(t, "cert-authority "+arcadetest.Listed("firm"),
		`cert-authority,principals="games, staff" `+arcadetest.Listed("club"), grace)
	hour := func(n time.Duration) uint64 { return uint64(time.Now().Add(n * time.Hour).Unix()) }
	signed := func(authority string, change func(*ssh.Certificate), principals ...string) ssh.Signer {
		return arcadetest.Certified(t, "ada", authority, principals, change)
	}
	option := func(name, value string) func(*ssh.Certificate) {
		return func(c *ssh.Certificate) { c.CriticalOptions = map[string]string{name: value} }
	}
	same := func(*ssh.Certificate) {}

	grant, err := list.Admit(visitor(signed("club", option("source-address", "10.0.0.0/8"), "ada", "staff"), "10.0.0.1"))
	require.NoError(t, err)
	assert.Equal(t, []string{"ada", "staff"}, grant.Names)

	asRoot := visitor(signed("firm", same, "root", "ada"), "::1")
	asRoot.User = "ada"
	grant, err = list.Admit(asRoot)
	require.NoError(t, err)
	assert.Equal(t, []string{"ada", "root"}, grant.Names, "the SSH user picks among principals")

	forged := signed("firm", same, "ada")
	forged.PublicKey().(*ssh.Certificate).ValidPrincipals = []string{"grace"}
	// Package ssh refuses to sign a certificate with no principals, so they are removed afterwards.
	unnamed := signed("firm", same, "ada")
	unnamed.PublicKey().(*ssh.Certificate).ValidPrincipals = nil
	for why, key := range map[string]ssh.Signer{
		"has expired":          signed("firm", func(c *ssh.Certificate) { c.ValidBefore = hour(-1) }, "ada"),
		"not yet valid":        signed("firm", func(c *ssh.Certificate) { c.ValidAfter = hour(1) }, "ada"),
		"is for a host":        signed("firm", func(c *ssh.Certificate) { c.CertType = ssh.HostCert }, "ada"),
		"names no principal":   unnamed,
		"principals is listed": signed("club", same, "ada"),
		"not for your address": signed("firm", option("source-address", "10.0.0.0/8"), "ada"),
		"critical option":      signed("firm", option("force-command", "deploy"), "ada"),
		"does not verify":      forged,
		"key is not listed":    signed("grace", same, "ada"), // A member is not an authority.
		"is not listed":        arcadetest.Key("firm"),       // An authority is not a member.
	} {
		_, err := list.Admit(visitor(key, "::1"))
		assert.ErrorContains(t, err, why)
	}
}

func TestAConnectionOutlastsItsCertificateButATokenDoesNot(t *testing.T) {
	list := parse(t, "cert-authority "+arcadetest.Listed("firm"))
	until := func(end time.Time) access.Visitor {
		expire := func(c *ssh.Certificate) { c.ValidBefore = uint64(end.Unix()) }
		return access.Visitor{Key: arcadetest.Certified(t, "ada", "firm", []string{"ada"}, expire).PublicKey()}
	}
	token := until(time.Now().Add(-time.Minute))
	connection := token
	connection.Proved = time.Now().Add(-time.Hour)

	_, err := list.Admit(connection)
	assert.NoError(t, err)
	_, err = list.Admit(token)
	assert.ErrorContains(t, err, "expired")
	end := time.Now().Add(time.Hour)
	grant, err := list.Admit(until(end))
	require.NoError(t, err)
	assert.Equal(t, end.Unix(), grant.Until.Unix())
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(`from="10.*,!10.0.0.0/8",expiry-time="20300101Z",name="ada" ` + ada))
	f.Add([]byte("\ufeffcert-authority,principals=\"a,b\" " + grace + "\r\n#"))
	f.Fuzz(func(t *testing.T, file []byte) {
		list, _ := access.Parse(file)
		_ = admits(list, "ada", "10.0.0.1")
		assert.False(t, admits(list, "ken", "10.0.0.1"))
	})
}

func TestKeysThatAreJoinedOnOneLineAreReported(t *testing.T) {
	bare := ada[:strings.LastIndex(ada, " ")]
	for line, wantsAda := range map[string]bool{
		ada + grace:                      true,
		ada + " " + grace:                true,
		ada + `from="10.*" ` + grace:     true,
		bare + " " + grace:               true,
		bare + grace:                     false,
		"# the rest of the team" + grace: false,
	} {
		list, lineErrors := access.Parse([]byte("#" + grace + "\n" + line))
		require.Len(t, lineErrors, 1, line)
		assert.Equal(t, 2, lineErrors[0].Line, line)
		assert.ErrorContains(t, lineErrors[0].Err, "put a line break", line)
		assert.Equal(t, wantsAda, lineErrors[0].Partly, line)
		assert.Equal(t, wantsAda, admits(list, "ada", "::1"), line)
		assert.False(t, admits(list, "grace", "10.0.0.1"), line)
	}
}
