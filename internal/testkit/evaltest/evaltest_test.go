package evaltest_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"arcade/internal/bot"
	"arcade/internal/catalog"
	"arcade/internal/testkit/evaltest"
	"arcade/internal/testkit/gametest"
	"arcade/internal/testkit/outside"
)

// cases lists, by game and then by settings, what to try in place of the one small case that any new game gets.
var cases = map[string]map[string]evaltest.Case{
	"connect4": {
		"":                        {Games: 8, Last: 3, Plies: 5, Exact: true},
		"cols=4 rows=4":           {Games: 6, Last: 8, Plies: 7, Exact: true},
		"cols=5 rows=4 line=3":    {Games: 4, Last: 8, Plies: 5, Exact: true},
		"cols=12 rows=10 line=12": {Games: 1, Last: 2, Plies: 2, Exact: true},
	},
	"tictactoe": {
		"":                  {Games: 20, Last: 7, Plies: 7, Exact: true},
		"size=4 line=3":     {Games: 4, Last: 6, Plies: 4},
		"size=5 line=4":     {Games: 3, Last: 6, Plies: 4},
		"size=100":          {Games: 1, Last: 1},
		"size=100 line=3":   {Games: 1, Last: 2},
		"size=100 line=100": {Games: 1, Last: 1},
	},
	"cube": {
		"":       {Games: 2, Last: 4, Plies: 2},
		"size=3": {Games: 2, Last: 6, Plies: 3},
		"size=5": {Games: 1, Last: 2, Plies: 1},
	},
}

func TestEveryEvaluatorKeepsTheContract(t *testing.T) {
	outside.SkipIfShort(t)
	evaluated := 0
	for _, e := range catalog.New(catalog.Resources{}) {
		evaluator, ok := e.Bot.(bot.Evaluator)
		if !ok || e.Game.Info().Simultaneous { // A game of rounds is reviewed by its own rules.
			continue
		}
		evaluated++
		id := e.Game.Info().ID
		kinds := cases[id]
		if kinds == nil {
			kinds = map[string]evaltest.Case{"": {Games: 2, Last: 3, Plies: 2}}
		}
		for settings, c := range kinds {
			t.Run(id+" "+settings, func(t *testing.T) {
				c.Evaluator, c.Start = evaluator, gametest.Start(t, e.Game, 2, strings.Fields(settings)...)
				evaltest.Run(t, c)
			})
		}
	}
	require.GreaterOrEqual(t, evaluated, 5)
}
