// Package ui lays styled text out in a window: frames, panels, lists and inputs. It knows nothing of the arcade.
//
// Styles and borders are described with Lip Gloss, but rendered only once for each theme, because most of this package
// runs for every frame of every connection. For the same reason a Frame, and not lipgloss.JoinHorizontal, puts the
// parts of a screen side by side.
package ui

import (
	"strings"

	"arcade/tui/internal/theme"
)

// Pen styles one line of text at a time in a theme's text styles.
type Pen struct {
	Theme      *theme.Theme
	EscHeld    bool // the terminal may hold back esc, so hints name OtherEscape instead
	AltForCtrl bool // the player is in a browser that keeps ctrl for itself, so hints name alt instead
}

func (p Pen) styles() *theme.Styles { return theme.StylesOf(p.Theme) }

// Bold styles the most important words of a line.
func (Pen) Bold(text string) string { return theme.Bold.Render(text) }

// Faint styles secondary text, such as hints and labels.
func (p Pen) Faint(text string) string { return p.styles().Faint.Render(text) }

// Border styles borders and rules.
func (p Pen) Border(text string) string { return p.styles().Border.Render(text) }

// Accent styles the names of keys, and whatever has the focus.
func (p Pen) Accent(text string) string { return p.styles().Accent.Render(text) }

// Good styles wins, and things that the player can act on.
func (p Pen) Good(text string) string { return p.styles().Good.Render(text) }

// Bad styles refusals, losses and warnings.
func (p Pen) Bad(text string) string { return p.styles().Bad.Render(text) }

// Strong makes text bold and gives it a colour.
func (p Pen) Strong(colour theme.Colour, text string) string {
	return p.styles().Strong(colour).Render(text)
}

// Badge puts text on a coloured background.
func (p Pen) Badge(background theme.Colour, text string) string {
	return p.styles().Badge(background).Render(text)
}

// Key formats a hint such as "esc close".
func (p Pen) Key(key, description string) string {
	return p.Accent(p.KeyLabel(key)) + " " + p.Faint(description)
}

// KeyLabel is the name by which to tell this player of a key.
func (p Pen) KeyLabel(key string) string {
	if key == "esc" && p.EscHeld {
		return OtherEscape
	}
	if letter, isCtrl := strings.CutPrefix(key, "ctrl+"); isCtrl && p.AltForCtrl {
		return "alt+" + letter
	}
	return key
}
