// Package lines finds, checks and rates puzzles in Connect Four and Gomoku.
package lines

import (
	"context"
	"math/rand/v2"
	"slices"

	"arcade/internal/bot"
	connect4bot "arcade/internal/bot/connect4"
	"arcade/internal/bot/inarow"
	tictactoebot "arcade/internal/bot/tictactoe"
	"arcade/internal/game"
	"arcade/internal/game/connect4"
	"arcade/internal/game/grid"
	"arcade/internal/game/tictactoe"
	"arcade/internal/puzzle"
	"arcade/tools/puzzles/quota"
)

const (
	shortestWin, longestWin = 2, 7

	// A daily takes three or four moves, and has a rating in this range.
	easiestDaily, hardestDaily = 1030, 1600
)

// player is a bot that can also judge a position.
type player interface {
	bot.Bot
	bot.Evaluator
}

// Maker makes puzzles from games between weak bots.
type Maker struct {
	judge
	rules game.Game
	// secondThoughts is how often a bot may take back a move that loses quickly.
	secondThoughts int
	// firstPly is the first that can be a puzzle's, and lastPly is where a game is given up.
	firstPly, lastPly int
	quota             *quota.Quota[int] // by the length of the win
}

// Connect4 returns a maker whose puzzles have one move that wins, where every other draws or loses.
func Connect4() *Maker {
	position := func(view game.View) inarow.Position {
		v := view.(connect4.View)
		return inarow.Position{Board: grid.Board{v.Rows}, Summary: v.Summary, Gravity: true}
	}
	return &Maker{
		judge:          judge{bot: connect4bot.New(), position: position},
		rules:          connect4.Game,
		secondThoughts: 8,
		firstPly:       17, // Before this the solver is slow.
		lastPly:        34,
		quota:          quota.New(map[int]float64{2: 0.15, 3: 0.55}),
	}
}

// Gomoku returns a maker whose puzzles have one move that wins, where every other loses. The board is too wide to prove
// a draw, so only a race that the opponent would otherwise win can be shown to have a single answer.
func Gomoku() *Maker {
	position := func(view game.View) inarow.Position {
		v := view.(tictactoe.View)
		return inarow.Position{Board: v.Board(), Summary: v.Summary}
	}
	return &Maker{
		judge:          judge{bot: tictactoebot.Bot{}, position: position, racesOnly: true},
		rules:          tictactoe.Gomoku,
		secondThoughts: 3,
		firstPly:       12,
		lastPly:        70,
		quota:          quota.New(map[int]float64{2: 0.2, 3: 0.5}),
	}
}

// PlayGame plays a game until a move that could be made in it leaves a puzzle. It stops there, since later ones would
// be much the same.
func (m *Maker) PlayGame(ctx context.Context, rng *rand.Rand) ([]puzzle.Puzzle, error) {
	options, err := game.Resolve(m.rules.Info().Options, nil)
	if err != nil {
		return nil, err
	}
	state, err := m.rules.Start(2, options)
	if err != nil {
		return nil, err
	}
	var played []game.Move
	for len(played) < m.lastPly && !isOver(state) {
		if len(played) >= m.firstPly {
			found, err := m.examine(ctx, state, played, rng)
			if found != nil || err != nil {
				return found, err
			}
		}
		move, err := m.chooseMove(ctx, state, rng)
		if err != nil {
			return nil, err
		}
		state, played = after(state, move), append(played, move)
	}
	return nil, nil
}

// chooseMove asks the bot again when its move loses quickly, so that games last until the board is rich in threats.
func (m *Maker) chooseMove(ctx context.Context, s game.State, rng *rand.Rand) (move game.Move, _ error) {
	for range m.secondThoughts + 1 {
		plan, err := m.bot.Think(ctx, turnAt(s, game.Medium), rng)
		if err != nil {
			return "", err
		}
		move = plan.Steps[0].Move
		next := after(s, move)
		if isOver(next) || m.quickWin(ctx, next, next.ToAct()[0], 0) == 0 {
			break
		}
	}
	return move, nil
}

// examine returns a puzzle that follows from any of the moves in a position, if there is one.
func (m *Maker) examine(
	ctx context.Context, s game.State, played []game.Move, rng *rand.Rand,
) ([]puzzle.Puzzle, error) {
	mover := s.ToAct()[0]
	if m.quickWin(ctx, s, mover, 0) > 0 || m.racesOnly && !m.isWanted(m.quickWin(ctx, s, 1-mover, 0)) {
		return nil, nil
	}
	moves := s.Legal(mover)
	rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	for _, move := range moves {
		start := after(s, move)
		if isOver(start) || !m.isWanted(m.likelyWin(ctx, start)) {
			continue
		}
		solution, err := m.solve(ctx, s, start)
		if err != nil {
			return nil, err
		}
		if m.isWanted(solverMoves(solution)) {
			return []puzzle.Puzzle{{Game: m.rules.Info().ID, Setup: append(played, move), Solution: solution}}, nil
		}
	}
	return nil, nil
}

func (m *Maker) isWanted(moves int) bool {
	return moves >= shortestWin && moves <= longestWin && m.quota.Wants(moves)
}

func solverMoves(solution []game.Move) int { return (len(solution) + 1) / 2 }

// Count notes a puzzle that has been kept, so that wins of its length do not crowd out the others.
func (m *Maker) Count(p puzzle.Puzzle) { m.quota.Add(solverMoves(p.Solution)) }

// positions lists where a legal puzzle stands before each move of its solution, and then at its end.
func (m *Maker) positions(p puzzle.Puzzle) []game.State {
	course, _ := p.Course(m.rules, p.Solution)
	return course.Positions[1:]
}

// Check returns what is unsound about a legal puzzle, or "" if nothing is.
func (m *Maker) Check(ctx context.Context, p puzzle.Puzzle) (string, error) {
	positions, last := m.positions(p), len(p.Solution)-1
	if !isOver(positions[last+1]) {
		return "the last move does not win", nil
	}
	for step := 0; step < last; step += 2 {
		objection, err := m.objectionTo(ctx, positions[step], p.Solution[step])
		if objection != "" || err != nil {
			return objection, err
		}
	}
	return "", nil
}

// Rate estimates how hard a puzzle is, from the moves that the solver has to find. A quiet one is harder than one that
// makes a threat, and so is one among many that make a threat. A forced block adds little.
func (m *Maker) Rate(_ context.Context, p puzzle.Puzzle) (int, error) {
	const base, perBlock, perChoice, perQuietMove, perDecoy, mostDecoys = 600, 60, 190, 220, 25, 5
	rating, positions := base, m.positions(p)
	for step := 0; step < len(p.Solution)-1; step += 2 {
		at := positions[step]
		solver := at.ToAct()[0]
		if canWin(at, 1-solver) {
			rating += perBlock
			continue
		}
		decoys := slices.DeleteFunc(at.Legal(solver), func(move game.Move) bool {
			return move == p.Solution[step] || !canWin(after(at, move), solver)
		})
		rating += perChoice + perDecoy*min(len(decoys), mostDecoys)
		if !canWin(positions[step+1], solver) {
			rating += perQuietMove
		}
	}
	return rating, nil
}

// SuitsDaily reports whether a puzzle is neither trivial nor beyond a casual player.
func (*Maker) SuitsDaily(p puzzle.Puzzle) bool {
	moves := solverMoves(p.Solution)
	return moves >= 3 && moves <= 4 && p.Rating >= easiestDaily && p.Rating <= hardestDaily
}

// Diagram draws a puzzle's position.
func (m *Maker) Diagram(p puzzle.Puzzle) []string {
	return slices.Clone(m.position(m.positions(p)[0].View(game.Watcher)).Board[0])
}
