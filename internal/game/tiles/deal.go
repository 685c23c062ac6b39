package tiles

import (
	"math/rand/v2"
	"strings"

	"arcade/internal/game"
	"arcade/internal/game/tiles/crossword"
	"arcade/internal/game/tiles/words"
	"arcade/internal/refusal"
)

// bag is the English Scrabble distribution without its blanks.
const bag = "AAAAAAAAABBCCDDDDEEEEEEEEEEEEFFGGGHHIIIIIIIIIJKLLLLMMNNNNNNOOOOOOOOPPQRRRRRRSSSSTTTTTTUUUUVVWWXYYZ"

const (
	// dealAttempts bounds the search for one player's tiles, because a custom word list may allow no solvable deal.
	dealAttempts = 1000
	// dealRestarts is how often the solver may start again on a rack. It is low so that racks that are hard for the
	// solver, and so no fun for a person, are not dealt.
	dealRestarts = 3
)

// Roll deals the tiles. A fixed deal is the host's choice, so it is not checked for a solution.
func (s state) Roll(rng *rand.Rand) (game.Move, error) {
	if isFixed(s.deal) {
		return joinMove(verbDeal, s.deal), nil
	}
	sets := make([]string, len(s.players))
	if s.deal == sameDeal {
		sets = sets[:1]
	}
	for i := range sets {
		var err error
		sets[i], err = drawSolvable(s.list, rng)
		if err != nil {
			return "", err
		}
	}
	return joinMove(verbDeal, strings.Join(sets, " ")), nil
}

// Deal draws tiles as a table would, and returns them as a fixed deal.
func (r rules) Deal(rng *rand.Rand) (game.Options, error) {
	letters, err := drawSolvable(r.list, rng)
	return game.Options{{Name: dealOption, Value: letters}}, err
}

// drawSolvable draws tiles from a full bag again and again, until it has a set that makes a crossword of everyday words
// in every round.
func drawSolvable(list *words.List, rng *rand.Rand) (string, error) {
	shuffled := []byte(bag)
	for range dealAttempts {
		rng.Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
		tiles := string(shuffled[:LastCount])
		solvable := isSolvable(tiles, list, rng)
		if solvable {
			return tiles, nil
		}
	}
	return "", refusal.New(refusal.Unavailable,
		"This server's word list has too few words to deal tiles that can be solved. "+
			"Ask for a longer list, or set deal to %d letters.", LastCount)
}

func isSolvable(tiles string, list *words.List, rng *rand.Rand) bool {
	board, list := new(crossword.Board), list.Narrowed(tiles)
	for count := FirstCount; count <= LastCount; count++ {
		rack := tiles[:count]
		solver := crossword.NewSolver(rack, list.SpelledFrom(rack, words.Everyday), rng)
		stages := solver.Solve(board, dealRestarts)
		if stages == nil {
			return false
		}
		board = stages[len(stages)-1]
	}
	return true
}
