package render_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/render"
)

func TestEachTerminalGetsTheNotificationThatItTakes(t *testing.T) {
	const osc9, osc777 = "\x1b]9;Arcade: Go\a", "\x1b]777;notify;Arcade;Go\a"
	for _, c := range []struct{ term, program, want string }{
		{"xterm-256color", "", osc777},
		{"xterm-ghostty", "", osc777},
		{"foot", "", osc777},
		{"rxvt-unicode-256color", "", osc777},
		{"xterm-kitty", "", osc9},
		{"xterm-256color", "iTerm2", osc9},
		{"tmux-256color", "", "\x1bPtmux;\x1b" + osc777 + "\x1b\\"},
		{"tmux-256color", "iTerm.app", "\x1bPtmux;\x1b" + osc9 + "\x1b\\"},
		{"screen-256color", "iTerm2", ""},
		{"linux", "", ""},
		{"vt100", "", ""},
		{"", "", ""},
	} {
		assert.Equal(t, c.want, render.NotifierFor(c.term, c.program).Sequence("Arcade", "Go"), c)
	}
}

func TestANotificationsBodyStaysText(t *testing.T) {
	kitty := render.NotifierFor("xterm-kitty", "")
	for body, want := range map[string]string{
		"4;1;50":                      "4,1,50",
		"a\ab\x1b]0;title\ac\u009c\n": "abc",
		"\x1b[1m<b>長い</b>\x1b[m":      "‹b›長い‹/b›",
		strings.Repeat("x", 5000):     strings.Repeat("x", 199) + "…",
	} {
		assert.Equal(t, "\x1b]9;Arcade: "+want+"\a", kitty.Sequence("Arcade", body))
	}
}
