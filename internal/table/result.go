package table

import (
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/game"
)

// A game that is resigned or agreed drawn is too short to raise a rating if it has had under minMovesEach for each
// seat, or under quickMovesEach in less than quickGame.
const (
	minMovesEach, quickMovesEach = 2, 5
	quickGame                    = 10 * time.Second
)

// Result is a finished game as leaderboards see it.
type Result struct {
	Luck    bool // a game of luck, whose win counts but changes no rating
	Players []account.ID
	Places  []int // 0 for a winner, 1 for one who stayed to the end, 2 for one who left
	// TooShort says that the game may lower a standing, but raises none. Otherwise a player could feed their rating with
	// the resignations of other keys.
	TooShort bool
}

// result is the finished game as leaderboards count it, or nil if they don't.
func (d *draft) result() *Result {
	if !d.Terms.Rated || d.Outcome.Reason == game.Aborted || slices.ContainsFunc(d.Seats, d.yetToTurnUp) {
		return nil
	}
	if hosted, ok := d.state.(game.Hosted); ok && !hosted.Fair() {
		return nil
	}
	result := &Result{Luck: d.Game.Info().Luck, TooShort: d.isTooShort()}
	for i, seat := range d.Seats {
		place := 1
		if slices.Contains(d.Outcome.Winners, game.Seat(i)) {
			place = 0
		} else if seat.Out != "" && !d.drew(game.Seat(i)) {
			place = 2
		}
		result.Players = append(result.Players, seat.Player)
		result.Places = append(result.Places, place)
	}
	return result
}

func (d *draft) isTooShort() bool {
	if reason := d.Outcome.Reason; reason != game.Resigned && reason != game.Agreement {
		return false
	}
	moves := 0
	for _, step := range d.steps {
		if step.byPlayer() {
			moves++
		}
	}
	each := moves / len(d.Seats)
	return each < minMovesEach || each < quickMovesEach && d.played < quickGame
}
