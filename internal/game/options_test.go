package game_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/testkit/gametest"
)

var declared = []game.Option{
	{Name: "size", Type: game.Number, Min: 3, Max: 9, Default: "3"},
	{
		Name: "line", Type: game.Number, Min: 1, Max: 9,
		Derive: func(o game.Options) string { return strconv.Itoa(o.Number("size") - 1) },
	},
	{Name: "deal", Type: game.Choice, Choices: []string{"own", "same"}, Default: "own"},
	{Name: "private", Type: game.Flag, Default: "false"},
	{Name: "motto", Type: game.Text, Cosmetic: true, Tidy: func(typed string) (string, error) {
		if strings.Contains(typed, "!") {
			return "", game.BadOption("No shouting.")
		}
		return strings.ReplaceAll(typed, "_", "-"), nil
	}},
	{Name: "board", Type: game.Text, MaxLength: 2 * game.MaxOptionLength},
}

func resolve(settings ...string) (game.Options, error) {
	return game.Resolve(declared, gametest.Settings(settings...))
}

func TestOptionsAreReadAsPeopleTypeThem(t *testing.T) {
	o, err := resolve(" SIZE = 07 ", "Deal=Same\r\n", "private=Yes", "motto=play_on")
	require.NoError(t, err)

	assert.Equal(t, "7", o.Text("size"))
	assert.Equal(t, 6, o.Number("line"), "a default follows the options before it")
	assert.Equal(t, "same", o.Text("deal"))
	assert.True(t, o.Flag("private"))
	assert.Equal(t, "play-on", o.Text("motto"))
}

func TestBadOptionsAreRefused(t *testing.T) {
	for want, settings := range map[string][]string{
		`There is no option "colour". Choose from size, line, deal, private, motto, board.`: {"colour=red"},

		`size is set twice. Keep one.`:                        {"size=3", "Size=4"},
		`size must be a whole number from 3 to 9, not "2".`:   {"size=2"},
		`size must be a whole number from 3 to 9, not "10".`:  {"size=10"},
		`size must be a whole number from 3 to 9, not "3.5".`: {"size=3.5"},
		`deal must be own or same, not "".`:                   {"deal="},
		`private must be true or false, not "maybe".`:         {"private=maybe"},
		`No shouting.`: {"motto=go!"},
		`The value of motto is too long. The limit is 1024 bytes.`: {"motto=" + strings.Repeat("a", 1025)},
		`The value of board is too long. The limit is 2048 bytes.`: {"board=" + strings.Repeat("a", 2049)},
	} {
		_, err := resolve(settings...)
		assert.EqualError(t, err, want)
		assert.True(t, refusal.Is(err, refusal.BadOption), want)
	}
}

func TestVariationsLeaveOutDefaultsAndCosmetics(t *testing.T) {
	o, err := resolve("size=5", "line=4", "deal=own", "motto=hello")
	require.NoError(t, err)

	assert.Equal(t, []game.Setting{{Name: "size", Value: "5"}}, o.Variations(declared))
}

func TestWithChangesACopy(t *testing.T) {
	o, err := resolve()
	require.NoError(t, err)

	assert.Equal(t, 4, o.With("size", "4").Number("size"))
	assert.Equal(t, 3, o.Number("size"))
}

func FuzzResolve(f *testing.F) {
	f.Add("size=+5", "DEAL= same")
	f.Add("private=off", "motto=a_b")
	f.Add("\x1b[2J=1", "line=99999999999999999999")
	f.Fuzz(func(t *testing.T, first, second string) {
		o, err := resolve(first, second)
		if err != nil {
			require.True(t, refusal.Is(err, refusal.BadOption))
			require.NotContains(t, err.Error(), "\x1b")
			return
		}
		again, err := game.Resolve(declared, o)
		require.NoError(t, err)
		require.Equal(t, o, again, "resolved options are canonical")
	})
}

func TestAChoiceIsReadHoweverItsWordsAreJoined(t *testing.T) {
	format := []game.Option{{Name: "format", Type: game.Choice, Choices: []string{"round-robin", "knockout", "ladder"}}}
	for typed, want := range map[string]string{
		"Round Robin": "round-robin",
		"round_robin": "round-robin",
		"knock-out":   "knockout",
	} {
		o, err := game.Resolve(format, []game.Setting{{Name: "format", Value: typed}})
		require.NoError(t, err)
		assert.Equal(t, want, o.Text("format"))
	}
	_, err := game.Resolve(format, []game.Setting{{Name: "format", Value: "swiss"}})
	assert.EqualError(t, err, `format must be round-robin, knockout or ladder, not "swiss".`)
}
