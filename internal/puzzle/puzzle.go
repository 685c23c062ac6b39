// Package puzzle has positions in which one line of play wins. It knows no game: a puzzle is moves over a game.State.
package puzzle

import (
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"slices"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

const idLength = 10

// Puzzle is a position, and the one line that wins from it. Attempts store it, so its JSON names never change.
type Puzzle struct {
	Game string `json:"game"` // the game's id
	// Options and Setup lead to the position. The last move of Setup is the opponent's.
	Options []game.Setting `json:"options,omitempty"`
	Setup   []game.Move    `json:"setup"`
	// Solution has the solver's moves and the replies in turn. It begins and ends with a move of the solver's.
	Solution []game.Move `json:"solution"`
	// Rating is how hard the puzzle is thought to be before anyone here has tried it.
	Rating int `json:"rating"`
}

// ID identifies a puzzle by its position, so that it stays the same when puzzles are added, removed or rated again.
// It is stored, so the way in which it is made never changes.
func (p Puzzle) ID() string {
	hash := sha256.New()
	fmt.Fprintln(hash, p.Game)
	for _, option := range p.Options {
		fmt.Fprintf(hash, "%s=%s\n", option.Name, option.Value)
	}
	for _, move := range p.Setup {
		fmt.Fprintln(hash, move)
	}
	return base32.StdEncoding.EncodeToString(hash.Sum(nil))[:idLength]
}

// Course plays the puzzle's setup and then some moves, such as its solution. The course begins with the last move of
// the setup. It fails if a move is illegal.
func (p Puzzle) Course(g game.Game, moves []game.Move) (game.Course, error) {
	if len(p.Setup) == 0 {
		return game.Course{}, errors.New("the puzzle has no move that leads to it")
	}
	options, err := game.Resolve(g.Info().Options, p.Options)
	if err != nil {
		return game.Course{}, err
	}
	state, err := g.Start(2, options)
	if err != nil {
		return game.Course{}, err
	}
	course := game.Course{Moves: slices.Concat(p.Setup, moves), Positions: []game.State{state}}
	for _, move := range course.Moves {
		toAct := state.ToAct()
		if len(toAct) == 0 || !slices.Contains(state.Legal(toAct[0]), move) {
			return game.Course{}, fmt.Errorf("the move %s is not legal", refusal.Quote(string(move)))
		}
		state = state.Apply(toAct[0], move)
		course.Positions = append(course.Positions, state)
	}
	first := len(p.Setup) - 1
	return game.Course{Moves: course.Moves[first:], Positions: course.Positions[first:]}, nil
}
