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
	// hasty is the share of its moves for which it looks no further than the captures, and so walks into forks and mates.
	hasty float64
	// careless is the share for which it also overlooks threats to any piece but the one that it moves.
	careless float64
}

var hastyStyle = search.Style{Depth: 1, Nodes: maxNodes, Noise: 40}

var levels = [...]level{
	{usual: hastyStyle, careless: 0.33},
	{usual: search.Style{Depth: 2, Nodes: maxNodes, Noise: 40}, hasty: 0.2, careless: 0.2},
	{usual: search.Style{Depth: 3, Nodes: maxNodes, Noise: 35}, hasty: 0.1, careless: 0.1},
	{usual: search.Style{Depth: search.MaxDepth, Nodes: 12_000, Noise: 25}, hasty: 0.05, careless: 0.03},
	{usual: search.Style{Depth: search.MaxDepth, Nodes: 120_000, Noise: openingNoise}, hasty: 0.02},
	{usual: search.Style{Depth: search.MaxDepth, Nodes: maxNodes}},
}

// styleOf says how a level searches in this position.
func styleOf(name game.Level, view chess.View, rng *rand.Rand) search.Style {
	l := game.ForLevel(levels, name)
	style := l.usual
	own, enemy := countPieces(view)
	switch lapse := rng.Float64(); {
	case enemy == 1:
		// Search deeper against a lone king, so that the bot finds the mate instead of chasing it for ever.
		style.Depth, style.Noise = min(style.Depth+3, search.MaxDepth), 0
	case lapse < l.careless+l.hasty:
		style = hastyStyle
		style.Careless = lapse < l.careless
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
