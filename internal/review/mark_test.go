package review

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/game"
)

func estimate(chance float64) Outlook { return Outlook{Chance: chance} }

func proved(result game.Result, moves int) Outlook {
	return Outlook{Chance: result.Chance(), Proof: game.Proof{Result: result, Moves: moves}}
}

func deep(result game.Result) Outlook {
	outlook := proved(result, 12)
	outlook.Deep = true
	return outlook
}

func TestMarks(t *testing.T) {
	mating := Outlook{Chance: 97.5, Proof: game.Proof{Result: game.Won, Moves: 2}}
	for name, c := range map[string]struct {
		before, after Outlook
		want          Mark
	}{
		"a gain":                         {estimate(40), estimate(70), ""},
		"just under five points":         {estimate(50), estimate(45.1), ""},
		"five points":                    {estimate(50), estimate(45), Inaccuracy},
		"ten points":                     {estimate(50), estimate(40), Mistake},
		"fifteen points":                 {estimate(50), estimate(35), Blunder},
		"a missed mate":                  {mating, estimate(92), Blunder},
		"a missed mate, still far ahead": {mating, estimate(93), ""},
		"an allowed mate":                {estimate(8), mating.ForOpponent(), Blunder},
		"an allowed mate, far behind":    {estimate(7), mating.ForOpponent(), ""},
		"a slower win":                   {proved(game.Won, 1), deep(game.Won), ""},
		"a quicker loss":                 {deep(game.Lost), proved(game.Lost, 1), ""},
		"a stalemate when ahead":         {estimate(96), proved(game.Drawn, 0), Blunder},
		"a solved win let go":            {deep(game.Won), deep(game.Drawn), Blunder},
		"a solved draw lost at once":     {deep(game.Drawn), proved(game.Lost, 1), Blunder},
		"the solver begins":              {estimate(60), deep(game.Won).ForOpponent(), ""},
		"the solver gives up":            {deep(game.Won), estimate(45), ""},
	} {
		assert.Equal(t, c.want, MarkFor(c.before, c.after), name)
	}
}
