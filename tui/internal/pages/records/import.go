package records

import (
	"fmt"
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/imports"
	"arcade/internal/place"
	"arcade/internal/refusal"
	"arcade/internal/wording"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const (
	// maxPasted is below the most that is kept of a paste, so one that has been cut short is refused.
	maxPasted = 64 << 10
	// maxTyped is below the burst past which keys are dropped. A terminal that doesn't mark pastes sends them as keys.
	maxTyped = 900
)

// importPage takes pasted games, and then lists what became of each.
type importPage struct {
	session *screen.Session
	changed func() // called once a paste has been imported

	typed   string
	busy    bool
	results []imports.Result // of the last paste
	list    ui.List
}

// Import opens the page on which chess games are pasted. It calls changed, if that is not nil, after each import.
func Import(s *screen.Session, changed func()) { s.Open(&importPage{session: s, changed: changed}) }

func (p *importPage) Paste(msg tea.PasteMsg) {
	if len(msg.Content) > maxPasted {
		p.refuseAsTooLong(fmt.Sprintf("A paste can have %d KiB.", maxPasted>>10))
		return
	}
	p.start(msg.Content)
}

func (p *importPage) submitTyped() {
	if utf8.RuneCountInString(p.typed) > maxTyped {
		p.typed = ""
		p.refuseAsTooLong(fmt.Sprintf("You can type %d characters.", maxTyped))
		return
	}
	p.start(p.typed)
}

func (p *importPage) refuseAsTooLong(limit string) {
	p.session.Check(refusal.New(refusal.BadRequest, "Too long. %s Import it in parts, or as a file.", limit))
}

// start imports a text in the background, since a long one has to wait for the player's rate.
func (p *importPage) start(text string) {
	s := p.session
	if p.busy {
		s.ShowMessage("Wait until these are in, and then paste again.")
		return
	}
	if !s.Check(s.Visit.Requests.Allow()) {
		return
	}
	p.busy, p.results, p.list = true, nil, ui.List{}
	ctx, handle := s.Ctx, s.Visit.Imports
	s.RunAsync(func() screen.Done {
		results, err := handle.AddAll(ctx, []byte(text))
		if err != nil {
			return func() { p.finish(err) }
		}
		arrivals := make(chan imports.Result)
		go func() {
			defer close(arrivals)
			for result := range results {
				select {
				case arrivals <- result:
				case <-ctx.Done():
					return
				}
			}
		}()
		return func() { p.awaitNext(arrivals) }
	})
}

func (p *importPage) awaitNext(arrivals <-chan imports.Result) {
	p.session.RunAsync(func() screen.Done {
		result, more := <-arrivals
		if !more {
			return func() { p.finish(nil) }
		}
		return func() {
			p.results = append(p.results, result)
			p.awaitNext(arrivals)
		}
	})
}

// finish goes straight on to a game that came alone.
func (p *importPage) finish(err error) {
	p.busy = false
	if !p.session.Check(err) {
		return
	}
	if p.imported() > 0 {
		p.typed = ""
	}
	if p.changed != nil {
		p.changed()
	}
	if len(p.results) == 1 && p.session.Top() == p {
		p.openSelected()
	}
}

func (p *importPage) imported() (count int) {
	for _, result := range p.results {
		if result.Err == nil {
			count++
		}
	}
	return count
}

func (p *importPage) openSelected() {
	if result := p.results[p.list.Cursor]; result.Err == nil {
		openReplay(p.session, result.Table.Code)
	}
}

func (p *importPage) listing() bool { return p.busy || len(p.results) > 0 }

func (p *importPage) Key(k tea.KeyPressMsg) bool {
	switch name := k.String(); {
	case p.listing():
		return p.list.Key(k)
	case name == "backspace":
		_, size := utf8.DecodeLastRuneInString(p.typed)
		p.typed = p.typed[:len(p.typed)-size]
	case name == "enter" || name == "ctrl+j":
		p.addTyped("\n")
	case k.Text != "" && (k.Text != "?" || p.typed != ""):
		p.addTyped(k.Text)
	default:
		return false
	}
	return true
}

// addTyped keeps one character more than the limit, so that a text which has been cut is refused.
func (p *importPage) addTyped(text string) {
	if utf8.RuneCountInString(p.typed) <= maxTyped {
		p.typed += text
	}
}

func (p *importPage) Actions() []screen.Action {
	var actions []screen.Action
	switch {
	case !p.listing() && p.typed != "":
		actions = append(actions, screen.On("tab", "import", p.submitTyped, "tab", "ctrl+d"))
	case len(p.results) > 0 && p.results[p.list.Cursor].Err == nil:
		actions = append(actions, screen.On("enter", "replay", p.openSelected))
	}
	if len(p.results) > 1 {
		actions = append(actions, screen.On("↑↓", "game", nil))
	}
	if len(p.results) > 0 && !p.busy {
		actions = append(actions, screen.On("ctrl+o", "import more", func() { p.results = nil }))
	}
	return append(actions, screen.Escape("back", p.session.Back))
}

func (p *importPage) Draw(f *screen.Frame) {
	body := f.Page(pageWidth, pageHeight, f.Bold("Import")+f.Faint(" · chess games in PGN"), "")
	switch {
	case p.listing():
		p.drawResults(f, body)
		return
	case p.typed != "":
		p.drawTyped(f, body)
	default:
		p.drawInvitation(f, body)
	}
	f.WantText(ui.Inside(body).Min.Y)
}

func (p *importPage) Place() place.Place { return place.Place{Page: place.Import} }

func (p *importPage) drawInvitation(f *screen.Frame, area image.Rectangle) {
	inside := ui.Inside(area)
	var lines []string
	add := func(style func(string) string, text string) {
		for _, line := range ui.Wrap(text, min(inside.Dx(), 60)) {
			lines = append(lines, ui.Centre(style(line), inside.Dx()))
		}
	}
	add(f.Bold, "Paste your games now.")
	lines = append(lines, "")
	add(f.Faint, "Copy the PGN from any site or program. Each game joins your history, to replay and review. "+
		"They are private, and count in no record.")
	if !p.session.Local() {
		lines = append(lines, "")
		add(f.Faint, "For a whole file:")
		add(f.Accent, p.session.Visit.Address.Command("import < games.pgn"))
	}
	above := make([]string, max(inside.Dy()-len(lines), 0)/2)
	f.Panel(area, ui.Panel{Title: "Paste", Focused: true, Lines: append(above, lines...)})
}

func (p *importPage) drawTyped(f *screen.Frame, area image.Rectangle) {
	inside := ui.Inside(area)
	var lines []string
	for line := range strings.SplitSeq(printable(p.typed)+f.Accent("_"), "\n") {
		lines = append(lines, ui.Wrap(line, inside.Dx())...)
	}
	f.Panel(area, ui.Panel{Title: "Paste", Focused: true, Lines: lines[max(len(lines)-inside.Dy(), 0):]})
}

// printable shows each character that is neither text nor a line break as a space.
func printable(text string) string {
	return ui.SimplifyEmoji(strings.Map(func(r rune) rune {
		if r == '\n' || unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, text))
}

func (p *importPage) drawResults(f *screen.Frame, area image.Rectangle) {
	f.Status = "Importing…"
	if len(p.results) == 0 {
		f.Panel(area, ui.Panel{Title: "Games", Focused: true})
		return
	}
	f.Status = wording.Imported(p.imported(), p.results[0].Of)
	if p.busy {
		f.Status = fmt.Sprintf("Importing: %d of %d…", len(p.results), p.results[0].Of)
	}
	if err := p.results[p.list.Cursor].Err; err != nil {
		lines := ui.Wrap(f.Bad(printable(err.Error())), ui.Inside(area).Dx())
		var why image.Rectangle
		area, why = ui.CutTop(area, max(area.Dy()-ui.PanelSize(0, len(lines)).Y, ui.PanelSize(0, 1).Y))
		f.Panel(why, ui.Panel{Title: "Why not", Lines: lines})
	}
	inside := ui.Inside(area)
	p.list.Layout(len(p.results), inside.Dy())
	lines := p.list.Lines(f.Pen, inside.Dx(), true, func(i, width int) string {
		return resultRow(f.Pen, p.results[i], width)
	})
	f.Panel(area, ui.Panel{Title: "Games", Foot: p.list.Position(), Focused: true, Lines: lines})
	p.list.HandleMouse(f.Frame, inside, func(again bool) {
		if again {
			p.openSelected()
		}
	})
}

func resultRow(pen ui.Pen, result imports.Result, width int) string {
	number := pen.Faint(ui.Right(fmt.Sprint(result.Number), len(fmt.Sprint(result.Of)))) + "  "
	if result.Err != nil {
		return number + pen.Bad("Not imported")
	}
	summary := result.Table.Summary()
	return ui.Spread(number+importedPlayers(pen, summary), importedScore(summary), width)
}
