package play

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/tui/internal/screen"
)

// letter is a key of the screen's own, which needs ctrl while letters are moves.
func (t *Table) letter(name string) string {
	if t.takesLetters() {
		return "ctrl+" + name
	}
	return name
}

func (t *Table) on(letter, does string, do func()) screen.Action {
	return screen.On(t.letter(letter), does, do, letter, "ctrl+"+letter)
}

// boardActions lets a click on one of the board's keys press it, where that is one key.
func (t *Table) boardActions() []screen.Action {
	if !t.snap.Started {
		return nil
	}
	var actions []screen.Action
	for _, binding := range t.drawing.board.Keys() {
		action := screen.Action{Binding: binding, Do: t.presser(binding)}
		if binding.Help().Key == "esc" { // it stands in for the page's way out
			action = action.Pinned()
		}
		if t.replay == nil || !slices.Contains(binding.Keys(), "left") {
			actions = append(actions, action)
		}
	}
	return actions
}

func (t *Table) presser(binding key.Binding) func() {
	var k tea.KeyPressMsg
	switch label := binding.Help().Key; {
	case strings.HasPrefix(label, "enter"):
		k.Code = tea.KeyEnter
	case label == "esc":
		k.Code = tea.KeyEscape
	case label == "space":
		k.Code, k.Text = tea.KeySpace, " "
	case label == "backspace":
		k.Code = tea.KeyBackspace
	case len(label) == 1:
		k.Code, k.Text = rune(label[0]), label
	default:
		return nil
	}
	return func() { t.answer(t.drawing.board.Key(k)) }
}
