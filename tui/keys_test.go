package tui_test

import (
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"

	"arcade/internal/testkit/arcadetest"
	"arcade/tui"
)

var escWord = regexp.MustCompile(`\besc\b`)

// hasAWayOutWithoutEsc checks that in GNU screen a scene offers ctrl+q wherever it would offer esc, and that it works.
func hasAWayOutWithoutEsc(t *testing.T, m model) {
	for _, size := range usualViewports {
		m.SetInScreen(false)
		offersEsc := escWord.MatchString(strings.Join(m.render(size), "\n"))
		m.SetInScreen(true)
		shown := strings.Join(m.render(size), "\n")
		assert.NotRegexp(t, escWord, shown)
		assert.Equal(t, offersEsc, strings.Contains(shown, "ctrl+q"), shown)
	}
	time.Sleep(time.Second) // A dialog that has opened by itself ignores keys at first.
	before := strings.Join(m.render(usualViewports[0]), "\n")
	if strings.Contains(before, "ctrl+q") {
		m.Update(tea.KeyPressMsg{Code: 'q', Mod: tea.ModCtrl})
		assert.NotEqual(t, before, strings.Join(m.render(usualViewports[0]), "\n"), "ctrl+q did nothing")
	}
}

func TestEscAndTheNextKeysMayComeTogether(t *testing.T) {
	t.Parallel()
	ada, grace := pair(t, arcadetest.Serve(t), "chess")
	ada.Type("t", "oops")
	ada.Expect("oops")
	ada.Type("\x1b/e4\n")
	assert.NotContains(t, grace.Expect("1. e4"), "oops")
}

func TestShortcutsWorkWithCapsLockAndInAnyAlphabet(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	for _, keys := range []struct{ talk, menu, draw, yes string }{
		{"T", "M", "D", "Y"}, {"е", "ь", "в", "н"}, {"Е", "Ь", "В", "Н"}, {"τ", "μ", "δ", "υ"}, {"ｔ", "ｍ", "ｄ", "ｙ"},
	} {
		ada, grace := pair(t, server, "connect4")
		said := keys.menu + keys.draw + keys.yes
		ada.Type("4", keys.talk, said, enter)
		grace.Expect("ada " + said)
		grace.Type("4")
		ada.Expect("ada "+said, "Your turn.")
		ada.Type(keys.menu, keys.draw)
		grace.Expect("y accept")
		grace.Type(keys.yes)
		ada.Expect("rematch")
	}
}

func TestWithCapsLockALetterOfAMoveIsStillAShortcut(t *testing.T) {
	t.Parallel()
	ada, grace := pair(t, arcadetest.Serve(t), "chess")
	ada.Type("NF3", enter, enter)
	grace.Expect("1. Nf3")
	grace.Type("F6", enter, enter)
	ada.Expect("f6", "Your turn.")
	grace.Type("M", "D")
	ada.Expect("n decline")
	ada.Type("N")
	ada.ExpectGone("n decline")
	ada.Type("F")
	assert.NotContains(t, ada.Until("a flipped board", regexp.MustCompile(`d +c +b +a`).MatchString), "Move ›")
}

func TestADelayedWheelReportDropsNoDisc(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		v := arcadetest.Enter(t, arcadetest.Lobby(t), "ada")
		c := newTable(t, v, "connect4 seats=me,me").Code
		r := run(t.Context(), t, v, tui.Start{Table: string(c)})
		r.Expect("No moves yet")
		time.Sleep(time.Second) // The terminal answers the first frame's questions meanwhile.
		r.Type("\x1b[<65;")
		time.Sleep(100 * time.Millisecond)
		r.Type("22;9M")
		time.Sleep(5 * time.Second)
		r.Expect("No moves yet")
	})
}

func TestEveryPageListsItsKeys(t *testing.T) {
	for _, name := range []string{"leaders", "profile", "following", "new-table", "tournaments", "tournament-form"} {
		runScene(t, scenes[name], func(t *testing.T, m model) {
			m.press("?")
			assert.Regexp(t, `(?s)Help.*esc .*ctrl\+c quit`, ansi.Strip(m.View().Content), name)
		})
	}
}
