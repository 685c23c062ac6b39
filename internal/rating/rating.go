// Package rating estimates players' strength with Mark Glickman's Glicko-2 system.
package rating

import (
	"cmp"
	"math"
	"time"
)

const (
	initialValue      = 1500
	initialVolatility = 0.06
	maxDeviation      = 350

	// SettledDeviation is the highest deviation at which a rating is no longer provisional. It is lichess's figure, and
	// takes about a dozen games against equals.
	SettledDeviation = 110

	// period is the length of a Glicko-2 rating period. Each one without a game makes a rating less certain.
	// A year away takes a settled deviation of 60 to about 110.
	period = 5 * 24 * time.Hour
)

// Rating is a player's strength at one game.
type Rating struct {
	Value      float64
	Deviation  float64 // how far off Value may be
	Volatility float64 // how erratic the player's results are
}

// Initial is the rating of a player who has not played yet.
func Initial() Rating {
	return Rating{Value: initialValue, Deviation: maxDeviation, Volatility: initialVolatility}
}

// Idle is the rating after a time without games: less certain, but never less so than a newcomer's.
func (r Rating) Idle(d time.Duration) Rating {
	periods := float64(max(d, 0)) / float64(period)
	r.Deviation = min(math.Hypot(r.Deviation, scale*r.Volatility*math.Sqrt(periods)), maxDeviation)
	return r
}

// AfterGame rates one game as if each player had met each other one. A lower place is better, and equal places draw.
// Both arguments and the result are by seat.
func AfterGame(before []Rating, places []int) []Rating {
	after := make([]Rating, len(before))
	for seat, player := range before {
		var results []result
		for other, opponent := range before {
			if other != seat {
				score := float64(1+cmp.Compare(places[other], places[seat])) / 2
				results = append(results, result{opponent, score})
			}
		}
		after[seat] = player.updated(results)
	}
	return after
}
