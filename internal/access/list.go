// Package access reads the authorized_keys files that say who gets in, and keeps them up to date.
package access

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"arcade/internal/account"
	"arcade/internal/clock"
)

// tidy undoes what other systems' line endings, and a copy from a web page, do to a file.
var tidy = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\ufeff", "")

// List is the good lines of one file. The zero List has nobody on it.
type List struct {
	lines map[string][]line // by the fingerprint of the key or authority
	names map[string]bool   // what the names in name="..." look like
}

// Visitor is someone to look for on a list.
type Visitor struct {
	Key  ssh.PublicKey // or certificate, as it was presented
	User string
	From netip.Addr
	// Proved is when they proved that they hold the key; a certificate need not outlast that.
	// It is zero for a token, whose certificate must be good for as long as it is used.
	Proved time.Time
}

// Grant is what a list gives a visitor.
type Grant struct {
	By    string    // the fingerprint on the line: of their key, or of its authority
	Names []string  // any of which may pick the account, the likeliest first
	Until time.Time // zero for ever
}

// Fault is a line that has been left out.
type Fault struct {
	Line int
	Err  error
}

// Parse reads an authorized_keys file. A bad line spoils no other.
func Parse(file []byte) (List, []Fault) {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file) // whatever can't be decoded makes a bad line
	list := List{lines: map[string][]line{}, names: map[string]bool{}}
	var faults []Fault
	for i, typed := range strings.Split(tidy.Replace(string(text)), "\n") {
		if typed = strings.TrimSpace(typed); typed == "" || typed[0] == '#' {
			continue
		}
		if key, l, err := parseLine(typed); err != nil {
			faults = append(faults, Fault{Line: i + 1, Err: err})
		} else {
			list.add(key, l)
		}
	}
	return list, faults
}

func (list List) add(key ssh.PublicKey, l line) {
	l.fingerprint = ssh.FingerprintSHA256(key)
	list.lines[l.fingerprint] = append(list.lines[l.fingerprint], l)
	if l.name != "" {
		looks, _ := account.Skeletons(l.name)
		list.names[looks] = true
	}
}

// Len counts the keys and authorities.
func (list List) Len() int { return len(list.lines) }

// Has reports whether a key or an authority is listed, on whatever terms.
func (list List) Has(fingerprint string) bool { return len(list.lines[fingerprint]) > 0 }

// Reserves reports whether a line's name="..." is this name, or could pass for it.
func (list List) Reserves(name string) bool {
	if len(list.names) == 0 {
		return false
	}
	looks, _ := account.Skeletons(name)
	return list.names[looks]
}

// errNotListed says that no line is about the visitor's key.
var errNotListed = errors.New("the key is not listed")

// Admit finds the first line that lets a visitor in. Failing that, it says why the last line about their key did not.
func (list List) Admit(v Visitor) (Grant, error) {
	var candidates []line
	key := v.Key
	if certificate, ok := key.(*ssh.Certificate); ok {
		key, candidates = certificate.Key, list.about(certificate.SignatureKey, true)
	}
	why := errNotListed
	for _, l := range append(candidates, list.about(key, false)...) {
		grant, err := l.admit(v)
		if err == nil {
			return grant, nil
		}
		why = err
	}
	return Grant{}, why
}

func (list List) about(key ssh.PublicKey, authority bool) (found []line) {
	for _, l := range list.lines[ssh.FingerprintSHA256(key)] {
		if l.authority == authority {
			found = append(found, l)
		}
	}
	return found
}

func (l line) admit(v Visitor) (grant Grant, err error) {
	switch {
	case !l.expires.IsZero() && !time.Now().Before(l.expires):
		return grant, fmt.Errorf("its place on the list ran out on %s", l.expires.UTC().Format("2006-01-02 15:04 MST"))
	case !l.from.admit(v.From):
		return grant, fmt.Errorf("it is not listed for your address, %s", v.From)
	case l.authority:
		grant, err = l.checkCertificate(v.Key.(*ssh.Certificate), v)
	}
	if l.name != "" {
		grant.Names = []string{l.name}
	}
	grant.By, grant.Until = l.fingerprint, clock.Sooner(grant.Until, l.expires)
	return grant, err
}
