package main

import (
	"context"

	"arcade/internal/bot/uci"
	"arcade/internal/game"
	"arcade/internal/game/chess"
)

const (
	quickNodes   = 8_000
	carefulNodes = 140_000

	// A position is a puzzle if the last move lost this many points of winning chance, and left a mate or this lead.
	pointsThrownAway = 30
	winningLead      = 200
	// Each of the solver's moves must beat the second best by 35 points. A few more are asked for here, so that a much
	// longer search still agrees.
	pointsAhead = 35 + 6

	maxSolverMoves = 5
	// minPawnsWon is what a puzzle that is not a mate must win, so that the solver can see that it is over.
	minPawnsWon = 2
)

// chessJudge tests positions with an engine.
type chessJudge struct{ engines *uci.Engines }

// chessSolution is a line in which each of the solver's moves is the only good one.
type chessSolution struct {
	moves []game.Move // empty if the position is no puzzle
	mate  bool
}

func (s chessSolution) kind() kind { return kind{endsGame: s.mate, moves: min((len(s.moves)+1)/2, 3)} }

func (j chessJudge) lines(ctx context.Context, state game.State, nodes, count int) ([]uci.Line, error) {
	question := uci.Question{Nodes: nodes, Lines: count}
	question.FEN, question.Moves = chessView(state).Recent()
	answer, err := j.engines.Analyse(ctx, question)
	return answer.Lines, err
}

func (j chessJudge) best(ctx context.Context, state game.State, nodes int) (uci.Line, error) {
	lines, err := j.lines(ctx, state, nodes, 1)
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

// isOnlyMove reports whether the first of a position's two best lines wins, and is far better than the second.
func isOnlyMove(lines []uci.Line, margin float64) bool {
	best := lines[0].Score
	return isWinning(best) && (len(lines) == 1 || best.Chance()-lines[1].Score.Chance() >= margin)
}

// solve follows the line after a bad move for as long as the solver has exactly one good move.
func (j chessJudge) solve(ctx context.Context, before game.State, bad game.Move, nodes int) (chessSolution, error) {
	previous, err := j.best(ctx, before, nodes/4)
	if err != nil {
		return chessSolution{}, err
	}
	state := play(before, bad)
	solver := state.ToAct()[0]
	// The lead is counted from before the bad move too, so that merely taking back a piece is no puzzle.
	startingLead := max(materialLead(before, solver), materialLead(state, solver))
	var moves []game.Move
	var winsMaterial chessSolution // the longest line so far that has won something
	for step := range maxSolverMoves {
		lines, err := j.lines(ctx, state, nodes, 2)
		if err != nil {
			return chessSolution{}, err
		}
		best := lines[0]
		switch {
		case step == 0 && (len(lines) == 1 || !throwsAway(previous.Score, best.Score)):
			return chessSolution{}, nil
		case best.Score.Mate == 1: // Any mate in one is right.
			return chessSolution{moves: append(moves, best.Moves[0]), mate: true}, nil
		case !isOnlyMove(lines, pointsAhead) || len(best.Moves) < 2:
			return winsMaterial, nil
		}
		moves = append(moves, best.Moves[0])
		state = play(play(state, best.Moves[0]), best.Moves[1])
		if best.Score.Mate == 0 && len(lines) > 1 && materialLead(state, solver)-startingLead >= minPawnsWon {
			winsMaterial.moves = moves
		}
		if isOver(state) {
			break
		}
		moves = append(moves, best.Moves[1])
	}
	return winsMaterial, nil
}

var pawnsWorth = map[chess.Kind]int{chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9}

// materialLead is how many pawns' worth a side is ahead.
func materialLead(state game.State, side game.Seat) int {
	lead := 0
	for _, piece := range chessView(state).Board {
		if piece.Is(side) {
			lead += pawnsWorth[piece.Kind()]
		} else {
			lead -= pawnsWorth[piece.Kind()]
		}
	}
	return lead
}
