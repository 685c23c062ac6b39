package tictactoe_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/tictactoe"
	"arcade/internal/refusal"
	"arcade/internal/testkit/gametest"
)

var symbolic = tictactoe.Game.(game.Symbolic)

func TestSymbolsAreTidied(t *testing.T) {
	o := gametest.Options(t, tictactoe.Game, "symbols= e\u0301 ,猫,👩‍🚀,❤️,🇳🇴,👍🏽,#,x")

	assert.Equal(t, []string{"é", "猫", "👩‍🚀", "❤️", "🇳🇴", "👍🏽", "#", "x"},
		symbolic.Symbols(8, o))
	assert.Equal(t, []string{"é", "猫"}, symbolic.Symbols(2, o))
	assert.Empty(t, o.Variations(tictactoe.Game.Info().Options), "symbols don't change the rules")
}

func TestUnfitSymbolsAreRefused(t *testing.T) {
	for why, symbols := range map[string][]string{
		"Choose one visible character": {
			"", " ", "\u00a0", "AB", "\x1b", "\x1b[31mA", "\x7f", "\u009b", "\u202e", "A\u202e", "\u200b", "A\u200d",
			"\u0301", "\u3164", "\u2800", "\ue000", "\xff", "🇳", "⸻", "q" + strings.Repeat("\u0301", 4),
		},
		"A dot or a comma": {".", ",", "·", "．"},
		"is taken":         {"X", "x", "Ｘ", "X\ufe0e"},
	} {
		for _, symbol := range symbols {
			_, err := symbolic.WithSymbols(gametest.Options(t, tictactoe.Game), []string{"X", symbol})
			assert.ErrorContains(t, err, why, "%q", symbol)
			assert.True(t, refusal.Is(err, refusal.BadOption), "%q", symbol)
		}
	}
	assert.ErrorContains(t, gametest.Refusal(t, tictactoe.Game, 2, "symbols=1,2,3,4,5,6,7,8,9"), "at most 8")
}

func FuzzSymbols(f *testing.F) {
	for _, seed := range []string{"X,O", "e\u0301, 🙂", "x,X", "\u202e,\x1b", ",,"} {
		f.Add(seed)
	}
	defaults := gametest.Options(f, tictactoe.Game)
	f.Fuzz(func(t *testing.T, typed string) {
		o, err := symbolic.WithSymbols(defaults, strings.Split(typed, ","))
		if err != nil {
			require.NotContains(t, err.Error(), "\x1b")
			return
		}
		value := o.Text("symbols")
		require.False(t, strings.ContainsFunc(value, func(r rune) bool {
			return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.White_Space)
		}))
		require.Equal(t, o, gametest.Options(t, tictactoe.Game, "symbols="+value))
	})
}
