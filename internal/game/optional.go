package game

import (
	"math/rand/v2"
	"time"
)

// What only some games have. A table asks for each by type assertion.

// Random is a State in which Chance is sometimes to act.
type Random interface {
	// Roll draws Chance's move. It fails with a refusal if the resources allows none.
	Roll(rng *rand.Rand) (Move, error)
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

// Hosted is a State whose resources the table's host may change at any time, by a move of the Host seat.
type Hosted interface {
	// ForHost reports whether typed text is meant as such a move. Check reads it.
	ForHost(typed string) bool
	// Fair reports whether the resources has been fair throughout, as a leaderboard requires.
	Fair() bool
}

// Secretive is a Game that hides things until it is over.
type Secretive interface {
	// Reveal is a player's move as a viewer may see it, or false if they see nothing of it.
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
	// WithSymbols returns options that give each seat its symbol, or refuses one that is unfit or not distinct.
	WithSymbols(o Options, symbols []string) (Options, error)
	// SymbolName is what to call a symbol: itself, unless it stands for something else on the board.
	SymbolName(o Options, symbol string) string
}

// Exporter is a Game with a file format of its own.
type Exporter interface {
	Export(r Record) (string, error)
}

// Record is a game as it is exported.
type Record struct {
	Site    string
	Date    time.Time
	Rated   bool
	Names   []string // by seat
	Options Options
	Moves   []Move
	Outcome *Outcome // nil while the game goes on
}
