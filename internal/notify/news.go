// Package notify has the events that a visitor is told of, and delivers them on any node.
//
// News is what one connection reads, from its Inbox. The services put it there. A Hub carries the events from which
// the services on other nodes do the same. Events are types, never sentences: package wording spells them.
package notify

import (
	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/clock"
	"arcade/internal/code"
	"arcade/internal/table"
	"arcade/internal/tournament"
)

// News is all that has happened since a visitor last looked. Of each thing it holds only the newest state.
type News struct {
	Tables         []*table.Snapshot // those that the visitor watches
	Redirects      []Redirect
	TableAlerts    []TableAlert
	SeekAlerts     []SeekAlert
	Tournaments    []*tournament.Tournament // those that the visitor hosts, has entered or watches
	Overview       *Overview                // only while the visitor browses the lobby
	AccountChanged bool                     // their name, settings or mutes have changed, or a key asks to be linked
	AdminMute      *AdminMute               // an admin has muted them, or lifted the mute
	Announcements  []string                 // what admins have typed for everyone
	Outages        []Outage
}

// Topic says who else is being told the same news, so that a front end can tell what is urgent.
type Topic int

// The topics.
const (
	PersonalTopic Topic = iota // anything that is meant for this visitor
	TableTopic                 // a table that they watch
	OverviewTopic              // the lobby's lists and chat
)

// Overview is the lobby as everyone sees it. It never changes, and all who browse share it.
type Overview struct {
	Online      int
	People      []account.Player     // the latest to arrive, sorted by name
	Tables      []table.Summary      // the public ones that wait, and then those being played
	Seeking     map[string]int       // how many wait for a quick match, by game
	Seeks       []Seek               // those that have waited longest
	Chat        []chat.Line          // including the lines of people whom the reader has muted
	Tournaments []tournament.Summary // the public ones that are on, and then those that finished in the last day
}

// Seek is someone's wait for a quick match.
type Seek struct {
	ID    string
	Game  string
	Clock clock.Control
	Seat  table.Occupant // who waits
}

// SeekAlert tells of someone else's new seek on a quiet arcade, or that such a seek has ended.
type SeekAlert struct {
	Seek  Seek
	Ended bool
}

// RedirectReason is why a visitor should go to a table.
type RedirectReason int

// The reasons for a redirect.
const (
	QuickMatch     RedirectReason = iota // their seek has been matched
	Rematch                              // it follows a table that they were at
	TournamentGame                       // it is their next game in a tournament
	FollowedPlayer                       // a player whom they follow is there
)

// Redirect is a table to which the visitor should go, and which they now watch.
type Redirect struct {
	Reason   RedirectReason
	Table    *table.Snapshot
	Previous code.Code // for a Rematch, the table that it follows
	Pairing  Pairing   // for a TournamentGame
}

// Pairing is a player's place in the current round of a tournament.
type Pairing struct {
	Tournament *tournament.Tournament
	Seed       tournament.Seed
}

// TableAlert is a change at one of the visitor's own tables, which they are not watching.
type TableAlert struct {
	Table *table.Snapshot // as it is now
	Alert Alert           // zero unless the change needs their attention
	// SilentChallenge marks a new challenge that has no alert, because its host has sent this player too many.
	// A program is still told of it.
	SilentChallenge bool
}

// Alert is why a table needs a player's attention.
type Alert struct {
	Kind   AlertKind
	Player account.ID
	Table  *table.Snapshot // as it was when the alert arose
}

// AlertKind is what has happened at a table. The values are sent between nodes.
type AlertKind string

// The kinds of alert.
const (
	NoAlert     AlertKind = ""
	Challenged  AlertKind = "challenged"
	GameStarted AlertKind = "started"
	YourTurn    AlertKind = "turn"
	OfferMade   AlertKind = "offer"
	GameEnded   AlertKind = "ended"
)

// Dependency is something without which the arcade can't work.
type Dependency string

// The dependencies.
const (
	Database Dependency = "database"
	Bus      Dependency = "bus"
	Process  Dependency = "process" // the arcade itself, whose outage can be told only once it is over
)

// Outage says that a dependency is down, or is back.
type Outage struct {
	Of   Dependency
	Over bool
}
