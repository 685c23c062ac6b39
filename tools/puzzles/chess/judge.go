package chess

import (
	"context"
	"fmt"
	"slices"

	"arcade/internal/bot/chess/position"
	"arcade/internal/bot/uci"
	"arcade/internal/game"
	"arcade/internal/puzzle"
)

const (
	// A position is a puzzle if the last move lost this many points of winning chance, and left a mate or this lead.
	pointsThrownAway = 30
	winningLead      = 200
	// pointsAhead is how much better than the second best each of the solver's moves must be.
	pointsAhead = 35

	maxSolverMoves = 5
	// minPawnsWon is what a puzzle that is not a mate must win, so that the solver can see that it is over.
	minPawnsWon = 2
)

// line is a position and some moves from it, in the forms that the engine and the tactical search each need.
type line struct {
	fen   string
	moves []game.Move
	end   position.Position
}

func lineFrom(fen string) line { return line{fen: fen, end: position.FromFEN(fen)} }

// lineOf returns the line that ends where a puzzle's solver is first to move. The puzzle must be legal.
func lineOf(p puzzle.Puzzle) line { return lineFrom(p.Options[0].Value).then(p.Setup...) }

func (l line) then(moves ...game.Move) line {
	l.moves = slices.Concat(l.moves, moves)
	for _, move := range moves {
		l.end.Play(position.FromUCI(string(move)))
	}
	return l
}

// startingLead is the solver's lead before or after the bad move that begins the line, whichever is greater. Gains are
// counted from it, so that merely taking back a piece is no puzzle.
func (l line) startingLead() int {
	start := position.FromFEN(l.fen)
	return max(lead(&start, l.end.Turn), lead(&l.end, l.end.Turn))
}

// judge tests positions with an engine.
type judge struct{ engines *uci.Engines }

func (j judge) analyse(ctx context.Context, l line, nodes, count int) ([]uci.Line, error) {
	answer, err := j.engines.Analyse(ctx, uci.Question{FEN: l.fen, Moves: l.moves, Nodes: nodes, Lines: count})
	return answer.Lines, err
}

func (j judge) best(ctx context.Context, l line, nodes int) (uci.Line, error) {
	lines, err := j.analyse(ctx, l, nodes, 1)
	if err != nil {
		return uci.Line{}, err
	}
	return lines[0], nil
}

// throwsAway reports whether a move gave the opponent a win. Each score is for the side that was then to move.
func throwsAway(before, after uci.Score) bool {
	return isWinning(after) && before.Chance()-(100-after.Chance()) >= pointsThrownAway
}

func isWinning(s uci.Score) bool { return s.Mate > 0 || s.Centipawns >= winningLead }

// margin is how many points of winning chance the first of a position's best lines is ahead of the second.
func margin(lines []uci.Line) float64 {
	if len(lines) == 1 {
		return 100
	}
	return lines[0].Score.Chance() - lines[1].Score.Chance()
}

// solution is a line in which each of the solver's moves is the only good one.
type solution struct {
	moves []game.Move // empty if the position is no puzzle
	score uci.Score   // of the first move
	mate  bool
}

func solverMoves(solution []game.Move) int { return (len(solution) + 1) / 2 }

// scrutiny is a search, and the margins that decide what comes of it.
type scrutiny struct {
	nodes  int
	reject float64 // a move that is less far ahead than this is not the only good one
	accept float64 // one that is this far ahead needs no longer search
}

// A move goes through these in turn, so that most are settled cheaply. The shorter a search, the wider the margin that
// it takes to accept a move, so that a far longer one still finds the margin of pointsAhead.
var scrutinies = []scrutiny{
	{nodes: 3000, reject: 35, accept: 101},
	{nodes: 12_000, reject: 39, accept: 62},
	{nodes: 60_000, reject: 43, accept: 43},
}

// onlyMove returns the engine's best lines, and whether the first is the only good one by some scrutinies.
func (j judge) onlyMove(ctx context.Context, at line, scrutinies []scrutiny) (lines []uci.Line, ok bool, err error) {
	for _, s := range scrutinies {
		lines, err = j.analyse(ctx, at, s.nodes, 2)
		switch {
		case err != nil:
			return nil, false, err
		case lines[0].Score.Mate == 1: // Any mate in one is right.
			return lines, true, nil
		case !isWinning(lines[0].Score) || margin(lines) < s.reject:
			return lines, false, nil
		case margin(lines) >= s.accept:
			return lines, true, nil
		}
	}
	return lines, true, nil
}

// solve follows the engine's line after a bad move for as long as the solver has exactly one good move, and for at most
// so many of those. The line ends with mate, or else with the last move after which material has been won.
func (j judge) solve(ctx context.Context, start line, scrutinies []scrutiny, maxMoves int) (solution, error) {
	target := start.startingLead() + minPawnsWon
	var found solution
	at := start
	for step := range maxMoves {
		lines, ok, err := j.onlyMove(ctx, at, scrutinies)
		if err != nil || !ok {
			return found, err
		}
		best := lines[0]
		if step == 0 {
			found.score = best.Score
		}
		played := slices.Concat(at.moves[len(start.moves):], best.Moves[:1])
		switch {
		case step == 0 && len(lines) == 1:
			return solution{}, nil
		case best.Score.Mate == 1:
			return solution{moves: played, score: found.score, mate: true}, nil
		case len(best.Moves) < 2:
			return found, nil
		}
		at = at.then(best.Moves[:2]...)
		if best.Score.Mate == 0 && len(lines) > 1 && lead(&at.end, at.end.Turn) >= target {
			found.moves = played
		}
		if len(at.end.Legal()) == 0 {
			break
		}
	}
	return found, nil
}

// Depth says how long the engine searches to check a move.
type Depth struct {
	Nodes int
	// Quick saves most of the time: a move that is far ahead after an eighth of the nodes gets no more.
	Quick bool
}

func (j judge) search(ctx context.Context, at line, move game.Move, depth Depth) ([]uci.Line, error) {
	const farAhead = 48
	if depth.Quick {
		lines, err := j.analyse(ctx, at, depth.Nodes/8, 2)
		if err != nil || lines[0].Moves[0] == move && isWinning(lines[0].Score) && margin(lines) >= farAhead {
			return lines, err
		}
	}
	return j.analyse(ctx, at, depth.Nodes, 2)
}

// check has the engine search each of the solver's positions in a legal puzzle. It returns what the engine disagrees
// with, or "" if it agrees with every move.
func (j judge) check(ctx context.Context, p puzzle.Puzzle, depth Depth) (string, error) {
	for step := 0; step < len(p.Solution); step += 2 {
		at, move := lineOf(p).then(p.Solution[:step]...), p.Solution[step]
		if isMate(at.then(move).end) {
			break
		}
		lines, err := j.search(ctx, at, move, depth)
		switch {
		case err != nil:
			return "", err
		case lines[0].Moves[0] != move:
			return fmt.Sprintf("%s is better than %s", lines[0].Moves[0], move), nil
		case !isWinning(lines[0].Score):
			return fmt.Sprintf("%s leads by only %d centipawns", move, lines[0].Score.Centipawns), nil
		case margin(lines) < pointsAhead:
			return fmt.Sprintf("%s is only %.1f points better than %s", move, margin(lines), lines[1].Moves[0]), nil
		}
	}
	return "", nil
}

func isMate(p position.Position) bool { return p.InCheck(p.Turn) && len(p.Legal()) == 0 }
