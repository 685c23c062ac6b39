// Package tictactoe is the rules of tic-tac-toe on a square or a cube of any size, and its presets.
package tictactoe

import (
	"strconv"

	"arcade/internal/game"
	"arcade/internal/game/grid"
)

const (
	minSize     = 3
	maxSize     = 100
	maxCubeSize = 5
	defaultLine = 5 // the default length of a line, on any board that is large enough
	maxSeats    = 8
)

// The game and its presets, which differ only in their defaults.
var (
	Game game.Game = preset{
		id:      "tictactoe",
		title:   "Tic-Tac-Toe",
		summary: "Three in a row, or any size you like.",
		goal:    "The first to get three in a row wins: across, down or diagonally.",
		size:    3,
		dims:    2,
		minutes: 1,
		clock:   "30s",
	}.withInfo()
	Gomoku game.Game = preset{
		id:      "gomoku",
		title:   "Gomoku",
		summary: "Five in a row on a wide board.",
		goal:    "The first to get five or more in a row wins: across, down or diagonally.",
		size:    15,
		dims:    2,
		minutes: 8,
		clock:   "5+3",
		stones:  true,
	}.withInfo()
	Cube game.Game = preset{
		id:      "cube",
		title:   "Cube",
		summary: "Four in a row, in three dimensions.",
		goal: "The first to get four in a row wins: " +
			"within a layer, or straight or diagonally through all the layers.",
		size:    4,
		dims:    3,
		minutes: 6,
		clock:   "5+3",
	}.withInfo()
)

// preset is one of the games in this family: the same rules with its own name and defaults.
type preset struct {
	id, title, summary, goal string
	size, dims, minutes      int
	clock                    string
	stones                   bool
	info                     *game.Info
}

func (p preset) Info() game.Info { return *p.info }

// withInfo builds the preset's Info once, because Info is called for every frame.
func (p preset) withInfo() preset {
	moves := "a column and a row, like b2 or 2,2"
	if p.dims == 3 {
		moves = "a column, a row and a layer, like b2/3 or 2,2,3"
	}
	p.info = &game.Info{
		ID:         p.id,
		Title:      p.title,
		Summary:    p.summary,
		Moves:      moves,
		Minutes:    p.minutes,
		QuickClock: p.clock,
		MinSeats:   2,
		MaxSeats:   maxSeats,
		Options:    p.options(),
		Rules: []string{
			"Take turns to mark an empty cell. " + p.goal,
			"If the board fills up with no line, the game is a draw.",
			"A new table can have another size of board, another length of line, and up to eight players.",
		},
	}
	return p
}

func (p preset) options() []game.Option {
	return []game.Option{
		{
			Name: "size", Label: "Size", Help: "Cells along each side; at most 5 for a cube.",
			Type: game.Number, Min: minSize, Max: maxSize, Default: strconv.Itoa(p.size),
		},
		{
			Name: "line", Label: "Line", Help: "How many in a row win; at most the size.",
			Type: game.Number, Min: minSize, Max: maxSize, Default: defaultLineFor(p.size),
			Derive: func(earlier game.Options) string { return defaultLineFor(earlier.Number("size")) },
		},
		{
			Name: "dims", Label: "Dimensions", Help: "2 for a flat board, 3 for a cube.",
			Type: game.Number, Min: 2, Max: 3, Default: strconv.Itoa(p.dims),
		},
		{
			Name: "symbols", Label: "Symbols", Help: "One character for each seat, with commas between.",
			Type: game.Text, Default: defaultSymbols, Tidy: tidySymbols, Cosmetic: true,
		},
	}
}

func defaultLineFor(size int) string { return strconv.Itoa(min(size, defaultLine)) }

func (p preset) Start(seats int, o game.Options) (game.State, error) {
	size, line, layers := o.Number("size"), o.Number("line"), 1
	if o.Number("dims") == 3 {
		layers = size
	}
	symbols := p.Symbols(seats, o)
	switch {
	case layers > maxCubeSize:
		return nil, game.BadOption("A cube's size must be from %d to %d, not %d.", minSize, maxCubeSize, size)
	case line > size:
		return nil, game.BadOption("A line of %d does not fit a board of size %d. Set line to %d or less.",
			line, size, size)
	case len(symbols) < seats:
		return nil, game.BadOption("%d seats need %d symbols, not %d. Give one for each seat.",
			seats, seats, len(symbols))
	}
	return state{grid.NewPosition(size, size, layers, line, seats), symbols, p.hasStones(o)}, nil
}
