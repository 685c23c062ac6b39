// Package chess finds, checks and rates chess puzzles.
package chess

import (
	"context"
	"math/rand/v2"
	"slices"

	"arcade/internal/bot/chess/position"
	"arcade/internal/bot/uci"
	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/puzzle"
)

const (
	lastPly = 100
	// A game is given up once one side is this many pawns ahead.
	hopelessLead = 12
	// These keep the set varied, since the same tactic is often there for many turns.
	maxPuzzlesPerGame = 3
	pliesBetweenFinds = 7

	// A daily takes two or three moves, and has a rating in this range.
	easiestDaily, hardestDaily = 1000, 1600
)

// Maker makes chess puzzles from games between weak players.
type Maker struct {
	Rater
	player     player
	finder     finder
	checkDepth Depth
}

// NewMaker returns a maker whose Check has the engine search each move to a depth.
func NewMaker(engines *uci.Engines, checkDepth Depth) *Maker {
	return &Maker{finder: newFinder(judge{engines}), checkDepth: checkDepth}
}

// PlayGame plays a game, and returns the puzzles that follow from bad moves that could have been played in it.
func (m *Maker) PlayGame(ctx context.Context, rng *rand.Rand) ([]puzzle.Puzzle, error) {
	options, err := game.Resolve(chess.Game.Info().Options, nil)
	if err != nil {
		return nil, err
	}
	state, err := chess.Game.Start(2, options)
	if err != nil {
		return nil, err
	}
	var found []puzzle.Puzzle
	tried := tries{}
	nextExamined := openingPlies
	for ply := 0; ply < lastPly && len(state.ToAct()) > 0 && len(found) < maxPuzzlesPerGame; ply++ {
		here := lineFrom(state.View(game.Watcher).(chess.View).FEN)
		if lead(&here.end, here.end.Turn) <= -hopelessLead {
			break
		}
		move := game.Move(m.player.choose(ctx, here.end, ply, rng).String())
		if ply >= nextExamined {
			p, ok, err := m.finder.examinePlayed(ctx, here.then(move), tried)
			if !ok && err == nil && worthExamining(here.end, rng) {
				p, ok, err = m.finder.examineMoves(ctx, here, tried, rng)
			}
			if err != nil {
				return nil, err
			}
			if ok {
				found = append(found, p)
				tried[position.FromUCI(string(p.Solution[0]))] = maxTries
				nextExamined = ply + pliesBetweenFinds
			}
		}
		state = state.Apply(state.ToAct()[0], move)
	}
	return found, nil
}

// worthExamining reports whether a bad move here is likely to make a puzzle. A solver who is behind is far more likely
// to have just one good move, and one who is ahead hardly ever has.
func worthExamining(p position.Position, rng *rand.Rand) bool {
	ahead := lead(&p, p.Turn)
	return ahead >= 2 || ahead >= 0 && rng.IntN(6) == 0
}

// Count notes a puzzle that has been kept, so that its kind does not crowd out the others.
func (m *Maker) Count(p puzzle.Puzzle) {
	m.finder.quota.Add(kind{mate: isMate(lineOf(p).then(p.Solution...).end), moves: solverMoves(p.Solution)})
}

// Check returns the engine's objection to a legal puzzle, or "" if it agrees with every move.
func (m *Maker) Check(ctx context.Context, p puzzle.Puzzle) (string, error) {
	return m.finder.judge.check(ctx, p, m.checkDepth)
}

// SuitsDaily reports whether a puzzle is neither trivial nor beyond a casual player.
func (*Maker) SuitsDaily(p puzzle.Puzzle) bool {
	moves := solverMoves(p.Solution)
	return moves >= 2 && moves <= 3 && p.Rating >= easiestDaily && p.Rating <= hardestDaily
}

// Diagram draws a puzzle's position with the solver's pieces in capitals, whichever colour they are.
func (*Maker) Diagram(p puzzle.Puzzle) []string {
	start := lineOf(p).end
	var ranks []string
	for squares := range slices.Chunk(start.KindAt[:], 8) {
		rank := make([]byte, len(squares))
		for file, piece := range squares {
			rank[file] = ".pnbrqk"[piece]
			if start.Sides[start.Turn]&position.Bit(8*len(ranks)+file) != 0 {
				rank[file] = ".PNBRQK"[piece]
			}
		}
		ranks = append(ranks, string(rank))
	}
	return ranks
}
