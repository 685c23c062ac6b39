package chess

import (
	"context"
	"math/rand/v2"

	"arcade/internal/bot/chess/position"
	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/puzzle"
	"arcade/tools/puzzles/quota"
)

const (
	maxTries = 2 // how often in one game the engine is asked about the same winning move
	// Winning less than this many pawns is seldom far enough ahead of the second best move.
	likelyGain = 3
	// maxChecks is how many checks the search for tactics tries in a row.
	maxChecks = 4

	// The engine's first look at a position is this short, and asks for only this margin.
	glanceNodes  = 500
	glanceMargin = 25
)

// kind is a class of puzzle.
type kind struct {
	mate  bool
	moves int // the solver's
}

// tactic is a move that seems to be the only one that wins. Its kind is a guess.
type tactic struct {
	move position.Move
	kind
}

// tries counts how often each winning move has been examined in a game.
type tries map[position.Move]int

// again counts a try, and reports whether it is allowed.
func (t tries) again(move position.Move) bool {
	t[move]++
	return t[move] <= maxTries
}

// finder looks for the moves that would make a puzzle. A search for tactics rules out most, and an engine judges the
// rest.
type finder struct {
	judge   judge
	tactics tactics
	quota   *quota.Quota[kind]
}

func newFinder(j judge) finder {
	shares := map[kind]float64{{true, 1}: 0.06, {false, 1}: 0.05, {true, 2}: 0.25, {false, 2}: 0.38}
	return finder{judge: j, quota: quota.New(shares)}
}

// examinePlayed has the engine look at what follows the move that was played. That is slower than a search for checks
// and captures, but it also finds the hard puzzles that begin quietly.
func (f *finder) examinePlayed(ctx context.Context, start line, tried tries) (p puzzle.Puzzle, ok bool, err error) {
	isShallow := f.tactics.reaches(start.end, start.startingLead()+minPawnsWon, horizon{checks: 1})
	if isShallow || start.startingLead() > 1 || len(start.end.Legal()) < 2 {
		return puzzle.Puzzle{}, false, nil
	}
	lines, err := f.judge.analyse(ctx, start, 2*glanceNodes, 2)
	if err != nil || !isWinning(lines[0].Score) || margin(lines) < glanceMargin {
		return puzzle.Puzzle{}, false, err
	}
	if !tried.again(position.FromUCI(string(lines[0].Moves[0]))) {
		return puzzle.Puzzle{}, false, nil
	}
	return f.examine(ctx, start)
}

// examineMoves returns a puzzle that follows from any of the moves in a position, if it finds one.
func (f *finder) examineMoves(
	ctx context.Context, here line, tried tries, rng *rand.Rand,
) (p puzzle.Puzzle, ok bool, err error) {
	moves := here.end.Legal()
	rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	for _, move := range moves {
		start := here.then(game.Move(move.String()))
		t, found := f.onlyTactic(start)
		if !found || !tried.again(t.move) {
			continue
		}
		ok, err = f.isPromising(ctx, start, t)
		if ok {
			p, ok, err = f.examine(ctx, start)
		}
		if ok || err != nil {
			return p, ok, err
		}
	}
	return puzzle.Puzzle{}, false, nil
}

// onlyTactic returns the move that seems to punish a bad one, if there is just one and it is of a kind that is wanted.
func (f *finder) onlyTactic(start line) (t tactic, ok bool) {
	target := max(start.startingLead()+likelyGain, minPawnsWon)
	reaches := func(target, checks int) bool { return f.tactics.reaches(start.end, target, horizon{checks: checks}) }
	if !reaches(target, maxChecks) {
		return tactic{}, false
	}
	checks := 0
	for !reaches(target, checks) {
		checks++
	}
	// A win of material ends with a capture after its checks, and a mate with one of them.
	t.moves = checks + 1
	for moves := max(checks, 1); moves <= min(checks+1, maxChecks) && !t.mate; moves++ {
		if reaches(mateOnly, moves) {
			t.kind = kind{mate: true, moves: moves}
		}
	}
	if !f.quota.Wants(t.kind) {
		return tactic{}, false
	}
	t.move, ok = f.tactics.onlyWinner(start.end, target, horizon{checks: min(t.moves, maxChecks)})
	return t, ok
}

// examine makes a puzzle from a bad move, if it is sound and of a kind that is still wanted.
func (f *finder) examine(ctx context.Context, start line) (p puzzle.Puzzle, ok bool, err error) {
	var solved solution
	maxMoves := maxSolverMoves
	// The whole line gets a short search before any of it gets a long one.
	for _, s := range [][]scrutiny{scrutinies[:1], scrutinies[1:]} {
		solved, err = f.judge.solve(ctx, start, s, maxMoves)
		maxMoves = solverMoves(solved.moves)
		if err != nil || maxMoves == 0 || !f.quota.Wants(kind{solved.mate, maxMoves}) {
			return puzzle.Puzzle{}, false, err
		}
		before, err := f.judge.best(ctx, lineFrom(start.fen), s[0].nodes)
		if err != nil || !throwsAway(before.Score, solved.score) {
			return puzzle.Puzzle{}, false, err
		}
	}
	return puzzle.Puzzle{
		Game:     chess.Game.Info().ID,
		Options:  []game.Setting{{Name: "fen", Value: start.fen}},
		Setup:    start.moves,
		Solution: solved.moves,
	}, true, nil
}

// isPromising reports whether every move but the tactic looks poor at a glance. So short a search often misses the
// tactic itself, most of all if it is a sacrifice, so its score is not asked for.
func (f *finder) isPromising(ctx context.Context, start line, t tactic) (bool, error) {
	lines, err := f.judge.analyse(ctx, start, glanceNodes, 2)
	if err != nil || len(lines) < 2 {
		return false, err
	}
	if lines[0].Moves[0] != game.Move(t.move.String()) {
		return lines[0].Score.Chance() < 50, nil
	}
	return t.kind == kind{mate: true, moves: 1} || lines[1].Score.Chance() < 58 && margin(lines) >= glanceMargin, nil
}
