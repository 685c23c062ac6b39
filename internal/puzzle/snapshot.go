package puzzle

import "arcade/internal/game"

// Snapshot is an attempt as its player may see it. The solution is left out while the attempt is open.
type Snapshot struct {
	ID     string // what the player's moves name
	Game   game.Game
	Status Status
	Seat   game.Seat // the solver's
	// WinIn is how many of the solver's moves the solution takes to win the game, or 0 if it only gains an advantage.
	WinIn int

	// Played begins with the opponent's move that led to the puzzle, and goes on to the present position.
	Played game.Course
	// Solution begins with the same move, and goes on to the end.
	Solution game.Course

	MaxMisses  int // 0 if there is no limit
	Misses     []WrongMove
	JustMissed bool // the player's latest move was the last of Misses

	options game.Options
}

// WrongMove is a Miss, with the position that it would have led to.
type WrongMove struct {
	Miss
	Position game.State
}

// Snapshot plays the attempt's moves, so that it can be shown. It fails if the puzzle has an illegal one.
func (a Attempt) Snapshot(id string, g game.Game) (Snapshot, error) {
	played, err := a.Puzzle.Course(g, a.Moves)
	if err != nil {
		return Snapshot{}, err
	}
	solution, err := a.Puzzle.Course(g, a.Puzzle.Solution)
	if err != nil {
		return Snapshot{}, err
	}
	s := Snapshot{
		ID:         id,
		Game:       g,
		Status:     a.Status,
		Seat:       solution.Positions[1].ToAct()[0],
		Played:     played,
		MaxMisses:  a.MaxMisses,
		JustMissed: a.JustMissed,
	}
	s.options, _ = game.Resolve(g.Info().Options, a.Puzzle.Options) // Course has just done the same.
	if hasWon(solution.Positions[len(solution.Moves)], s.Seat) {
		s.WinIn = (len(a.Puzzle.Solution) + 1) / 2
	}
	if a.Status != Open {
		s.Solution = solution
	}
	for _, miss := range a.Misses {
		before := solution.Positions[1+miss.After]
		s.Misses = append(s.Misses, WrongMove{Miss: miss, Position: before.Apply(s.Seat, miss.Move)})
	}
	return s, nil
}

// Position is where the attempt stands now.
func (s Snapshot) Position() game.State { return s.Played.Positions[len(s.Played.Moves)] }

// SideName is what a seat is called in the game, or empty if its seats have no names.
func (s Snapshot) SideName(seat game.Seat) string {
	info := s.Game.Info()
	if info.Sides != nil {
		return info.Sides[seat]
	}
	symbolic, ok := s.Game.(game.Symbolic)
	if !ok {
		return ""
	}
	return symbolic.SymbolName(s.options, symbolic.Symbols(2, s.options)[seat])
}

// Line is the moves that a finished attempt shows: the player's own if they solved it, and otherwise the solution.
func (s Snapshot) Line() game.Course {
	if s.Status == Failed {
		return s.Solution
	}
	return s.Played
}
