// Package admins is the page for admins: the members, the invitations and the log, with a key for each command.
package admins

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/admin"
	"arcade/internal/place"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const pageWidth, pageHeight = 120, 40

// tab is one of the page's lists.
type tab interface {
	title() string
	// load reads at least as many rows as it had, and if more is set then a further page of them.
	load(service admin.Service, more bool) error
	count() int
	// row draws a row, or for -1 the heading.
	row(f *screen.Frame, i, width int) string
	// empty says how the list gets its first row.
	empty() string
	// actions lists what can be done with a row.
	actions(i int) []screen.Action
}

type page struct {
	session *screen.Session
	tabs    []tab
	current int
	list    ui.List
}

// Open shows the page, unless the visitor is no admin.
func Open(s *screen.Session) {
	p := &page{session: s}
	p.tabs = []tab{&members{commands: commands{p}}, &invitations{commands: commands{p}}, &log{session: s}}
	loaded := s.Check(p.load(false))
	if loaded {
		s.Open(p)
	}
}

func (p *page) Place() place.Place { return place.Place{Page: place.Admin} }

func (p *page) tab() tab { return p.tabs[p.current] }

// request asks again for an admin's powers each time, since the key may have left the list.
func (p *page) request(do func(admin.Service) error) error {
	return p.session.Request(func() error {
		service, err := p.session.Visit.Admin.Authorize()
		if err != nil {
			return err
		}
		return service.LogInternal(do(service))
	})
}

func (p *page) load(more bool) error {
	err := p.request(func(service admin.Service) error { return p.tab().load(service, more) })
	p.list.Cursor = max(min(p.list.Cursor, p.tab().count()-1), 0)
	return err
}

func (p *page) show(tab int) {
	p.current, p.list = (tab+len(p.tabs))%len(p.tabs), ui.List{}
	p.session.Check(p.load(false))
}

func (p *page) Key(k tea.KeyPressMsg) bool {
	handled := p.list.Key(k)
	if handled && p.list.Cursor == p.tab().count()-1 {
		p.session.Check(p.load(true))
	}
	return handled
}

func (p *page) rowActions() []screen.Action {
	if p.tab().count() == 0 {
		return nil
	}
	return p.tab().actions(p.list.Cursor)
}

func (p *page) Actions() []screen.Action {
	return slices.Concat(p.rowActions(), commands{p}.general(), []screen.Action{
		screen.On("tab", "list", func() { p.show(p.current + 1) }, "tab", "right", "l").Pinned(),
		screen.On("S-tab", "list before", func() { p.show(p.current - 1) }, "shift+tab", "left", "h").Hidden(),
		screen.On("m", "all commands", p.openMenu, "m", "enter").Pinned(),
		screen.Escape("back", p.session.Back),
	})
}

func (p *page) openMenu() {
	dialog.Menu(p.session, "Commands", "", dialog.ItemsOf(append(p.rowActions(), commands{p}.general()...)))
}

func (p *page) Draw(f *screen.Frame) {
	body := f.Page(pageWidth, pageHeight, f.Bold("Admin"), "")
	at := f.Stage.Min.Add(image.Pt(len(" Admin  "), 0))
	for i, t := range p.tabs {
		label := f.Faint(" " + t.title() + " ")
		if i == p.current {
			label = f.Badge(f.Theme.Accent, " "+t.title()+" ")
		}
		at.X = f.Button(at, label, func() { p.show(i) })
	}

	current := p.tab()
	_, rows := ui.CutTop(ui.Inside(body), 1)
	p.list.Layout(current.count(), rows.Dy())
	lines := p.list.Lines(f.Pen, rows.Dx(), true, func(i, width int) string { return current.row(f, i, width) })
	lines = slices.Insert(lines, 0, "  "+f.Faint(current.row(f, -1, rows.Dx()-ui.MarkerWidth-1)))
	if current.count() == 0 {
		lines = ui.Wrap(f.Faint(current.empty()), rows.Dx())
	}
	f.Panel(body, ui.Panel{Title: current.title(), Foot: p.list.Position(), Focused: true, Lines: lines})
	p.list.HandleMouse(f.Frame, rows, func(again bool) {
		if again {
			p.openMenu()
		}
	})
}
