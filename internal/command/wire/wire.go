// Package wire holds the types of the public JSON that replies and events share, each built for one caller from the
// arcade's own state. A release may add fields to them, but never removes or renames one. The names of the types
// are public too, as the names of schemas in the OpenAPI description.
package wire

import (
	"encoding/json"
	"io"
	"time"

	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/code"
	"arcade/internal/table"
	"arcade/lobby"
)

// NewEncoder returns an encoder that writes one value a line, and leaves <, > and & unescaped.
func NewEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder
}

// Person is someone who is online.
type Person struct {
	Name    string     `json:"name"`
	Kind    table.Kind `json:"kind"`
	Program bool       `json:"program,omitempty"`
}

// NewPerson describes a player.
func NewPerson(p account.Player) Person {
	return Person{Name: p.Name, Kind: table.KindOf(p), Program: p.Program}
}

// NewPeople describes some players. The list is never nil.
func NewPeople(players []account.Player) []Person {
	people := make([]Person, len(players))
	for i, player := range players {
		people[i] = NewPerson(player)
	}
	return people
}

// Link is a step in adding a key to an account: either the link code, or the key that has asked to join with it.
type Link struct {
	Code        code.Code `json:"code,omitempty"`
	Account     string    `json:"account,omitempty"`
	Fingerprint string    `json:"fingerprint,omitempty"`
}

// Line is a line of chat. The arcade's own lines have no name.
type Line struct {
	Name    string    `json:"name"`
	Text    string    `json:"text"`
	At      time.Time `json:"at"`
	Program bool      `json:"program,omitempty"`
}

// newChat describes lines of chat, leaving out those of players whom the visitor has muted.
func newChat(v *lobby.Visit, said []chat.Line) []Line {
	lines := []Line{}
	for _, line := range v.Chat.Unmuted(said) {
		lines = append(lines, Line{Name: line.From.Name, Text: line.Text, At: line.At.UTC(), Program: line.From.Program})
	}
	return lines
}
