package tiles

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTyping(t *testing.T) {
	// These keys type CAP and replace the P with an R, which leaves the cursor below it.
	const crossing = "c a p left space r"
	for name, c := range map[string]struct{ keys, rows string }{
		"across, in any case":              {"R é d", "RED"},
		"down":                             {"space r e d", "R/E/D"},
		"steps over a matching letter":     {"c a p left left space a r e", "CAP/.R/.E"},
		"replaces another letter":          {crossing, "CAR"},
		"skips a letter that isn't spare":  {"c z c a p", "CAP"},
		"backspace undoes":                 {"c a p backspace backspace d", "CD"},
		"backspace puts back":              {crossing + " backspace", "CAP"},
		"backspace spares a crossing word": {"c a p left left up space s a d backspace backspace backspace", "CAP"},
		"backspace after moving":           {"c a p down up backspace backspace", "C"},
		"delete":                           {"c a p left left delete", "C.P"},
		"a word slides back from the edge": {strings.Repeat("right ", 8) + "s c r a p e d backspace", "SCRAPE"},
		"and from the bottom":              {"space" + strings.Repeat(" down", 7) + " r e d", "R/E/D"},
		"the cursor follows a shift":       {"c a shift+up < shift+left _ ^ p", "CAP"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newHarness(t, 2, 0)
			s.press(c.keys)
			require.NoError(t, s.refusal)
			assert.Equal(t, c.rows, s.rows())
		})
	}
}

func TestTypingSaysWhyALetterIsNotLaid(t *testing.T) {
	s := newHarness(t, 2, 0)
	assert.Contains(t, s.press("z").Status, "no Z")
	assert.Contains(t, s.press("r r").Status, "Every R")
	s.show(s.state.Apply(0, "place a1 S"))
	assert.Contains(t, s.press(strings.Repeat("right ", 15)+"e d").Status, "no more room")
}

func TestShiftClearAndGo(t *testing.T) {
	s := newHarness(t, 2, 0)
	s.press("r shift+down >")
	assert.Equal(t, "////////.....R", s.view().Board.String())
	s.send(s.Key(tea.KeyPressMsg{Code: 'u', Mod: tea.ModCtrl}))
	assert.Empty(t, s.rows())
	s.press("s c r a p e d enter")
	assert.Equal(t, 8, s.view().Count)
}

func TestScreensKeysAreLeftAlone(t *testing.T) {
	for _, name := range []string{"esc", "tab", "/", "?", "1"} {
		assert.False(t, newHarness(t, 2, 0).press(name).Handled, name)
	}
}

func TestMouse(t *testing.T) {
	s := newHarness(t, 2, 0)
	s.send(s.Click(1, 1))
	s.click("[→]")
	for _, letter := range "SCRAPED" {
		s.click("▐" + string(letter))
	}
	assert.Equal(t, "S/C/R/A/P/E/D", s.view().Board.String())
	s.click("d  c")
	assert.Equal(t, "D", s.view().Spare)
	s.send(s.Click(1, 7))
	s.click("▐D")
	s.click("GO")
	assert.Equal(t, 8, s.view().Count)
}

func TestASmallWindowFollowsTheCursor(t *testing.T) {
	s := newHarness(t, 2, 0, sized(40, 13))
	s.press(strings.Repeat("down right ", 8) + "r e d")
	assert.Contains(t, s.text(), "R  E [D→")
	assert.Contains(t, s.text(), "r  e  d  C  A  P  S")
}
