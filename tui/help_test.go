package tui_test

import (
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
)

func TestEveryPageListsItsKeys(t *testing.T) {
	for _, name := range []string{"leaders", "profile", "following", "new-table", "tournaments", "tournament-form"} {
		runScene(t, scenes[name], func(t *testing.T, m model) {
			m.press("?")
			assert.Regexp(t, `(?s)Help.*esc .*ctrl\+c quit`, ansi.Strip(m.View().Content), name)
		})
	}
}
