package dialog

import (
	"image"
	"slices"

	"arcade/internal/address"
	"arcade/tui/internal/qr"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// minHeightBelowQRCode is the room that a QR code must leave for the rest of a page.
const minHeightBelowQRCode = 16

// Invitation is the directions to a table or a tournament that waits for players, as its page shows them.
type Invitation struct {
	session    *screen.Session
	directions address.Directions
	picture    qr.Code
}

// NewInvitation returns the invitation that gives some directions.
func NewInvitation(s *screen.Session, d address.Directions) *Invitation {
	return &Invitation{session: s, directions: d, picture: qr.Code{Link: d.Link}}
}

// ExtraHeight is how much taller the page should be than usual, if the window has room to show the QR code too.
func (i *Invitation) ExtraHeight(usual int) int {
	const leastQRHeight = 15 // This saves making a code for a window that is too small for any.
	if i.session.Size.Y < usual+leastQRHeight {
		return 0
	}
	return len(i.picture.Lines(i.session.Pen))
}

// Draw draws a caption and the directions at the top of an area, and returns the rest of the area.
// It turns mouse reporting off and draws nothing beside the directions, so that they can be selected.
func (i *Invitation) Draw(f *screen.Frame, area image.Rectangle, caption string) image.Rectangle {
	const minHeightForPadding, minHeightForQRCode = 16, 36
	lines := append([]string{f.Faint(caption)}, directionLines(f.Pen, i.directions, area.Dx()-2)...)
	if area.Dy() >= minHeightForPadding {
		lines = slices.Concat([]string{""}, lines, []string{""})
	}
	if area.Dy() >= minHeightForQRCode {
		lines = append(lines, i.picture.LinesWithin(f.Pen, area.Dx(), area.Dy()-len(lines)-minHeightBelowQRCode)...)
	}
	top, rest := ui.CutTop(area, len(lines))
	f.Text(top, centred(lines, area.Dx())...)
	f.FreeMouse = true
	return rest
}

// Actions are the keys that copy the invitation, and show its link as a QR code.
func (i *Invitation) Actions() []screen.Action {
	return append([]screen.Action{screen.On("i", "copy", copyFunc(i.session, i.directions))},
		linkActions(i.session, i.directions)...)
}
