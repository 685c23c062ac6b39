package review

import (
	"math"

	"arcade/internal/game"
)

// The numbers in this file are the ones that lichess uses, so that accuracies here can be compared with those there.

// accuracyOf is the mean of two averages of a seat's moves. The harmonic mean makes one bad move count for much, and
// the weighted mean makes moves count for more where the game was sharp. A seat that never moved has made no error.
func accuracyOf(seat game.Seat, startChance float64, moves []Move) float64 {
	chances := []float64{startChance}
	for _, m := range moves {
		chances = append(chances, m.Chance())
	}
	var count, reciprocals, weighted, weights float64
	for i, m := range moves {
		if m.Seat != seat {
			continue
		}
		accuracy, weight := moveAccuracy(m), sharpness(chances, i)
		count++
		reciprocals += 1 / max(accuracy, 1)
		weighted += accuracy * weight
		weights += weight
	}
	if count == 0 {
		return 100
	}
	return (count/reciprocals + weighted/weights) / 2
}

func moveAccuracy(m Move) float64 {
	loss := m.Before.Chance - m.After.Chance
	if loss <= 0 || m.Move == m.Best || !areComparable(m.Before, m.After) {
		return 100
	}
	return min(max(103.1668*math.Exp(-0.043544*loss)-2.1669, 0), 100)
}

// sharpness is the standard deviation of the chances in a window that ends with a move, within limits.
func sharpness(chances []float64, move int) float64 {
	const narrowest, widest, least, most = 2, 8, 0.5, 12
	width := min(max(len(chances)/10, narrowest), widest)
	start := max(move+2-width, 0)
	window := chances[start : start+width]

	var mean, variance float64
	for _, chance := range window {
		mean += chance / float64(width)
	}
	for _, chance := range window {
		variance += (chance - mean) * (chance - mean) / float64(width)
	}
	return min(max(math.Sqrt(variance), least), most)
}
