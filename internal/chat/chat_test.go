package chat

import (
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/refusal"
)

const scotland = "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"

func TestProtectedLinesOutlastTheOthersUpToALimit(t *testing.T) {
	var lines []Line
	protected := func(l Line) bool { return l.Text == "keep" }
	for _, text := range []string{"keep", "other"} {
		for range 3 * Kept {
			lines = AddKeeping(lines, Line{Text: text}, protected)
		}
	}
	assert.Len(t, lines, 2*Kept)
	assert.Equal(t, "keep", lines[Kept-1].Text)
	assert.Equal(t, "other", lines[Kept].Text)
}

func TestOrdinaryTextSurvives(t *testing.T) {
	for _, text := range []string{
		"déjà vu", "Việt Nam", "将棋をしよう", "안녕", "שלום", "می\u200cخواهم", "लड़कों", "ကျော်", "น้ำ",
		"👩\u200d👩\u200d👧\u200d👦", "👍🏽", "🏳\ufe0f\u200d🌈", "1\ufe0f\u20e3", "🇧🇷🇯🇵", "go " + scotland + " go",
	} {
		assert.Equal(t, text, Clean(text))
	}
}

func TestNothingThatDrivesATerminalSurvives(t *testing.T) {
	for typed, want := range map[string]string{
		"\x1b[31mred\x1b[0m":                     "red",
		"a\x1b]0;title\x07b":                     "ab",
		"a\u009b2Jb":                             "a2Jb",
		"bell\a\b\x00\x7f":                       "bell",
		"two\r\nlines\t\u2028here\n":             "two lines here",
		"\u202egnp.exe\u2066\u200f\u061c":        "gnp.exe",
		"a\xff\xfeb":                             "ab",
		"un\u200bseen\U000E0061\U000E007F":       "unseen",
		"\u0301x" + strings.Repeat("\u0316", 50): "x\u0316\u0316\u0316",
	} {
		assert.Equal(t, want, Clean(typed), "%q", typed)
	}
}

func TestALineIsNeitherEmptyNorEndless(t *testing.T) {
	for _, typed := range []string{"", " \x1b[2J ", strings.Repeat("é", MaxLength+1)} {
		_, err := NewLine(account.Player{}, typed)
		assert.True(t, refusal.Is(err, refusal.BadRequest))
	}
	_, err := NewLine(account.Player{}, strings.Repeat("é", MaxLength))
	assert.NoError(t, err)
}

func TestARoomKeepsItsLatestLinesInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// Fake time stands still, so all the lines are said in the same instant.
		var room []Line
		for i := range Kept + 5 {
			room = Add(room, Line{Text: strconv.Itoa(i)})
		}
		require.Len(t, room, Kept)
		assert.Equal(t, "5", room[0].Text)
		assert.Equal(t, room[8:], After(room, room[7].At))
		assert.Empty(t, After(room, room[Kept-1].At))
	})
}

func FuzzClean(f *testing.F) {
	for _, typed := range []string{"hello", "\x1b[31m\u202e", "\x1b\xff[2J", "\x1bP" + scotland} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		text := Clean(typed)
		assert.True(t, utf8.ValidString(text))
		for _, r := range text {
			require.False(t, unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp), "%U", r)
		}
	})
}
