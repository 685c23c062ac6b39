package command

import (
	"time"

	"arcade/internal/command/wire"
)

// These say how much of a reply counts as one more request against a player's rate.
const (
	listedMovesPerRequest   = 1000 // legal or played
	exportedMovesPerRequest = 50   // an export replays the game
	tablesPerRequest        = 10
)

// weighty is an output that may cost far more to make than most.
type weighty interface {
	// weight is how many requests more it counts as.
	weight() int
}

func (o tableOutput) weight() int   { return tableWeight(o.Table) }
func (o reviewOutput) weight() int  { return len(o.Review.Moves) / listedMovesPerRequest }
func (o tablesOutput) weight() int  { return listWeight(o.Tables) }
func (o turnsOutput) weight() int   { return listWeight(o.Turns) }
func (o historyOutput) weight() int { return listWeight(o.History) }
func (o exportOutput) weight() int  { return o.moves / exportedMovesPerRequest }

func tableWeight(t *wire.Table) int {
	if t == nil {
		return 0
	}
	return (len(t.Legal) + len(t.Moves)) / listedMovesPerRequest
}

func listWeight(tables []wire.Table) int {
	weight := len(tables) / tablesPerRequest
	for i := range tables {
		weight += tableWeight(&tables[i])
	}
	return weight
}

// pausePerWeight spreads out a list of huge boards, so that other players' moves get a core in between. An ordinary
// table weighs nothing, and so adds no pause.
const pausePerWeight = time.Millisecond
