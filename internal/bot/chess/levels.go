package chess

import (
	"math/rand/v2"

	"arcade/internal/bot/chess/search"
	"arcade/internal/game"
	"arcade/internal/game/chess"
)

const (
	maxNodes      = 3_000_000 // stops a search that has no deadline
	openingPieces = 30        // the hard bot varies its play while this many pieces remain
	openingNoise  = 10
)

// level is how a bot usually searches, and how often it lapses as a person does.
type level struct {
	usual search.Style
	// careless is the share of its moves for which it looks no further than whether the piece that it moves can be
	// taken. It then leaves other pieces hanging, and walks into forks and mates.
	careless float64
}

var carelessStyle = search.Style{Depth: 1, Nodes: maxNodes, Noise: 40, Careless: true}

var levels = [...]level{
	{search.Style{Depth: 1, Nodes: maxNodes, Noise: 40}, 0.33},
	{search.Style{Depth: 3, Nodes: maxNodes, Noise: 40}, 0.33},
	{search.Style{Depth: search.MaxDepth, Nodes: 12_000, Noise: 30}, 0.16},
	{search.Style{Depth: search.MaxDepth, Nodes: 70_000, Noise: 15}, 0.08},
	{search.Style{Depth: search.MaxDepth, Nodes: 200_000, Noise: 5}, 0.04},
	{search.Style{Depth: search.MaxDepth, Nodes: maxNodes}, 0},
}

// styleOf says how a level searches in this position.
func styleOf(name game.Level, view chess.View, rng *rand.Rand) search.Style {
	l := game.ForLevel(levels, name)
	style := l.usual
	own, enemy := countPieces(view)
	switch {
	case enemy == 1:
		// Search deeper against a lone king, so that the bot finds the mate instead of chasing it for ever.
		style.Depth, style.Noise = min(style.Depth+3, search.MaxDepth), 0
	case rng.Float64() < l.careless:
		style = carelessStyle
	case own+enemy >= openingPieces:
		style.Noise = max(style.Noise, openingNoise)
	}
	return style
}

func countPieces(view chess.View) (own, enemy int) {
	for _, piece := range view.Board {
		if piece.Is(view.Turn) {
			own++
		} else if piece != 0 {
			enemy++
		}
	}
	return own, enemy
}
