// Package snakes is the rules of Snakes & Ladders.
package snakes

import "arcade/internal/game"

// Roll is a player's only move. Chance then moves with the face that the die shows.
const Roll game.Move = "roll"

// Game is Snakes & Ladders.
var Game game.Game = rules{}

type rules struct{}

var info = game.Info{
	ID:      "snakes",
	Title:   "Snakes & Ladders",
	Summary: "Roll, climb and slide to 100.",
	Rules: []string{
		"Take turns to roll the die and move your token that many cells. A six gives no extra turn.",
		"Land on the foot of a ladder and you climb it. Land on the head of a snake and you slide to its tail. " +
			"A teleporter sends you to any plain cell. Where one jump ends on the start of another, you take that too.",
		"The first to reach 100 wins. It takes an exact roll: one that overshoots leaves your token where it is.",
		"The host may swap the die at any time. Only games with a fair die throughout count on the leaderboard.",
	},
	Moves:    "roll; the host may also type dice fair, dice loaded or dice 1,1,1,1,1,5",
	Minutes:  5,
	MinSeats: 2,
	MaxSeats: maxSeats,
	Options: []game.Option{
		{
			Name: "board", Label: "Board", Type: game.Text, Tidy: tidyBoard,
			Help:    "classic, random, or jumps like 1-38,16-6,50-? (? teleports)",
			Choices: []string{classicBoard, randomBoard}, Default: classicBoard,
		},
		{
			Name: "dice", Label: "Die", Type: game.Text, Tidy: tidyDie,
			Help:    "fair, loaded, or six weights like 1,1,1,1,1,5",
			Choices: []string{FairDie, LoadedDie}, Default: FairDie,
		},
	},
	QuickClock: "30s",
	Random:     true,
	Luck:       true,
}

func (rules) Info() game.Info { return info }

func (rules) Start(seats int, o game.Options) (game.State, error) {
	first, err := parseDie(o.Text("dice"))
	if err != nil {
		return nil, err
	}
	s := state{turns: game.NewRotation(seats), die: first, fair: first.String() == FairDie}
	switch spec := o.Text("board"); spec {
	case randomBoard:
		// Chance lays the board out with its first move.
	case classicBoard:
		s.board, err = parseBoard(classicJumps)
	default:
		s.board, err = parseBoard(spec)
		if err == nil {
			err = s.board.checkPlayable(first)
		}
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}
