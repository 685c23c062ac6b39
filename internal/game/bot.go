package game

import "time"

// Level is how well a bot plays.
type Level string

// The levels. Engine is offered only by games that set Info.Engine.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
	Engine Level = "engine"
)

// MaxStrength is the highest strength of the Engine level. The lowest is 1.
const MaxStrength = 8

// Turn is all that a bot is given when it is to act.
type Turn struct {
	Game     string // the game's id
	View     View
	Seat     Seat
	Level    Level
	Strength int           // from 1 to MaxStrength, if Level is Engine
	Clock    time.Duration // what its clock has left, or 0 if none is running
}

// Plan is what a bot decides to do: one step, or in a game of rounds all of its steps to the end of the round.
type Plan struct {
	Steps  []Step
	Notice string // something that the players should know, such as that an engine has failed
}

// Step is a move to make after a pause.
type Step struct {
	Pause time.Duration
	Move  Move
}

// PlanOf is the plan to make one move at once.
func PlanOf(move Move) Plan { return Plan{Steps: []Step{{Move: move}}} }
