package command

import (
	"encoding/json"
	"time"

	"arcade/internal/account"
	"arcade/internal/admin"
	"arcade/internal/chat"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/lobby"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/tournament"
)

// Reply answers a request. It holds an Error, or the field that its command's Answer names.
type Reply struct {
	ID    json.RawMessage `json:"id,omitempty"`
	OK    bool            `json:"ok"`
	Error *refusal.Error  `json:"error,omitempty"`

	Table  *Table         `json:"table,omitempty"`
	Secret account.Secret `json:"secret,omitempty"` // beside Table too, for a guest who has just sat down
	Move   game.Move      `json:"move,omitempty"`
	Export string         `json:"export,omitempty"`
	Help   string         `json:"help,omitempty"`

	Games   []Game             `json:"games,omitzero"`
	Tables  []Table            `json:"tables,omitzero"`
	Turns   []Table            `json:"turns,omitzero"`
	History []Table            `json:"history,omitzero"`
	Who     []Person           `json:"who,omitzero"`
	Top     []account.Standing `json:"top,omitzero"`
	Profile *account.Profile   `json:"profile,omitempty"`
	Lobby   *Lobby             `json:"lobby,omitempty"`

	Following   string               `json:"following,omitempty"` // the player whom watch follows, beside any Table of theirs
	Tournament  *Tournament          `json:"tournament,omitempty"`
	Tournaments []tournament.Summary `json:"tournaments,omitzero"`

	Whoami   *Person           `json:"whoami,omitempty"`
	Name     string            `json:"name,omitempty"`
	Settings *account.Settings `json:"settings,omitempty"`
	Muted    []string          `json:"muted,omitzero"`
	Keys     []account.Key     `json:"keys,omitzero"`
	Link     *Link             `json:"link,omitempty"`
	Token    string            `json:"token,omitempty"`
	Tokens   []account.Token   `json:"tokens,omitzero"`

	Done        string               `json:"done,omitempty"` // what an admin's act did
	Invitation  *admin.Invited       `json:"invitation,omitempty"`
	Invitations []account.Invitation `json:"invitations,omitzero"`
	Members     []admin.Member       `json:"members,omitzero"`

	lastStep int // of the game that Table replays
}

// Person is someone who is here.
type Person struct {
	Name string     `json:"name"`
	Kind table.Kind `json:"kind"`
}

func personOf(p account.Player) Person { return Person{Name: p.Name, Kind: table.KindOf(p)} }

func peopleOf(players []account.Player) []Person {
	people := make([]Person, len(players))
	for i, player := range players {
		people[i] = personOf(player)
	}
	return people
}

// Link is a step in adding a key to an account: the code, or the key that has asked with it.
type Link struct {
	Code        code.Code `json:"code,omitempty"`
	Account     string    `json:"account,omitempty"`
	Fingerprint string    `json:"fingerprint,omitempty"`
}

// Line is a line of chat. The arcade's own lines have no name.
type Line struct {
	Name string    `json:"name"`
	Text string    `json:"text"`
	At   time.Time `json:"at"`
}

func linesFor(v *lobby.Visit, said []chat.Line) []Line {
	lines := []Line{}
	for _, line := range v.Heard(said) {
		lines = append(lines, Line{Name: line.From.Name, Text: line.Text, At: line.At.UTC()})
	}
	return lines
}
