package pane

import (
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/board"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Entry is the state of a MovePrompt, which the board and the page read.
type Entry struct {
	Typing bool   // the prompt is open
	Typed  string // the text in it
}

// MovePrompt is the line in which moves are typed. It stays open from move to move, so it is a part of the page and
// not a dialog: the mouse, offers and alerts all go on working.
type MovePrompt struct {
	// OnOpen, if set, is called whenever the prompt is opened or given new text.
	OnOpen func()

	session *screen.Session
	info    game.Info
	board   *Board
	entry   *Entry
	play    func(text string) error
	opener  promptOpener

	input   *ui.Input     // nil while the prompt is closed
	matches []board.Match // for the text, as of the last layout
	once    bool          // it was opened for a suggestion, and closes when that is played
	refused bool          // the text was refused, and has not been edited since
}

// NewMovePrompt returns a closed prompt for a board. It keeps its state in entry, and passes each move to play.
func NewMovePrompt(b *Board, info game.Info, entry *Entry, play func(text string) error) *MovePrompt {
	p := &MovePrompt{session: b.session, info: info, board: b, entry: entry, play: play}
	p.opener.prompt = p
	return p
}

// Key gives a key to the prompt if that is open, and otherwise to the board. A character that the board leaves opens
// the prompt if a move begins that way, and if mayBeginMove says that the page can spare it.
func (p *MovePrompt) Key(k tea.KeyPressMsg, mayBeginMove func(tea.KeyPressMsg) bool) bool {
	// A pawn that was moved with the mouse asks for its piece by letter, even while the prompt is open.
	boardAsks := p.board.TakesLetters() && !p.info.Simultaneous
	if p.entry.Typing && !boardAsks {
		return p.editKey(k)
	}
	reply := p.board.Press(k)
	shortcut, differs := ui.AsShortcut(k)
	// Q is left out, so that it always begins a queen's move if there is one.
	if differs && !reply.Handled && shortcut.Text != "" && shortcut.Text != "q" && !mayBeginMove(shortcut) {
		return false // The session offers it again as that shortcut.
	}
	if !reply.Handled && mayBeginMove(k) {
		opened := p.opener.try(k.Text)
		if opened {
			return true
		}
	}
	p.opener.remember(k, reply.Undo)
	return reply.Handled
}

// open opens the prompt with some text in it, or replaces the text if it is open.
func (p *MovePrompt) open(text string) {
	p.input, p.refused = ui.NewInput(text, table.MaxMoveLength), false
	p.entry.Typing, p.entry.Typed = true, p.input.Value()
	if p.OnOpen != nil {
		p.OnOpen()
	}
}

// OpenAction is the key that opens the prompt.
func (p *MovePrompt) OpenAction() screen.Action { return screen.On("/", "type a move", p.openEmpty) }

func (p *MovePrompt) openEmpty() {
	p.open("")
	p.session.ShowMessage(p.session.Pen.Faint("Type " + strings.TrimSuffix(p.info.Moves, ".") + "."))
}

// Suggest offers a move that the player has not typed, such as a hint.
func (p *MovePrompt) Suggest(text string) {
	p.once = p.once || !p.entry.Typing
	p.open(text)
}

// Close closes the prompt, and drops its text.
func (p *MovePrompt) Close() {
	p.input, p.matches, p.once = nil, nil, false
	p.entry.Typing, p.entry.Typed = false, ""
}

// Paste adds text to the prompt, and opens that if need be.
func (p *MovePrompt) Paste(msg tea.PasteMsg) {
	if !p.entry.Typing {
		p.Suggest("")
	}
	p.edit(msg)
}

// edit applies a key or a paste to the text.
func (p *MovePrompt) edit(msg tea.Msg) {
	p.input.Edit(msg)
	p.entry.Typed, p.refused = p.input.Value(), false
}

// editKey edits the text, and reports false for a key that is left to the actions.
func (p *MovePrompt) editKey(k tea.KeyPressMsg) bool {
	empty := p.entry.Typed == ""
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
func (p *MovePrompt) startsAfresh() bool {
	return p.refused && !p.info.Simultaneous && len(p.board.Matches(p.entry.Typed+"/")) == 0
}

// Actions lists the keys of the open prompt, given what enter does.
func (p *MovePrompt) Actions(does string) []screen.Action {
	actions := []screen.Action{screen.On("enter", does, p.submit)}
	if p.entry.Typed != "" {
		actions = append(actions, screen.On("tab", "complete", p.complete))
	}
	return append(actions, screen.On("esc", "close", p.Close).Pinned())
}

func (p *MovePrompt) complete() {
	if matches := p.board.Matches(p.entry.Typed); len(matches) == 1 {
		p.open(matches[0].Name)
	}
}

// submit plays the text. An empty line closes the prompt, for terminals that hold back esc.
func (p *MovePrompt) submit() {
	typed := strings.TrimSpace(p.entry.Typed)
	if typed == "" {
		p.Close()
		return
	}
	move := typed
	if match, ok := completion(typed, p.board.Matches(typed)); ok {
		move = string(match.Move)
	}
	// The text goes first, so that a move which ends the game doesn't count as half typed.
	p.open("")
	err := p.play(move)
	switch {
	case !p.session.Check(err):
		p.open(typed)
		p.refused = true
	case p.once:
		p.Close()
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

// Layout finds the matches for the text. The board must have been laid out first.
func (p *MovePrompt) Layout() { p.matches = p.board.Matches(p.entry.Typed) }

// Draw shows the prompt if it is open, and no dialog is.
func (p *MovePrompt) Draw(f *screen.Frame) {
	const title = "Move › "
	if !p.entry.Typing || p.session.Top() != p.session.Page() {
		return
	}
	f.LongPrompt = true
	f.Prompt = func(width int) string {
		width -= ui.Width(title)
		// The field keeps room for the cursor and for the two columns after it.
		field := ui.Width(p.entry.Typed) + 3
		if len(p.matches) == 0 || field >= width {
			return f.Accent(title) + p.input.Line(width)
		}
		return f.Accent(title) + p.input.Line(field) + ui.Clip(p.describeMatches(f.Pen), width-field)
	}
}

func (p *MovePrompt) describeMatches(pen ui.Pen) string {
	const mostListed = 30 // More than this would not fit on a line.
	if match, ok := completion(p.entry.Typed, p.matches); ok {
		return pen.Faint("enter plays ") + pen.Bold(match.Name)
	}
	var names []string
	for _, match := range p.matches[:min(len(p.matches), mostListed)] {
		names = append(names, match.Name)
	}
	return pen.Faint(strings.Join(names, " "))
}
