package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"arcade/internal/bot/chess/position"
	"arcade/internal/bot/chess/search"
	"arcade/internal/bot/uci"
	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/puzzle"
)

const (
	scanNodes = 2500 // for the first look at every position of a game

	firstScannedPly = 10
	lastPly         = 140
	// A game is given up once one side's chance is below hopelessChance, since it has little left to throw away.
	hopelessChance = 12
	// maxPuzzlesPerGame keeps the set varied.
	maxPuzzlesPerGame = 3
)

// chessFinder looks for puzzles in games between weak bots.
type chessFinder struct {
	judge    chessJudge
	rng      *rand.Rand
	searcher *search.Searcher
	quota    *quota
}

func newChessFinder(engines *uci.Engines, rng *rand.Rand) *chessFinder {
	return &chessFinder{judge: chessJudge{engines}, rng: rng, searcher: new(search.Searcher), quota: newChessQuota()}
}

// playGame returns the puzzles of one game. A move that throws the game away is taken back after it has been examined,
// and the engine's move is played instead, so that one game can yield several.
func (f *chessFinder) playGame(ctx context.Context) ([]puzzle.Puzzle, error) {
	state, err := f.playOpening(ctx)
	if err != nil || isOver(state) {
		return nil, err
	}
	style := search.Style{Depth: 1 + f.rng.IntN(4), Nodes: 4000, Noise: 10 + f.rng.IntN(50)}
	var found []puzzle.Puzzle
	before, err := f.judge.best(ctx, state, scanNodes)
	for ply := firstScannedPly; err == nil && ply < lastPly && len(found) < maxPuzzlesPerGame; ply++ {
		if chance := before.Score.Chance(); min(chance, 100-chance) < hopelessChance {
			break
		}
		move := f.weakMove(ctx, state, style)
		next := play(state, move)
		if isOver(next) {
			break
		}
		after, scanErr := f.judge.best(ctx, next, scanNodes)
		if scanErr != nil {
			return nil, scanErr
		}
		if !throwsAway(before.Score, after.Score) {
			state, before = next, after
			continue
		}
		sameIdea := func(p puzzle.Puzzle) bool { return p.Solution[0] == after.Moves[0] }
		if !slices.ContainsFunc(found, sameIdea) {
			p, ok, err := f.examine(ctx, state, move)
			if err != nil {
				return nil, err
			}
			if ok {
				found = append(found, p)
			}
		}
		state = play(state, before.Moves[0])
		if isOver(state) {
			break
		}
		before, err = f.judge.best(ctx, state, scanNodes)
	}
	return found, err
}

// playOpening plays varied but sensible first moves.
func (f *chessFinder) playOpening(ctx context.Context) (game.State, error) {
	options, err := game.Resolve(chess.Game.Info().Options, nil)
	if err != nil {
		return nil, err
	}
	state, err := chess.Game.Start(2, options)
	for ply := 0; err == nil && ply < firstScannedPly && !isOver(state); ply++ {
		state = play(state, f.weakMove(ctx, state, search.Style{Depth: 2, Nodes: 4000, Noise: 35}))
	}
	return state, err
}

func (f *chessFinder) weakMove(ctx context.Context, state game.State, style search.Style) game.Move {
	fen, recent := chessView(state).Recent()
	since := make([]position.Move, len(recent))
	for i, move := range recent {
		since[i] = position.FromUCI(string(move))
	}
	return game.Move(f.searcher.Best(ctx, position.FromFEN(fen), since, style, f.rng).String())
}

// examine makes a puzzle from the position after a bad move, if it is sound and of a kind that is still wanted.
// A quick look first rules out most positions cheaply.
func (f *chessFinder) examine(ctx context.Context, before game.State, move game.Move) (puzzle.Puzzle, bool, error) {
	var solution chessSolution
	for _, nodes := range []int{quickNodes, carefulNodes} {
		var err error
		solution, err = f.judge.solve(ctx, before, move, nodes)
		if err != nil || len(solution.moves) == 0 || !f.quota.wants(solution.kind()) {
			return puzzle.Puzzle{}, false, err
		}
	}
	f.quota.count(solution.kind())
	return puzzle.Puzzle{
		Game:     chess.Game.Info().ID,
		Options:  []game.Setting{{Name: "fen", Value: chessView(before).FEN}},
		Setup:    []game.Move{move},
		Solution: solution.moves,
	}, true, nil
}

func chessView(state game.State) chess.View { return state.View(game.Watcher).(chess.View) }

func play(state game.State, move game.Move) game.State { return state.Apply(state.ToAct()[0], move) }

func isOver(state game.State) bool { return len(state.ToAct()) == 0 }
