// Package account says who a player is: their name, keys and settings.
package account

import (
	"crypto/rand"
	"time"

	"arcade/internal/code"
)

// ID identifies an account or a guest for ever. It is never shown.
type ID string

// Player is a person at the arcade.
type Player struct {
	ID    ID     `json:"id"`
	Name  string `json:"name"`
	Guest bool   `json:"guest,omitempty"`
}

// NewID returns the ID of a new account.
func NewID() ID { return ID(rand.Text()) }

// Key is an SSH public key that opens an account.
type Key struct {
	Fingerprint string    `json:"fingerprint"`
	Type        string    `json:"type"`
	Added       time.Time `json:"added"`
	InUse       bool      `json:"in_use"` // by the connection that asks
	Blob        []byte    `json:"-"`      // the key or certificate as the client presented it, in SSH's wire form
}

// MaxKeys is the most keys that one account may have.
const MaxKeys = 20

// Secret is what brings a guest back to their seats.
type Secret string

const guestPrefix = "guest-"

// NewSecret returns the secret of a new guest.
func NewSecret() Secret { return Secret(rand.Text()[:20]) }

// ReadSecret takes a secret in any letter case and with stray spaces.
func ReadSecret(typed string) Secret { return Secret(code.Read(typed)) }

// Guest is the guest who holds this secret. Their ID is its hash, so the secret itself is stored nowhere.
func (s Secret) Guest() Player {
	hash := code.Hash(s)
	return Player{ID: ID(hash), Name: guestPrefix + hash[:6], Guest: true}
}
