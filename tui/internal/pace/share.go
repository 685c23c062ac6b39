package pace

import (
	"image"
	"time"

	"arcade/internal/account"
	"arcade/internal/limit"
)

const (
	// cellsPerSecond is how much all of one player's screens may draw. It is over 60 frames a second at 200×60.
	cellsPerSecond = 1_000_000
	// cellBurst is how much they may draw at once, which is several seconds of motion in the largest window.
	cellBurst = 10_000_000
)

// Shares limits how much each player's screens draw together, so that nobody can take the cores by pressing keys in
// many huge windows, or by resizing them. A screen that is over its share shows its next frame late, and loses no key.
type Shares struct{ cells *limit.PerKey[account.ID] }

// NewShares returns a full share for every player.
func NewShares() Shares { return Shares{limit.NewPerKey[account.ID](cellsPerSecond, cellBurst)} }

// Spend counts a frame of some size against a player's share.
func (s Shares) Spend(id account.ID, size image.Point) { s.cells.Charge(id, size.X*size.Y) }

// Delay is how long a player's next frame must wait.
func (s Shares) Delay(id account.ID) time.Duration { return s.cells.Delay(id) }
