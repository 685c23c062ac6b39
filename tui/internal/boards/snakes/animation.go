package snakes

import (
	"time"

	"arcade/internal/game"
	rules "arcade/internal/game/snakes"
	"arcade/tui/internal/board"
)

// These are the lengths of an animation's phases. All of a roll's jumps share jumpsTime, so no animation takes more
// than 1.4 s.
const (
	tumbleTime = 6 * board.Frame
	stepTime   = 2 * board.Frame
	jumpsTime  = 17 * board.Frame
)

// rollAnimation shows one roll: the die tumbles, then the token walks, then it takes any snakes, ladders or
// teleports.
type rollAnimation struct {
	rules.Trip
	board.Motion
}

func animateRoll(trip rules.Trip, scene board.Scene) rollAnimation {
	length := tumbleTime
	if len(trip.Stops) > 0 {
		length += time.Duration(trip.Face) * stepTime
	}
	if len(trip.Stops) > 1 {
		length += jumpsTime
	}
	return rollAnimation{trip, scene.Animate(length)}
}

// tokenPosition is where a token is shown: on a cell, or part of the way along a jump from that cell.
type tokenPosition struct {
	cell     int
	towards  int // the cell at the end of the jump, or 0 if it is not on one
	fraction float64
}

func (d *drawing) tokenPosition(seat game.Seat) tokenPosition {
	roll := d.animations[seat]
	if !roll.Running(d.scene) {
		return tokenPosition{cell: d.view.Positions[seat]}
	}
	walked := roll.elapsed(d.scene) - tumbleTime
	if walked < 0 {
		return tokenPosition{cell: roll.From}
	}
	jumped := walked - time.Duration(roll.Face)*stepTime
	if jumped < 0 {
		return tokenPosition{cell: roll.From + 1 + int(walked/stepTime)}
	}
	jumped *= time.Duration(len(roll.Stops) - 1)
	leg, fraction := jumped/jumpsTime, float64(jumped%jumpsTime)/float64(jumpsTime)
	if d.teleports(roll.Stops[leg]) {
		// A teleport has no path to follow, so the token flickers between its two ends.
		return tokenPosition{cell: roll.Stops[int(leg)+int(fraction*6)%2]}
	}
	eased := fraction * fraction * (3 - 2*fraction)
	return tokenPosition{cell: roll.Stops[leg], towards: roll.Stops[leg+1], fraction: eased}
}

func (roll rollAnimation) elapsed(scene board.Scene) time.Duration {
	return max(scene.Now.Sub(roll.Start), 0)
}

func (d *drawing) teleports(n int) bool {
	for _, jump := range d.view.Jumps {
		if jump.From == n {
			return jump.To == nil
		}
	}
	return false
}

// face returns the number that the die shows, which is 0 before the first roll, and whether it is still tumbling.
func (d *drawing) face() (face int, tumbling bool) {
	if d.view.Trip == nil {
		return 0, false
	}
	roll := d.animations[d.view.Trip.Seat]
	if !roll.Running(d.scene) || roll.elapsed(d.scene) >= tumbleTime {
		return d.view.Trip.Face, false
	}
	turns := [...]int{2, 6, 3, 5, 1, 4} // Each face is next to the one before it on a real die.
	return turns[(roll.Number+int(roll.elapsed(d.scene)/board.Frame))%len(turns)], true
}
