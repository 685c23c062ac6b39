package access

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"

	"arcade/internal/account"
	"arcade/internal/clock"
	"arcade/internal/refusal"
)

// ignoredOptions are about shells, commands and forwarding, none of which the arcade offers. Any other unknown option
// makes its line invalid, so that a misspelled restriction is never skipped.
var ignoredOptions = []string{
	"agent-forwarding", "command", "environment", "no-agent-forwarding", "no-port-forwarding", "no-pty",
	"no-user-rc", "no-x11-forwarding", "permitlisten", "permitopen", "port-forwarding",
	"pty", "restrict", "tunnel", "user-rc", "x11-forwarding",
}

// errCannotVerify refuses a FIDO key that must prove a PIN. Package ssh doesn't pass on the flag of the signature that
// says so, and a restriction that can't be checked must not be skipped.
var errCannotVerify = errors.New(
	"verify-required is not supported, since the arcade can't tell whether a FIDO key asked for its PIN; " +
		"without that option, a touch is enough")

func isFIDO(key ssh.PublicKey) bool {
	return key.Type() == ssh.KeyAlgoSKED25519 || key.Type() == ssh.KeyAlgoSKECDSA256
}

// entry is one valid line of the file: a key and the options in front of it.
type entry struct {
	fingerprint string
	authority   bool
	principals  []string
	from        sources
	expires     time.Time
	name        string
	noTouch     bool // a FIDO key may sign without a touch
	needsPIN    bool // a FIDO key must have verified its user
	hidesKey    bool // the comment holds another key
}

// parseEntry reads one line of the file. Its errors never quote a line that it can't read, because that may be part
// of a private key.
func parseEntry(text string) (ssh.PublicKey, entry, error) {
	var e entry
	key, comment, options, _, err := ssh.ParseAuthorizedKey([]byte(text))
	_, isCertificate := key.(*ssh.Certificate)
	switch {
	case err != nil && strings.Contains(text, "PRIVATE KEY"):
		return nil, e, errors.New("this is a private key; list the file that ends in .pub")
	case err != nil && strings.Contains(text, "BEGIN SSH2 PUBLIC KEY"):
		return nil, e, errors.New("this key is in PuTTY's format; convert it with ssh-keygen -i -f FILE")
	case err != nil && len(keyStart.FindAllString(text, 2)) == 2:
		return nil, e, errSecondKey
	case err != nil:
		return nil, e, errors.New("this is not a whole public key on one line, such as: ssh-ed25519 AAAAC3... ada@laptop")
	case isCertificate:
		return nil, e, errors.New("this is a certificate; list its key, or its authority's key after cert-authority")
	}
	e.hidesKey = keyStart.MatchString(comment)
	seen := map[string]bool{}
	for _, option := range options {
		name, value, hasValue := strings.Cut(option, "=")
		name = strings.ToLower(name)
		if slices.Contains(ignoredOptions, name) {
			continue
		}
		isSwitch := e.setSwitch(name)
		if isSwitch && hasValue {
			return nil, e, fmt.Errorf("%s takes no value", name)
		}
		if isSwitch {
			continue
		}
		if seen[name] && name != "expiry-time" {
			return nil, e, fmt.Errorf("%s is given twice", name)
		}
		seen[name] = true
		if err := e.set(name, strings.TrimSpace(strings.Trim(value, `"`))); err != nil {
			return nil, e, err
		}
	}
	if e.principals != nil && !e.authority {
		return nil, e, errors.New("principals needs cert-authority")
	}
	if e.needsPIN && !e.authority && isFIDO(key) {
		return nil, e, errCannotVerify
	}
	return key, e, nil
}

// setSwitch applies an option that has no value, and reports false for any other. As in sshd, the last of two
// opposites counts.
func (e *entry) setSwitch(option string) bool {
	switch option {
	case "cert-authority":
		e.authority = true
	case "no-touch-required", "touch-required":
		e.noTouch = option == "no-touch-required"
	case "verify-required", "no-verify-required":
		e.needsPIN = option == "verify-required"
	default:
		return false
	}
	return true
}

func (e *entry) set(option, value string) (err error) {
	switch option {
	case "principals":
		e.principals = splitCommas(value)
	case "from":
		e.from, err = parseSources(value)
	case "expiry-time":
		var expires time.Time
		expires, err = parseExpiry(value)
		e.expires = clock.Sooner(e.expires, expires)
	case "name":
		e.name, err = account.CheckName(value)
	default:
		err = fmt.Errorf("the arcade has no option %s", refusal.Quote(option))
	}
	return err
}

// parseExpiry reads YYYYMMDD[HHMM[SS]] in the server's time zone, or with a Z after it in UTC.
func parseExpiry(value string) (time.Time, error) {
	zone := time.Local
	digits := strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(value), "Z"), "UTC")
	if len(digits) < len(value) {
		zone = time.UTC
	}
	for _, layout := range []string{"20060102", "200601021504", "20060102150405"} {
		if t, err := time.ParseInLocation(layout, digits, zone); err == nil && t.Unix() > 0 {
			return t, nil
		}
	}
	return time.Time{}, fmt.Errorf("expiry-time must be YYYYMMDD or YYYYMMDDHHMM[SS], not %s", refusal.Quote(value))
}

func splitCommas(value string) []string {
	items := strings.Split(value, ",")
	for i := range items {
		items[i] = strings.TrimSpace(items[i])
	}
	return items
}
