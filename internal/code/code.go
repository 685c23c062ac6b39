// Package code makes and reads the short codes that people pass to each other.
package code

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"math/big"
	"strings"
)

// Length is the number of characters in a code.
const Length = 8

// alphabet leaves out 0, 1, B, I, L, O, S and Z, which look like others.
const alphabet = "23456789ACDEFGHJKMNPQRTUVWXY"

// Code identifies a table, a tournament, an invitation or a request to link a key.
type Code string

// New returns a code that can't be guessed.
func New() Code {
	chars := make([]byte, Length)
	for i := range chars {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(alphabet)))) // Reading from rand.Reader never fails.
		chars[i] = alphabet[n.Int64()]
	}
	return Code(chars)
}

// Normalize turns what someone typed, in any letter case and with stray spaces, into a Code. It checks nothing.
func Normalize(typed string) Code {
	return Code(strings.ToUpper(strings.Join(strings.Fields(typed), "")))
}

// Hash is how a code, a token or any other secret is stored.
func Hash[Secret ~string](secret Secret) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}
