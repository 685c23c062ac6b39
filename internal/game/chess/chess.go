// Package chess is the rules of chess. A library generates the moves and writes SAN;
// this package reads what people type, keeps the draw rules and makes states safe to share.
package chess

import "arcade/internal/game"

// The seats.
const (
	White game.Seat = 0
	Black game.Seat = 1
)

// Game is chess.
var Game game.Game = rules{}

type rules struct{}

var info = game.Info{
	ID:      "chess",
	Title:   "Chess",
	Summary: "Every standard rule.",
	Rules: []string{
		"White moves first. Win by checkmate: attack the king so that it has no escape.",
		"Castle by moving the king two squares towards a rook. Pawns capture en passant, " +
			"and on the last rank become a queen, rook, bishop or knight.",
		"Stalemate is a draw, and so is too little material to mate. You may claim a draw when a position " +
			"stands for the third time, or after fifty moves each with no capture or pawn move. " +
			"At five times, or seventy-five moves, the game is drawn by itself.",
		"Running out of time loses, unless the other side has too little material to mate.",
	},
	Moves:      "SAN or UCI, like e4, Nf3, g1f3, O-O or e8=Q",
	Minutes:    10,
	Sides:      []string{"White", "Black"},
	MinSeats:   2,
	MaxSeats:   2,
	QuickClock: "5+3",
	Engine:     true,
	Options: []game.Option{{
		Name:  "fen",
		Label: "Position",
		Help:  "A position to start from, in FEN. Leave it empty for the usual one.",
		Type:  game.Text,
		Tidy:  tidyFEN,
	}},
}

func (rules) Info() game.Info { return info }

func (rules) Start(_ int, o game.Options) (game.State, error) { return start(o) }

func start(o game.Options) (*state, error) {
	position, err := readFEN(o.Text("fen"))
	if err != nil {
		return nil, err
	}
	first := newState(position, nil)
	if o.Flag(playsOnOption) {
		first.playOn()
	}
	return first, nil
}

// SideName is "White" or "Black".
func SideName(seat game.Seat) string {
	if seat == White {
		return "White"
	}
	return "Black"
}

func opponent(seat game.Seat) game.Seat { return 1 - seat }
