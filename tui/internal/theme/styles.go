package theme

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
)

// TextStyle is a Lip Gloss style that has been reduced to the escape sequences that it puts around a line of text.
// Style.Render takes microseconds, which is too slow for text that is drawn in every frame.
type TextStyle struct{ Prefix, Suffix string }

// Compile renders a style once and keeps what it puts before and after the text.
// The style must not depend on the text, so it can have no width, alignment or transform.
func Compile(style lipgloss.Style) TextStyle {
	const placeholder = "X"
	prefix, suffix, _ := strings.Cut(style.Render(placeholder), placeholder)
	return TextStyle{Prefix: prefix, Suffix: suffix}
}

// Render returns one line of text in the style. Empty text stays empty.
func (s TextStyle) Render(line string) string {
	if line == "" {
		return ""
	}
	return s.Prefix + line + s.Suffix
}

// These styles have no colour, so they are the same in every theme.
var (
	Bold       = Compile(lipgloss.NewStyle().Bold(true))
	TextCursor = Compile(lipgloss.NewStyle().Reverse(true))
)

// Styles has the style of each role that text can have in one theme. All connections share it.
type Styles struct {
	Faint, Border, Accent, Good, Bad TextStyle

	theme         *Theme
	strong, badge map[Colour]TextStyle
}

// StylesOf returns a theme's text styles.
var StylesOf = Cached(newStyles)

func newStyles(t *Theme) *Styles {
	// A terminal without colour tells the roles apart by these attributes.
	faint := lipgloss.NewStyle().Faint(t.Mono)
	bold := lipgloss.NewStyle().Bold(t.Mono)

	s := &Styles{
		Faint:  Compile(faint.Foreground(lipglossColour(t.Faint))),
		Border: Compile(faint.Foreground(lipglossColour(t.Border))),
		Accent: Compile(bold.Foreground(lipglossColour(t.Accent))),
		Good:   Compile(bold.Foreground(lipglossColour(t.Good))),
		Bad:    Compile(bold.Foreground(lipglossColour(t.Bad))),
		theme:  t,
		strong: map[Colour]TextStyle{},
		badge:  map[Colour]TextStyle{},
	}
	for _, colour := range append([]Colour{0, t.Faint, t.Accent, t.Good, t.Bad, t.Gold}, t.seats[:]...) {
		s.strong[colour] = compileStrong(colour)
		s.badge[colour] = compileBadge(t, colour)
	}
	return s
}

// Strong is the style of bold text in a colour. It is slow for a colour that is not one of the theme's text colours.
func (s *Styles) Strong(colour Colour) TextStyle {
	if style, ok := s.strong[colour]; ok {
		return style
	}
	return compileStrong(colour)
}

// Badge is the style of text on a coloured background. It is slow for the same colours as Strong.
func (s *Styles) Badge(background Colour) TextStyle {
	if style, ok := s.badge[background]; ok {
		return style
	}
	return compileBadge(s.theme, background)
}

func compileStrong(colour Colour) TextStyle {
	return Compile(lipgloss.NewStyle().Bold(true).Foreground(lipglossColour(colour)))
}

func compileBadge(t *Theme, background Colour) TextStyle {
	if t.Mono {
		return Compile(lipgloss.NewStyle().Reverse(true))
	}
	return Compile(lipgloss.NewStyle().
		Bold(!t.Console). // The console shows bold black as grey.
		Foreground(lipglossColour(t.OnAccent)).
		Background(lipglossColour(background)))
}

// lipglossColour keeps a colour's depth, which matters because nothing reduces colours after they have been rendered.
func lipglossColour(c Colour) color.Color {
	if c == 0 {
		return lipgloss.NoColor{}
	}
	return c.ANSI()
}
