package lines

import (
	"context"
	"fmt"
	"slices"

	"arcade/internal/bot/inarow"
	"arcade/internal/game"
	"arcade/internal/game/grid"
)

const maxQuietMoves = 2

// judge proves that a move is the only one that wins.
type judge struct {
	bot      player
	position func(game.View) inarow.Position // without its Seat
	// racesOnly says that the bot can't prove a draw, so that every other move must be shown to lose by threats.
	racesOnly bool
}

func turnAt(s game.State, level game.Level) game.Turn {
	seat := s.ToAct()[0]
	return game.Turn{View: s.View(seat), Seat: seat, Level: level}
}

func after(s game.State, move game.Move) game.State { return s.Apply(s.ToAct()[0], move) }

func isOver(s game.State) bool { return len(s.ToAct()) == 0 }

// canWin reports whether a seat has a move that wins at once, whoever's turn it is.
func canWin(s game.State, seat game.Seat) bool {
	return slices.ContainsFunc(s.Legal(seat), func(move game.Move) bool {
		outcome, _ := s.Apply(seat, move).Outcome()
		return len(outcome.Winners) > 0
	})
}

// quickWin is the length of a win that a seat could force by threats if it were to act, or 0 if none is found.
func (j judge) quickWin(ctx context.Context, s game.State, seat game.Seat, quietMoves int) int {
	p := j.position(s.View(seat))
	p.Seat = seat
	return inarow.QuickWin(ctx, p, longestWin, quietMoves)
}

// likelyWin is a cheap guess at the length of the puzzle that starts in a position. It is 0 if there is surely none.
func (j judge) likelyWin(ctx context.Context, start game.State) int {
	solver := start.ToAct()[0]
	if !j.racesOnly {
		return j.quickWin(ctx, start, solver, maxQuietMoves)
	}
	if j.quickWin(ctx, start, 1-solver, 0) == 0 {
		return 0
	}
	return j.quickWin(ctx, start, solver, 0)
}

func (j judge) evaluate(ctx context.Context, s game.State) (game.Evaluation, error) {
	return j.bot.Evaluate(ctx, turnAt(s, game.Hard))
}

// solve returns the line that wins from a position against the longest defence. It is nil unless each of the solver's
// moves is the only one, the first is no mere block, and the opponent was not already lost before their last move.
func (j judge) solve(ctx context.Context, before, start game.State) ([]game.Move, error) {
	opponent := before.ToAct()[0]
	if canWin(start, opponent) {
		return nil, nil
	}
	var line []game.Move
	for at := start; !isOver(at); {
		best, err := j.evaluate(ctx, at)
		if err != nil || best.Proof.Moves == 0 || best.Proof.Moves > longestWin {
			return nil, err
		}
		if at.ToAct()[0] != opponent && best.Proof.Moves > 1 {
			objection, err := j.objectionTo(ctx, at, best.Best)
			if objection != "" || err != nil {
				return nil, err
			}
		}
		at, line = after(at, best.Best), append(line, best.Best)
	}
	earlier, err := j.evaluate(ctx, before)
	if err != nil || earlier.Proof.Result == game.Lost {
		return nil, err
	}
	return line, nil
}

// objectionTo says why a move is not the only one that wins, or returns "" if it is.
func (j judge) objectionTo(ctx context.Context, at game.State, right game.Move) (string, error) {
	for _, move := range j.nearestFirst(at) {
		if move == right {
			continue
		}
		fails, err := j.failsToWin(ctx, after(at, move))
		if err != nil || !fails {
			return fmt.Sprintf("%s may be as good as %s", move, right), err
		}
	}
	reply, err := j.evaluate(ctx, after(at, right))
	if err != nil || reply.Proof.Result != game.Lost {
		return fmt.Sprintf("%s is not proved to win", right), err
	}
	return "", nil
}

// nearestFirst lists the legal moves by their distance from the last one. A second good move is usually a block beside
// it, and finding that early saves trying the rest.
func (j judge) nearestFirst(s game.State) []game.Move {
	last, moves := j.position(s.View(game.Watcher)).Last, s.Legal(s.ToAct()[0])
	distance := func(move game.Move) int {
		cell, _ := grid.ParseCell(string(move)) // A column is no cell, so columns keep their order.
		return max(cell.Col-last.Col, last.Col-cell.Col, cell.Row-last.Row, last.Row-cell.Row)
	}
	slices.SortStableFunc(moves, func(a, b game.Move) int { return distance(a) - distance(b) })
	return moves
}

// failsToWin reports whether the move that led to a position is proved not to win.
func (j judge) failsToWin(ctx context.Context, s game.State) (bool, error) {
	if outcome, over := s.Outcome(); over {
		return len(outcome.Winners) == 0, nil
	}
	if j.racesOnly {
		opponent := s.ToAct()[0]
		return j.quickWin(ctx, s, opponent, 0) > 0 || j.quickWin(ctx, s, opponent, maxQuietMoves) > 0, nil
	}
	reply, err := j.evaluate(ctx, s)
	return reply.Proof.Result == game.Won || reply.Proof.Result == game.Drawn, err
}
