// Package preview draws a still picture of a game that nobody is playing.
package preview

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/tui/internal/board"
	"arcade/tui/internal/boards"
	"arcade/tui/internal/theme"
	"arcade/tui/internal/ui"
)

// Sample draws a game with its default options, after a few sample moves.
func Sample(g game.Game, t *theme.Theme, space image.Point) ui.Picture {
	info := g.Info()
	options, _ := game.Resolve(info.Options, nil) // The defaults always resolve.
	position := Position{
		Seats:   max(info.MinSeats, 2),
		Options: options,
		Moves:   strings.Fields(boards.Sample(info.ID)),
	}
	return Draw(g, position, t, space)
}

// Position says how to reach a position. Moves are played for as long as they are legal.
type Position struct {
	Seats   int
	Options game.Options
	Moves   []string
}

// Draw draws a position, or nothing if there can be no such game.
func Draw(g game.Game, p Position, t *theme.Theme, space image.Point) ui.Picture {
	drawing, ok := boards.New(g.Info().ID)
	state, err := g.Start(p.Seats, p.Options)
	if !ok || err != nil {
		return ui.Picture{}
	}
	// A simultaneous game is left at its start, because what it deals is hidden from a watcher.
	if !g.Info().Simultaneous {
		state = play(state, p.Moves)
	}
	drawing.Show(board.Scene{
		View:    state.View(game.Watcher),
		Seat:    game.Watcher,
		Theme:   t,
		Width:   space.X,
		Height:  space.Y,
		Preview: true,
	})
	picture := drawing.Draw()
	return ui.Picture{Width: picture.Width(), Lines: picture.Lines()}
}

// play applies moves until one is refused or none is left. Chance has a fixed seed, so a preview never changes.
func play(state game.State, moves []string) game.State {
	rng := rand.New(rand.NewPCG(1, 2))
	for {
		var move game.Move
		var err error
		toAct := state.ToAct()
		switch {
		case slices.Contains(toAct, game.Chance):
			move, err = state.(game.Random).Roll(rng)
		case len(toAct) > 0 && len(moves) > 0:
			move, err = state.Check(toAct[0], moves[0])
			moves = moves[1:]
		}
		if err != nil || move == "" {
			return state
		}
		state = state.Apply(toAct[0], move)
	}
}
