package pane

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"arcade/tui/internal/ui"
)

// openingName is the name of the opening that leads to the position in a view. It is looked up once for each position.
type openingName struct {
	seq, step int
	name      string
}

func (o *openingName) update(v *View) {
	if o.seq == v.Table.Seq && o.step == v.Step {
		return
	}
	shown := v.Table
	if v.Step != Live {
		shown = v.Past
	}
	opening, _ := shown.SeenBy(v.Seat).NamedOpening()
	*o = openingName{seq: v.Table.Seq, step: v.Step, name: opening.Name}
}

// WithOpening adds an opening's name to a title. It leaves out variations from the end until the title fits a width.
func WithOpening(pen ui.Pen, title, opening string, width int) string {
	const separator = " · "
	room := width - ui.Width(title) - ui.Width(separator)
	for opening != "" && ui.Width(opening) > room {
		opening = opening[:max(strings.LastIndexAny(opening, ":,"), 0)]
	}
	// A few names have an accent, which an ASCII theme may not draw.
	if pen.Theme.ASCII {
		opening = withoutAccents(opening)
	}
	if opening == "" {
		return title
	}
	return title + pen.Faint(separator+opening)
}

func withoutAccents(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(text))
}
