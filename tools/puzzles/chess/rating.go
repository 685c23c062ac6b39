package chess

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"arcade/internal/bot/chess/position"
	"arcade/internal/bot/chess/search"
	"arcade/internal/puzzle"
)

// The features of a puzzle, which index Features. A puzzle of one move has only the first two.
const (
	constant     = iota // always 1
	tempting            // the logarithm of one more than the number of checks and captures at the first move
	length              // the logarithm of the number of the solver's moves
	winsMaterial        // 1 if it does not end in mate
	opensQuietly        // 1 if the first move is not a check
	depth               // the most plies beyond the first that a search needs to find one of the solver's moves
	quietMoves          // the square root of the number of the solver's moves that neither check nor capture
	sacrifices          // the square root of the number that give up material for the moment
	featureCount
)

const (
	maxRatingDepth = 5
	maxRatingNodes = 100_000
)

// Features is a number for each thing that makes a puzzle hard or easy. The same type holds their weights.
type Features [featureCount]float64

// Weights are those that "puzzles compare" has fitted to lichess's ratings.
var Weights = Features{529, 248, 249, 157, 218, 135, 64, 105}

// Dot is the sum of the features, each times its weight.
func (f Features) Dot(weights Features) float64 {
	sum := 0.0
	for i := range f {
		sum += f[i] * weights[i]
	}
	return sum
}

// Rater estimates how hard puzzles are. It needs no engine, and the zero Rater is ready.
type Rater struct {
	bot     search.Searcher
	tactics tactics
}

// Rate gives a legal puzzle its first rating.
func (r *Rater) Rate(ctx context.Context, p puzzle.Puzzle) (int, error) {
	return int(r.Measure(ctx, p).Dot(Weights)), ctx.Err()
}

// Measure finds the features of a legal puzzle.
func (r *Rater) Measure(ctx context.Context, p puzzle.Puzzle) Features {
	start := lineOf(p)
	f := Features{constant: 1, tempting: math.Log1p(float64(countForcing(start.end)))}
	if len(p.Solution) == 1 {
		return f
	}
	f[length] = math.Log(float64(solverMoves(p.Solution)))
	if !isMate(start.then(p.Solution...).end) {
		f[winsMaterial] = 1
	}
	if next := start.then(p.Solution[0]).end; !next.InCheck(next.Turn) {
		f[opensQuietly] = 1
	}
	for step := 0; step < len(p.Solution); step += 2 {
		at, move := start.then(p.Solution[:step]...).end, position.FromUCI(string(p.Solution[step]))
		if isMate(after(at, move)) {
			break
		}
		f[depth] = max(f[depth], float64(r.depthToFind(ctx, at, move)-1))
		if !isForcing(at, move) {
			f[quietMoves]++
		}
		if r.tactics.losesMaterial(at, move) {
			f[sacrifices]++
		}
	}
	f[quietMoves], f[sacrifices] = math.Sqrt(f[quietMoves]), math.Sqrt(f[sacrifices])
	return f
}

// depthToFind is the least depth from which on the bot's search plays a move, or maxRatingDepth if it never does.
func (r *Rater) depthToFind(ctx context.Context, p position.Position, move position.Move) int {
	unused := rand.New(rand.NewPCG(0, 0)) // A search without noise does not depend on it.
	for depth := maxRatingDepth - 1; depth > 0; depth-- {
		best := r.bot.Best(ctx, p, nil, search.Style{Depth: depth, Nodes: maxRatingNodes}, unused)
		if best != move {
			return depth + 1
		}
	}
	return 1
}

func countForcing(p position.Position) int {
	return len(slices.DeleteFunc(p.Legal(), func(move position.Move) bool { return !isForcing(p, move) }))
}

// isForcing reports whether a move checks, captures or promotes.
func isForcing(p position.Position, move position.Move) bool {
	next := after(p, move)
	return gain(&p, move) > 0 || next.InCheck(next.Turn)
}
