// Package account says who a player is: their name, keys and settings.
package account

import (
	"crypto/rand"
	"time"

	"arcade/internal/code"
)

// ID identifies an account or a guest for ever. It is shown only to admins, for an account that has been erased.
type ID string

// Player is a person at the arcade.
type Player struct {
	ID      ID     `json:"id"`
	Name    string `json:"name"`
	Guest   bool   `json:"guest,omitempty"`
	Program bool   `json:"program,omitempty"` // the account has declared that it is one
}

// FormerName stands for an erased account in its games. It has a space, so nobody can take it.
const FormerName = "former player"

// Label is the name with which a player is shown.
func (p Player) Label() string { return Label(p.Name, p.Program) }

// Label marks a program's name, in a way that no name can imitate.
func Label(name string, program bool) string {
	if program {
		return name + " [program]"
	}
	return name
}

// NewID returns the ID of a new account.
func NewID() ID { return ID(rand.Text()) }

// Key is an SSH public key that opens an account.
type Key struct {
	Fingerprint string    `json:"fingerprint"`
	Type        string    `json:"type"`
	Added       time.Time `json:"added"`
	InUse       bool      `json:"in_use"` // whether the asking connection uses this key
	Blob        []byte    `json:"-"`      // the key or certificate as presented, in SSH's wire format
}

// BrowserKey is the Type of the key that a browser keeps in a cookie.
const BrowserKey = "browser"

// MaxKeys is the most keys that one account may have.
const MaxKeys = 20

// Secret identifies a guest, so that they can return to their seats from a new connection.
type Secret string

const guestPrefix = "guest-"

// NewSecret returns the secret of a new guest.
func NewSecret() Secret { return Secret(rand.Text()[:20]) }

// ReadSecret takes a secret in any letter case and with stray spaces.
func ReadSecret(typed string) Secret { return Secret(code.Normalize(typed)) }

// Guest returns the guest who holds this secret. Their ID is its hash, so the secret itself is never stored.
func (s Secret) Guest() Player {
	id := ID(code.Hash(s))
	return Player{ID: id, Name: NameFromID(id), Guest: true}
}

// NameFromID is what to call someone who has no account: a guest by their name, and an erased account by its id.
func NameFromID(id ID) string {
	if len(id) == len(code.Hash("")) {
		return guestPrefix + string(id[:6])
	}
	return string(id)
}

// MaxTokens is the most tokens that one account may have.
const MaxTokens = 100

// Token describes a token for HTTP without its secret, which is shown once and stored only as a hash.
type Token struct {
	ID      code.Code `json:"id"`
	Key     string    `json:"key"` // the fingerprint of the key that made it
	Created time.Time `json:"created"`
}

// NewToken returns a token and its id. The token contains the id, so that its owner can tell which one to revoke.
func NewToken() (token string, id code.Code) {
	id = code.New()
	return "arcade_" + string(id) + "_" + rand.Text(), id
}
