package play

import (
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/table"
	"arcade/tui/internal/board"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// movePrompt is the line in which moves are typed. It stays open from move to move, so it is a part of the page and
// not a dialog: the mouse, offers and alerts all go on working.
type movePrompt struct {
	session *screen.Session
	view    *pane.View
	board   *pane.Board
	client  *client

	input   *ui.Input     // nil while the prompt is closed
	matches []board.Match // for the text, as of the last layout
	once    bool          // it was opened for a suggestion, and closes when that is played
	refused bool          // the text was refused, and has not been edited since
}

// open opens the prompt with some text in it, or replaces the text if it is open.
func (p *movePrompt) open(text string) {
	p.input, p.refused = ui.NewInput(text, table.MaxMoveLength), false
	p.view.Typing, p.view.Typed = true, p.input.Value()
	p.view.GoLive()
}

func (p *movePrompt) openEmpty() {
	p.open("")
	p.session.ShowMessage(p.session.Pen.Faint("Type " + strings.TrimSuffix(p.view.Info.Moves, ".") + "."))
}

// suggest offers a move that the player has not typed, such as a hint.
func (p *movePrompt) suggest(text string) {
	p.once = p.once || !p.view.Typing
	p.open(text)
}

func (p *movePrompt) close() {
	p.input, p.matches, p.once = nil, nil, false
	p.view.Typing, p.view.Typed = false, ""
}

// edit applies a key or a paste to the text.
func (p *movePrompt) edit(msg tea.Msg) {
	p.input.Edit(msg)
	p.view.Typed, p.refused = p.input.Value(), false
}

// key edits the text, and reports false for a key that is left to the actions.
func (p *movePrompt) key(k tea.KeyPressMsg) bool {
	empty := p.view.Typed == ""
	switch k.String() {
	case "enter", "esc", "tab", "ctrl+g", "ctrl+n", "ctrl+o", "ctrl+t", "ctrl+y":
		return false
	case "?", "!", "=", "<", "left", "backspace":
		if empty {
			return false // No move begins with these, so they keep their meaning on the page.
		}
	case "/":
		if empty || p.startsAfresh() {
			p.open("")
			return true
		}
	}
	p.edit(k)
	return true
}

// startsAfresh reports whether a slash begins a new move in place of refused text. It does unless the text may need
// one, as a cell of a cube and a crossword do.
func (p *movePrompt) startsAfresh() bool {
	return p.refused && !p.view.Info.Simultaneous && len(p.board.Matches(p.view.Typed+"/")) == 0
}

func (p *movePrompt) actions() []screen.Action {
	does := "play"
	if p.view.Playing() && !p.view.Table.IsTurnOf(p.view.Viewer) {
		does = "premove"
	}
	actions := []screen.Action{screen.On("enter", does, p.submit)}
	if p.view.Typed != "" {
		actions = append(actions, screen.On("tab", "complete", p.complete))
	}
	return append(actions, screen.On("esc", "close", p.close).Pinned())
}

func (p *movePrompt) complete() {
	if matches := p.board.Matches(p.view.Typed); len(matches) == 1 {
		p.open(matches[0].Name)
	}
}

// submit plays the text. An empty line closes the prompt, for terminals that hold back esc.
func (p *movePrompt) submit() {
	typed := strings.TrimSpace(p.view.Typed)
	if typed == "" {
		p.close()
		return
	}
	move := typed
	if match, ok := completion(typed, p.board.Matches(typed)); ok {
		move = string(match.Move)
	}
	// The text goes first, so that a move which ends the game doesn't count as half typed.
	p.open("")
	err := p.client.play(move)
	switch {
	case !p.session.Check(err):
		p.open(typed)
		p.refused = true
	case p.once:
		p.close()
	}
}

// completion is the move that enter plays in place of the text, if there is one. Text that ends in a number may be a
// whole move, and so is left to the rules: h1 must not become h10 because h1 is taken.
func completion(typed string, matches []board.Match) (board.Match, bool) {
	isMark := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	word := strings.TrimRightFunc(typed, isMark)
	if len(matches) != 1 || word != strings.TrimRightFunc(word, unicode.IsDigit) {
		return board.Match{}, false
	}
	return matches[0], true
}

// layout finds the matches for the text. The board must have been laid out first.
func (p *movePrompt) layout() { p.matches = p.board.Matches(p.view.Typed) }

func (p *movePrompt) draw(f *screen.Frame) {
	const title = "Move › "
	f.LongPrompt = true
	f.Prompt = func(width int) string {
		width -= ui.Width(title)
		// The field keeps room for the cursor and for the two columns after it.
		field := ui.Width(p.view.Typed) + 3
		if len(p.matches) == 0 || field >= width {
			return f.Accent(title) + p.input.Line(width)
		}
		return f.Accent(title) + p.input.Line(field) + ui.Clip(p.describeMatches(f.Pen), width-field)
	}
}

func (p *movePrompt) describeMatches(pen ui.Pen) string {
	const mostListed = 30 // More than this would not fit on a line.
	if match, ok := completion(p.view.Typed, p.matches); ok {
		return pen.Faint("enter plays ") + pen.Bold(match.Name)
	}
	var names []string
	for _, match := range p.matches[:min(len(p.matches), mostListed)] {
		names = append(names, match.Name)
	}
	return pen.Faint(strings.Join(names, " "))
}
