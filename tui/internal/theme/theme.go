// Package theme holds the colours and text styles of every screen, already reduced to what a terminal can show.
package theme

import (
	"slices"
	"sync"

	"arcade/internal/game"
)

// Name is a theme that a player can choose.
type Name string

// These are the themes. ASCII has the colours of Dark.
const (
	Dark        Name = "dark"
	Light       Name = "light"
	ColourBlind Name = "colour-blind"
	ASCII       Name = "ascii"
)

// Depth is how many colours a terminal shows.
type Depth int

// These are the colour depths, best first.
const (
	TrueColour Depth = iota
	Colours256
	Colours16
	NoColour
)

// Names lists the themes in the order in which settings offer them.
func Names() []Name { return []Name{Dark, Light, ColourBlind, ASCII} }

// Depths lists the depths, best first.
func Depths() []Depth { return []Depth{TrueColour, Colours256, Colours16, NoColour} }

// Pieces is how chess pieces are drawn.
type Pieces int

// These are the ways to draw chess pieces. Pictures are symbols on squares that are too small for them.
const (
	Pictures Pieces = iota
	Symbols
	Letters
	Drawings // which only a browser can show, on a square of any size
)

// Look is all that a player's settings and terminal decide about a theme.
type Look struct {
	Name   Name
	Depth  Depth
	Pieces Pieces
	// Console is set for the Linux console. Its fonts have no chess symbols, and many have no half blocks,
	// so it is drawn in ASCII whatever the theme's name.
	Console bool
}

// Theme is the colours and characters of one Look. All connections share it, so nobody may change it.
type Theme struct {
	Look
	ASCII bool // whether only ASCII characters may be drawn
	Mono  bool // whether every colour is the zero Colour, so that only shapes and attributes can carry meaning

	// These are text colours, for use on the terminal's own background. Gold marks a winner.
	Faint, Accent, Good, Bad, Gold, Border Colour
	// OnAccent is the colour of text on a background of Accent, Good, Bad or a seat's colour.
	OnAccent Colour

	// These are backgrounds for a board's squares. They are mid-tones, so both black and white pieces show on them.
	Cursor, Selection, Target, Premove, LastMove, Alarm, Win Colour

	seats [8]Colour
}

var all = func() map[Look]*Theme {
	themes := map[Look]*Theme{}
	for _, name := range Names() {
		for _, depth := range Depths() {
			base := Theme{Look: Look{Name: name, Depth: depth}, Mono: depth == NoColour}
			base.setColours()
			for _, pieces := range []Pieces{Pictures, Symbols, Letters, Drawings} {
				for _, console := range []bool{false, true} {
					t := base
					t.Pieces, t.Console, t.ASCII = pieces, console, console || name == ASCII
					themes[t.Look] = &t
				}
			}
		}
	}
	return themes
}()

// For returns the shared theme of a look. An unknown name gives Dark.
func For(look Look) *Theme {
	if !slices.Contains(Names(), look.Name) {
		look.Name = Dark
	}
	return all[look]
}

// Of returns the shared theme with a name and a depth, and the usual pieces.
func Of(name Name, depth Depth) *Theme { return For(Look{Name: name, Depth: depth}) }

// Cached returns a function that builds a value, such as a palette or a set of styles,
// on first use for each theme, and then shares it.
func Cached[T any](build func(*Theme) T) func(*Theme) T {
	built := make(map[*Theme]func() T, len(all))
	for _, t := range all {
		built[t] = sync.OnceValue(func() T { return build(t) })
	}
	return func(t *Theme) T { return built[t]() }
}

// Seat returns a seat's text colour. There are eight, which repeat at larger tables.
func (t *Theme) Seat(seat game.Seat) Colour {
	if seat < 0 {
		return t.Faint
	}
	return t.seats[int(seat)%len(t.seats)]
}

// Glyph chooses between a drawing character and its ASCII replacement.
func (t *Theme) Glyph(fancy, plain string) string {
	if t.ASCII {
		return plain
	}
	return fancy
}
