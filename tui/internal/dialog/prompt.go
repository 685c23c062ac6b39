package dialog

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Prompt describes a dialog that asks for a line of text. If Submit refuses the text, it stays to be corrected.
type Prompt struct {
	Title string
	Help  string // shown in a box above the input; if it is empty, the prompt is one line below the status
	Does  string // the description of the enter key, such as "send"
	Text  string // the initial text
	Limit int    // the most characters that can be typed
	Again bool   // whether it stays open for another line after one is submitted

	Submit func(text string) error
}

// promptActionKeys are left to the prompt's actions. Every other key edits the text.
var promptActionKeys = key.NewBinding(key.WithKeys("enter", "esc"))

type prompt struct {
	Prompt
	session *screen.Session
	input   *ui.Input
	refusal string
}

// Ask opens a prompt.
func Ask(s *screen.Session, p Prompt) {
	s.OpenDialog(&prompt{Prompt: p, session: s, input: ui.NewInput(p.Text, p.Limit)})
}

func (p *prompt) Draw(f *screen.Frame) {
	if p.Help == "" {
		f.Prompt = func(width int) string {
			return f.Accent(p.Title+" › ") + p.input.Line(width-ui.Width(p.Title)-3)
		}
		return
	}
	width := MaxInside(f, 56).X
	lines := append(ui.Wrap(p.Help, width), "", f.Accent("› ")+p.input.Line(width-2), "")
	inputLine := len(lines) - 2
	if p.refusal != "" {
		lines = append(lines, ui.Wrap(f.Bad(p.refusal), width)...)
	}
	inside := Box(f, width, ui.Panel{Title: p.Title, Lines: lines})
	f.WantText(inside.Min.Y + inputLine)
}

func (p *prompt) Key(k tea.KeyPressMsg) bool {
	if key.Matches(k, promptActionKeys) {
		return false
	}
	p.input.Edit(k)
	return true
}

func (p *prompt) Paste(msg tea.PasteMsg) { p.input.Edit(msg) }

func (p *prompt) Actions() []screen.Action {
	return []screen.Action{
		screen.On("enter", p.Does, p.submit),
		screen.Escape("close", p.session.CloseTopDialog),
	}
}

func (p *prompt) submit() {
	text := strings.TrimSpace(p.input.Value())
	if text == "" {
		p.session.CloseDialog(p)
		return
	}
	err := p.Submit(text)
	switch {
	case err == nil && p.Again:
		p.input = ui.NewInput("", p.Limit)
	case err == nil:
		p.session.CloseDialog(p)
	case p.Help == "":
		p.session.Check(err)
	default:
		p.refusal = ui.SimplifyEmoji(p.session.Visit.Requests.Refusal(err).Message)
	}
}
