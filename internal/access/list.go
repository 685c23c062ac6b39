// Package access reads the authorized_keys files that say who gets in, and keeps them up to date.
package access

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"golang.org/x/crypto/ssh"

	"arcade/internal/account"
	"arcade/internal/clock"
	"arcade/internal/textfile"
)

// List holds the valid lines of one file. The zero List lists nobody.
type List struct {
	entries map[string][]entry // by the fingerprint of the key or authority
	named   map[string][]entry // by the folded name that they give
	names   map[string]bool    // the skeletons of the names given with name="..."
}

// Visitor is someone to look for on a list.
type Visitor struct {
	Key  ssh.PublicKey // or certificate, as it was presented
	User string
	From netip.Addr
	// Proved is when the visitor proved that they hold the key. A certificate only has to be valid at that moment.
	// Proved is zero for a token, whose certificate must stay valid for as long as the token is used.
	Proved time.Time
}

// Grant is what a list gives a visitor.
type Grant struct {
	By      string    // the fingerprint on the line: of their key, or of its authority
	Names   []string  // names that may identify the account, the likeliest first
	Until   time.Time // when the grant expires, or zero if it never does
	NoTouch bool      // whether a FIDO key may sign without a touch
}

// LineError says why a line of the file was left out, wholly or in part.
type LineError struct {
	Line   int
	Err    error
	Partly bool // the line's first key counts
}

// Parse reads an authorized_keys file. It skips and reports each invalid line, and keeps the others.
func Parse(file []byte) (List, []LineError) {
	list := List{entries: map[string][]entry{}, named: map[string][]entry{}, names: map[string]bool{}}
	var lineErrors []LineError
	for i, typed := range textfile.Lines(file) {
		if keyJoinedToAWord.MatchString(typed) {
			lineErrors = append(lineErrors, LineError{Line: i + 1, Err: errKeyInComment})
		}
		if typed == "" || typed[0] == '#' {
			continue
		}
		key, e, err := parseEntry(typed)
		if err != nil {
			lineErrors = append(lineErrors, LineError{Line: i + 1, Err: err})
			continue
		}
		if e.hidesKey {
			// As in sshd, only the first key counts. There is no telling where the second's restrictions begin.
			lineErrors = append(lineErrors, LineError{Line: i + 1, Err: errSecondKey, Partly: true})
		}
		list.add(key, e)
	}
	return list, lineErrors
}

func (list List) add(key ssh.PublicKey, e entry) {
	e.fingerprint = ssh.FingerprintSHA256(key)
	list.entries[e.fingerprint] = append(list.entries[e.fingerprint], e)
	if e.name != "" {
		skeleton, _ := account.Skeletons(e.name)
		list.names[skeleton] = true
		list.named[account.Fold(e.name)] = append(list.named[account.Fold(e.name)], e)
	}
}

// Len counts the keys and authorities.
func (list List) Len() int { return len(list.entries) }

// Has reports whether a key or an authority is listed, whatever restrictions its line has.
func (list List) Has(fingerprint string) bool { return len(list.entries[fingerprint]) > 0 }

// Reserves reports whether a line's name="..." is this name, or could pass for it.
func (list List) Reserves(name string) bool {
	if len(list.names) == 0 {
		return false
	}
	skeleton, _ := account.Skeletons(name)
	return list.names[skeleton]
}

// errNotListed says that no line is about the visitor's key.
var errNotListed = errors.New("the key is not listed")

// Admit returns the grant of the first entry that lets a visitor in. If none does, the error says why the last entry
// for their key refused them.
func (list List) Admit(v Visitor) (Grant, error) {
	var candidates []entry
	key := v.Key
	if certificate, ok := key.(*ssh.Certificate); ok {
		key, candidates = certificate.Key, list.entriesFor(certificate.SignatureKey, true)
	}
	why := errNotListed
	for _, e := range append(candidates, list.entriesFor(key, false)...) {
		grant, err := e.admit(v)
		if err == nil {
			return grant, nil
		}
		why = err
	}
	return Grant{}, why
}

// Vouch reports whether a line for one of some keys or folded names would let its own key in from an address, and until
// when. An authority's line vouches for nobody, since it says nothing of any one person.
func (list List) Vouch(fingerprints, names []string, from netip.Addr) (until time.Time, vouched bool) {
	var candidates []entry
	for _, fingerprint := range fingerprints {
		candidates = append(candidates, list.entries[fingerprint]...)
	}
	for _, name := range names {
		candidates = append(candidates, list.named[name]...)
	}
	for _, e := range candidates {
		if e.authority {
			continue
		}
		if grant, err := e.admit(Visitor{From: from}); err == nil {
			return grant.Until, true
		}
	}
	return time.Time{}, false
}

// InForce reports whether a key, an authority or a folded name has a line that has not expired.
func (list List) InForce(fingerprintOrName string) bool {
	inForce := func(e entry) bool { return e.expires.IsZero() || time.Now().Before(e.expires) }
	return slices.ContainsFunc(list.entries[fingerprintOrName], inForce) ||
		slices.ContainsFunc(list.named[fingerprintOrName], inForce)
}

func (list List) entriesFor(key ssh.PublicKey, authority bool) (found []entry) {
	for _, e := range list.entries[ssh.FingerprintSHA256(key)] {
		if e.authority == authority {
			found = append(found, e)
		}
	}
	return found
}

func (e entry) admit(v Visitor) (grant Grant, err error) {
	switch {
	case !e.expires.IsZero() && !time.Now().Before(e.expires):
		return grant, fmt.Errorf("its place on the list ran out on %s", e.expires.UTC().Format("2006-01-02 15:04 MST"))
	case !e.from.admit(v.From):
		return grant, fmt.Errorf("it is not listed for your address, %s", v.From)
	case e.authority:
		grant, err = e.checkCertificate(v.Key.(*ssh.Certificate), v)
	default:
		grant.NoTouch = e.noTouch
	}
	if e.name != "" {
		grant.Names = []string{e.name}
	}
	grant.By, grant.Until = e.fingerprint, clock.Sooner(grant.Until, e.expires)
	return grant, err
}

// KeyOf describes a key as it was presented. A certificate gets the fingerprint of the key inside it, so that a
// renewed certificate opens the same account.
func KeyOf(presented ssh.PublicKey) account.Key {
	key := presented
	if certificate, ok := presented.(*ssh.Certificate); ok {
		key = certificate.Key
	}
	return account.Key{Fingerprint: ssh.FingerprintSHA256(key), Type: key.Type(), Blob: presented.Marshal()}
}
