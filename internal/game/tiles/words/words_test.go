package words

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

func TestEnglish(t *testing.T) {
	list := English()
	assert.True(t, slices.IsSorted(list.index().all))
	for _, word := range []string{
		"AA", "QI", "CAT", "COLOUR", "COLOR", "PAWN", "KNOB", "ESCORT", "ZZZS", "OK", "ZEN", "EMOJI",
	} {
		assert.True(t, list.Has(word), word)
	}
	for _, word := range []string{"", "A", "CTA", "cat", "CAT,1"} {
		assert.False(t, list.Has(word), word)
	}
}

func TestSpelledFrom(t *testing.T) {
	assert.Equal(t, []string{"ACT", "AT", "CAT", "IT"}, English().SpelledFrom("TACQI", Everyday),
		"QI is obscure, and TACT needs two Ts")
	assert.NotContains(t, English().SpelledFrom("OXB", Basic), "OX")
	assert.Contains(t, English().SpelledFrom("OXB", Everyday), "OX")
}

func TestShortWordsOfATeamsListAreTheBasicOnes(t *testing.T) {
	own, _, err := parse(strings.NewReader("tea\nteams\nsteamer\nzoo"))
	require.NoError(t, err)
	own = own.Narrowed("STEAMERS")
	assert.Equal(t, []string{"TEA"}, own.SpelledFrom("STEAMER", Basic))
	assert.Equal(t, []string{"TEA", "TEAMS"}, own.SpelledFrom("STEAMER", Common))
	assert.Equal(t, []string{"STEAMER", "TEA", "TEAMS"}, own.SpelledFrom("STEAMER", Everyday))
}

func TestOffensiveWordsAreNeverOffered(t *testing.T) {
	own, _, err := parse(strings.NewReader("retard\nretards\nretardant\ntrader\nwhoring\nass\nasses\nassess"))
	require.NoError(t, err)
	assert.True(t, own.Has("RETARD"), "a team's list is the referee's")
	assert.Equal(t, []string{"ASSESS", "RETARDANT", "TRADER"}, own.SpelledFrom("RETARDANTSSSSWHOIG", Everyday))
	for _, word := range []string{"RETARD", "MIDGETS", "RAPE", "CRIPPLED"} {
		assert.NotContains(t, English().SpelledFrom(word, Everyday), word)
	}
}

func TestListsAsPeopleSaveThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("café\r\nœuf\r\ndog\r\n")
	require.NoError(t, err)
	for name, text := range map[string]string{
		"clean":      "café\ndog\nœuf\n",
		"Windows":    "\uFEFFCAFÉ\r\nDog\r\nŒUF",
		"old Mac":    "œuf\rdog\rcafé\r",
		"UTF-16":     utf16,
		"decomposed": "cafe\u0301\ndog\noeuf",
		"untidy":     "# ours\n\n  café \t\n\u00a0dog\u200b\nDOG\n \nœuf\n\n",
	} {
		list, skipped, err := parse(strings.NewReader(text))
		require.NoError(t, err, name)
		assert.Equal(t, []string{"CAFE", "DOG", "OEUF"}, list.index().all, name)
		assert.Zero(t, skipped, name)
	}
}

func TestWhatFollowsAWordIsIgnored(t *testing.T) {
	for name, text := range map[string]string{
		"definitions": "CAT a small pet [n]\nDOG to follow [v]\nEMU bird\no'clock of the clock\nwell-known famous",
		"tabs":        "cat\ta pet\ndog\ta pet\nemu\ta bird\nice cream\ta food\nwell-known\tfamous",
		"counts":      "cat 31\ndog 20\nemu 1\no'clock 5\nmp3 2",
		"tags":        "cat noun\ndog verb\nemu noun\no'clock adverb\nwell-known adjective",
		"CSV":         "sep=,\n\"cat\",3\ndog,4\nemu;5\n\"ice cream\",6",
		"Hunspell":    "3\ncat/SM\ndog/SM\nemu\no'clock/M",
		"marks":       "CAT#\nDOG+\nEMU*\nR&B\nETC.",
		"a few notes": "cat\ndog\nEMU a bird\ncat: caf\xe9 owner's pet\nad hoc\nkm/h",
	} {
		list, skipped, err := parse(strings.NewReader(text))
		require.NoError(t, err, name)
		assert.Equal(t, []string{"CAT", "DOG", "EMU"}, list.index().all, name)
		assert.Equal(t, 2, skipped, name)
	}
}

func TestReadCountsWhatTilesCannotSpell(t *testing.T) {
	path := filepath.Join(t.TempDir(), "words.txt")
	require.NoError(t, os.WriteFile(path, []byte("a\ncat\ndog\no'clock\nemu\ncounterrevolution\n"), 0o600))
	list, skipped, err := Read(path)
	require.NoError(t, err)
	assert.Equal(t, 3, list.Len())
	assert.Equal(t, 3, skipped)

	_, _, err = Read(path + ".missing")
	assert.ErrorIs(t, err, os.ErrNotExist)
}

func TestUnfitListsAreRefused(t *testing.T) {
	for says, r := range map[string]io.Reader{
		"no words":             strings.NewReader("\n \n"),
		"line 2 is not UTF-8":  strings.NewReader("dog\r\ncaf\xe9\r\n"),
		"line 1 is not UTF-8":  strings.NewReader("d\x00o\x00g\x00"),
		`line 2, "3,cat"; put`: strings.NewReader("word\n3,cat\n4,dog\n"),
		`line 1, "cat, cat`:    strings.NewReader(strings.Repeat("cat, ", 1000)),
		"limit of 32 MiB":      strings.NewReader(strings.Repeat("\n", maxFileSize+1)),
	} {
		_, _, err := parse(r)
		assert.ErrorContains(t, err, says)
	}
}

func BenchmarkUnpack(b *testing.B) {
	for b.Loop() {
		unpackEnglish()
	}
}

func FuzzParse(f *testing.F) {
	f.Add("\uFEFFcafé\r\nStraße\rdog\n# ours")
	f.Fuzz(func(t *testing.T, text string) {
		list, _, err := parse(strings.NewReader(text))
		if err != nil {
			return
		}
		for _, word := range list.index().all {
			require.Regexp(t, `^[A-Z]{2,15}$`, word)
			require.True(t, list.Has(word))
		}
	})
}
