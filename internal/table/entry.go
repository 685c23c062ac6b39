package table

import (
	"time"

	"arcade/internal/code"
	"arcade/internal/game"
)

// MaxEntries limits the length of a log. Beyond it, a table refuses moves and offers, but its game can still be ended.
const MaxEntries = 100_000

// Entry is one record in a table's log. It is stored as JSON, so its field names and values never change.
type Entry struct {
	Seq int       `json:"-"`
	At  time.Time `json:"-"`

	Kind EntryKind `json:"kind"`
	Seat game.Seat `json:"seat,omitempty"`

	Setup   *Setup        `json:"setup,omitempty"`
	Seats   []Occupant    `json:"seats,omitempty"`
	Options game.Options  `json:"options,omitempty"`
	Move    game.Move     `json:"move,omitempty"`
	Offer   OfferKind     `json:"offer,omitempty"`
	Reason  game.Reason   `json:"reason,omitempty"`
	Outcome *game.Outcome `json:"outcome,omitempty"`
	Next    code.Code     `json:"next,omitempty"`
	Rename  *Rename       `json:"rename,omitempty"`
}

// EntryKind says what an entry records, and so which of its fields are set.
type EntryKind string

const (
	entryOpen    EntryKind = "open"    // Setup
	entrySit     EntryKind = "sit"     // Seats and Options once Seat is taken or given up
	entryStart   EntryKind = "start"   // Seats in playing order, and Options
	entryOpening EntryKind = "opening" // Seat's Move, from the opening in the table's terms
	entryMove    EntryKind = "move"    // Seat's Move; Chance and Host are seats too
	entryOffer   EntryKind = "offer"   // Seat makes or accepts an Offer
	entryDecline EntryKind = "decline" // Seat
	entryUndo    EntryKind = "undo"    // back to before Seat's last move; after an end, it retracts the result
	entryPause   EntryKind = "pause"
	entryResume  EntryKind = "resume"  // Seat
	entryRetire  EntryKind = "retire"  // Seat leaves the game for a Reason
	entryEnd     EntryKind = "end"     // Outcome
	entryRematch EntryKind = "rematch" // Next
	entryRename  EntryKind = "rename"  // Rename

	entryLongOpening EntryKind = "long_opening" // every move of the opening in the table's terms
)
