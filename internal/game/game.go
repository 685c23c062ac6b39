// Package game is the contract between a game's rules and the rest of the arcade.
// Rules know no clock, socket, colour or database.
package game

import (
	"fmt"

	"arcade/internal/refusal"
)

// Seat is a place at a table, counted from 0.
type Seat int

// Seats that no player takes.
const (
	Chance  Seat = -1 // rolls dice, deals tiles and ends rounds
	Watcher Seat = -2 // sees only what is public
	Host    Seat = -3 // changes the game's equipment, such as its die: see Hosted
)

// Move is a move in its canonical spelling. Logs store it, so a spelling never changes its meaning.
type Move string

// Game is a set of rules, or a preset of one.
type Game interface {
	// Info describes the game. It is called for every move and frame, so it returns shared slices, which must not be
	// changed.
	Info() Info
	// Start sets up a game for a number of seats within Info's range, from options that Resolve has filled in.
	// It refuses options that don't go together. Replay calls it too, so it is quick and deterministic.
	Start(seats int, o Options) (State, error)
}

// Info describes a game to lists, forms and help.
type Info struct {
	ID      string // lower case: the SSH command for a quick match
	Title   string
	Summary string   // one short sentence
	Rules   []string // how to play, a paragraph each
	Moves   string   // how a move is typed, such as "a column from 1, like 4"
	Minutes int      // how long a usual game takes
	// MoveNoun goes before a caption's Short in a sentence, where that alone would be unclear: "column" for "4".
	MoveNoun string

	MinSeats, MaxSeats int
	Sides              []string // what the seats are called, where the game has names for them
	Options            []Option
	QuickClock         string // the clock of a quick match, as the clock option spells it

	Random       bool // the game has dice or a deal, so it allows no opening moves or take-backs
	Luck         bool // players decide nothing, so the leaderboard counts wins instead of ratings
	Simultaneous bool // everyone acts at once, so moves are never stale and can't be listed
	Engine       bool // an outside engine can take a seat
}

// State is one moment of a game. It never changes, and any number of goroutines may use it at once.
type State interface {
	// ToAct lists who may move: one seat, several at once, or Chance alone. It is empty once the game is over.
	ToAct() []Seat
	// Check reads what a seat that is to act has typed, and returns the canonical move or the refusal.
	// To read a premove it is also called for a seat whose turn has yet to come, and must then not panic.
	Check(seat Seat, typed string) (Move, error)
	// Apply returns the state after a move. It does not check the move, which comes from Check, Roll or the log.
	Apply(seat Seat, move Move) State
	// Legal lists the moves of a seat that is to act. A simultaneous game may list only some.
	Legal(seat Seat) []Move
	// View is all that this seat, or a Watcher, may see.
	View(seat Seat) View
	// Caption describes the move that led to this state.
	Caption() Caption
	// Outcome reports how the rules have ended the game, if they have.
	Outcome() (Outcome, bool)
}

// View is a game's own struct, which marshals to the API's "view". Boards and bots get nothing else.
type View interface {
	// Lines describes the position in plain text. A view that draws a grid here is also a Diagram.
	Lines(names Names) []string
}

// Caption describes a move for people to read. Everyone sees it, so it must hold no secret. A move that is not worth
// showing has the zero Caption.
type Caption struct {
	By    Seat   // the seat that it is about: for a die, the one that rolled it
	Short string // for the move list: "Nf3"
	// Words follows the player's name, as in "moves a knight to f3".
	// If By is Chance, it is a whole sentence with no full stop.
	Words string
}

// Players says how many can play: "2 players" or "2-8 players".
func (i Info) Players() string {
	if i.MinSeats == i.MaxSeats {
		return fmt.Sprintf("%d players", i.MinSeats)
	}
	return fmt.Sprintf("%d-%d players", i.MinSeats, i.MaxSeats)
}

// Unreadable refuses text that can't be parsed as a move.
func Unreadable(format string, args ...any) error {
	return refusal.New(refusal.BadMove, format, args...)
}

// Illegal refuses a move that can be read but not played.
func Illegal(format string, args ...any) error {
	return refusal.New(refusal.IllegalMove, format, args...)
}

// BadOption refuses an option's name or value.
func BadOption(format string, args ...any) error {
	return refusal.New(refusal.BadOption, format, args...)
}
