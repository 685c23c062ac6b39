package game

import (
	"slices"
	"time"
)

// Level is how well a bot plays. The values are stored, and are part of the public API.
type Level string

// The levels that have names. Engine is offered only by games that set Info.Engine.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
	Engine Level = "engine"
)

// Levels lists the levels that every game has, from the weakest up. Players count them from 1.
var Levels = [...]Level{Easy, "2", Medium, "4", "5", Hard}

// Number is a level's place in Levels, counted from 1. It is 0 for Engine.
func (l Level) Number() int { return slices.Index(Levels[:], l) + 1 }

// ForLevel picks a level's own from a list that has an item for each of Levels. Engine gets the strongest.
func ForLevel[T any](items [len(Levels)]T, l Level) T {
	if l.Number() == 0 {
		l = Hard
	}
	return items[l.Number()-1]
}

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
	Notice Notice // empty if there is none
}

// Notice is something about a bot that the players should know. Its values are sent between nodes.
type Notice string

// The notices, each of which is a reason why the built-in bot moved in place of the engine.
const (
	EngineMissing  Notice = "engine_missing"
	EngineTimedOut Notice = "engine_timed_out"
	EngineFailed   Notice = "engine_failed"
)

// Text is the notice as the table's chat shows it.
func (n Notice) Text() string {
	switch n {
	case EngineMissing:
		return "This server has no chess engine, so the built-in bot plays."
	case EngineTimedOut:
		return "The engine did not answer in time, so the built-in bot moved."
	case EngineFailed:
		return "The engine failed, so the built-in bot moved."
	}
	return ""
}

// Step is a move to make after a pause.
type Step struct {
	Pause time.Duration
	Move  Move
}

// PlanOf is the plan to make one move at once.
func PlanOf(move Move) Plan { return Plan{Steps: []Step{{Move: move}}} }
