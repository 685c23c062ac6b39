package game

import (
	"iter"
	"math/rand/v2"
	"time"
)

// The interfaces in this file are optional. A table finds out by type assertion which of them a game implements.

// Random is a State in which Chance is sometimes to act.
type Random interface {
	// Roll draws Chance's move. It returns a refusal if none is possible, as when a word list allows no deal.
	Roll(rng *rand.Rand) (Move, error)
}

// Dealer is a Game for one whose luck can be settled beforehand, so that everyone can be given the same game as a
// daily.
type Dealer interface {
	// Deal returns the options of a game that can be won. It returns a refusal if it finds none.
	Deal(rng *rand.Rand) (Options, error)
}

// Retirable is a State that can go on without a player. Every game for three or more is one.
type Retirable interface {
	// Retire takes a seat out of the game. At least two remain.
	Retire(seat Seat) State
}

// Claimable is a State in which the rules sometimes let a player claim a draw.
type Claimable interface {
	Claim() (Reason, bool)
}

// Winnable is a State in which a seat may have no way left to win, so that its opponent's time-out is a draw.
type Winnable interface {
	CanWin(seat Seat) bool
}

// Rounds is a State played in timed rounds.
type Rounds interface {
	// Round numbers the round in play and says how long it may last.
	Round() (number int, limit time.Duration)
	// Lapse is Chance's move when a round has lasted that long.
	Lapse() Move
}

// Hosted is a State whose equipment, such as its die, the table's host may change at any time by a move of the Host
// seat.
type Hosted interface {
	// ForHost reports whether typed text is meant as a move of the Host seat. Check then parses it.
	ForHost(typed string) bool
	// Fair reports whether the equipment has been fair for the whole game, as a leaderboard requires.
	Fair() bool
}

// Secretive is a Game whose moves or options hold secrets until it is over.
type Secretive interface {
	// Reveal returns as much of a move as a viewer may see. It reports false if they may see none of it.
	Reveal(viewer, mover Seat, move Move) (Move, bool)
	// PublicOptions are the options with their secrets taken out.
	PublicOptions(o Options) Options
}

// Concealing is a State whose views hide things until the game is over.
type Concealing interface {
	// Revealed is the same state with views that hide nothing, for when the table has ended the game.
	Revealed() State
}

// Symbolic is a Game in which players choose the symbols that they play with.
type Symbolic interface {
	// Symbols lists each seat's symbol.
	Symbols(seats int, o Options) []string
	// WithSymbols returns options that give each seat its symbol. It refuses a symbol that can't be shown or looks like
	// another.
	WithSymbols(o Options, symbols []string) (Options, error)
	// SymbolName is the name by which players know a symbol. That is usually the symbol itself, but in Gomoku X is
	// Black.
	SymbolName(o Options, symbol string) string
}

// OpeningBook is a Game whose well-known beginnings have names.
type OpeningBook interface {
	// OpeningOf names a game's opening, if it has a name. Of the course's positions it needs only the first, and it is
	// quick enough to call after each move.
	OpeningOf(course Course) (NamedOpening, bool)
}

// Exporter is a Game with a file format of its own.
type Exporter interface {
	Export(r Record) (string, error)
}

// Importer is an Exporter that reads its format back, as the opening of a new table.
type Importer interface {
	Import(text string) (Opening, error)
}

// Archive is an Exporter that reads whole games from its format, to be kept and looked at.
type Archive interface {
	// Split cuts a file into the texts of its games.
	Split(file string) iter.Seq[string]
	// ReadRecord reads and checks one game of at most maxMoves moves. The record always has an outcome, whose reason is
	// Aborted if the text has no result. With a refusal it returns the moves that it had read, and the message begins
	// with the place of the fault, if that is among them.
	ReadRecord(text string, maxMoves int) (Record, error)
}

// Opening is a written game that has been split into moves, which have yet to be checked.
type Opening struct {
	Settings []Setting // the options that the text names, such as the position to start from
	Moves    []string
	Players  []string // who made each move, if the text says
}
