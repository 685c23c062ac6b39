// Package boardtest is one suite that every board passes, and the helpers that let a test play on a board.
package boardtest

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/internal/game"
	"arcade/tui/internal/board"
	"arcade/tui/internal/theme"
)

// Scene returns a state as a seat sees it in a window of 80×24, with the dark theme, true colour and no motion.
func Scene(s game.State, seat game.Seat) board.Scene {
	_, over := s.Outcome()
	return board.Scene{
		View:   s.View(seat),
		Seat:   seat,
		CanAct: slices.Contains(s.ToAct(), seat),
		Legal:  func() []game.Move { return s.Legal(seat) },
		ToAct:  s.ToAct(),
		Over:   over,
		Theme:  theme.Of(theme.Dark, theme.TrueColour),
		Width:  45,
		Height: 20,
		Now:    time.Unix(0, 0),
	}
}

// Themes lists every theme at every colour depth.
func Themes() (themes []*theme.Theme) {
	for _, name := range theme.Names() {
		for _, depth := range theme.Depths() {
			themes = append(themes, theme.Of(name, depth))
		}
	}
	return themes
}

// Press presses a series of keys, named as in "left left enter". It returns the last reply, with the moves of all the
// replies.
func Press(b board.Board, keys string) board.Reply {
	var reply board.Reply
	for name := range strings.FieldsSeq(keys) {
		earlier := reply.Moves
		reply = b.Key(Key(name))
		reply.Moves = append(earlier, reply.Moves...)
	}
	return reply
}

// Key returns the message for a key name such as "enter", "shift+left" or "x".
func Key(name string) tea.KeyPressMsg {
	if rest, shifted := strings.CutPrefix(name, "shift+"); shifted {
		return tea.KeyPressMsg{Code: Key(rest).Code, Mod: tea.ModShift}
	}
	for _, code := range []rune{
		tea.KeyLeft, tea.KeyRight, tea.KeyUp, tea.KeyDown, tea.KeyEnter, tea.KeySpace, tea.KeyEscape, tea.KeyTab,
		tea.KeyBackspace, tea.KeyDelete, tea.KeyHome, tea.KeyEnd, tea.KeyPgUp, tea.KeyPgDown,
	} {
		if k := (tea.KeyPressMsg{Code: code}); k.String() == name {
			return k
		}
	}
	return tea.KeyPressMsg{Code: unicode.ToLower([]rune(name)[0]), Text: name}
}

// Text is a board's picture without its styles or the blanks that end its lines.
func Text(b board.Board) string {
	lines := b.Draw().Lines()
	for i, line := range lines {
		lines[i] = strings.TrimRight(ansi.Strip(line), " ")
	}
	return strings.Join(lines, "\n")
}

// Benchmark measures all that a board does for a new picture of a scene.
func Benchmark(b *testing.B, drawing board.Board, scene board.Scene) {
	b.ReportAllocs()
	for b.Loop() {
		drawing.Show(scene)
		drawing.Draw().Lines()
	}
}
