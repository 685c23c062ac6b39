package dialog

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Prompt asks for a line of text. What is refused stays, to be put right.
type Prompt struct {
	Title string
	Help  string // with some, the prompt is a box; with none, a line below the status
	Does  string // what enter does
	Text  string // to start with
	Limit int    // characters
	Again bool   // it stays open for another line

	Submit func(text string) error
}

type prompt struct {
	Prompt
	session *screen.Session
	input   *ui.Input
	refused string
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
	if p.refused != "" {
		lines = append(lines, ui.Wrap(f.Bad(p.refused), width)...)
	}
	Box(f, width, ui.Panel{Title: p.Title, Lines: lines})
}

func (p *prompt) Key(k tea.KeyPressMsg) bool {
	if k.String() == "enter" || k.String() == "esc" {
		return false
	}
	p.input.Edit(k)
	return true
}

func (p *prompt) Paste(msg tea.PasteMsg) { p.input.Edit(msg) }

func (p *prompt) Actions() []screen.Action {
	return []screen.Action{screen.On("enter", p.Does, p.submit), screen.Escape("close", p.session.CloseTopDialog)}
}

func (p *prompt) submit() {
	text := strings.TrimSpace(p.input.Value())
	if text == "" {
		p.session.CloseDialog(p)
		return
	}
	switch err := p.Submit(text); {
	case err == nil && p.Again:
		p.input = ui.NewInput("", p.Limit)
	case err == nil:
		p.session.CloseDialog(p)
	case p.Help == "":
		p.session.Check(err)
	default:
		p.refused = ui.SimplifyEmoji(p.session.Visit.Refusal(err).Message)
	}
}
