// Package qr draws a link as a QR code.
package qr

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/skip2/go-qrcode"

	"arcade/internal/render"
	"arcade/tui/internal/ui"
)

// margin is the light border round a QR code, in modules. The standard asks for four, but two are enough for a
// phone's camera, and let the code fit in 24 lines.
const margin = 2

// Code is the picture of a link, with two of its modules in each cell.
type Code struct {
	Link   string
	blocks []string // made when they are first needed
}

// Lines returns nothing if there is no link, or if the theme can't draw black half blocks on white.
func (q *Code) Lines(pen ui.Pen) []string {
	t := pen.Theme
	if q.Link == "" || t.ASCII || t.Mono {
		return nil
	}
	if q.blocks == nil {
		q.blocks = blocksOf(q.Link)
	}
	style := render.Style{FG: t.RGB(0x000000, ansi.Black), BG: t.RGB(0xffffff, ansi.BrightWhite)}
	lines := make([]string, len(q.blocks))
	for y, row := range q.blocks {
		lines[y] = style.Render(row)
	}
	return lines
}

// LinesWithin returns nothing unless all of the code fits, since part of one is of no use.
func (q *Code) LinesWithin(pen ui.Pen, width, height int) []string {
	lines := q.Lines(pen)
	if len(lines) == 0 || len(lines) > height || ui.Width(lines[0]) > width {
		return nil
	}
	return lines
}

func blocksOf(link string) []string {
	encoded, err := qrcode.New(link, qrcode.Low)
	if err != nil {
		return nil // The link is too long for any QR code, but it can still be read.
	}
	encoded.DisableBorder = true
	modules := encoded.Bitmap()
	size := len(modules)
	dark := func(x, y int) int {
		if x >= 0 && x < size && y >= 0 && y < size && modules[y][x] {
			return 1
		}
		return 0
	}
	halfBlocks := [2][2]string{{" ", "▄"}, {"▀", "█"}} // by the upper module, and then the lower
	var rows []string
	for y := -margin; y < size+margin; y += 2 {
		var row strings.Builder
		for x := -margin; x < size+margin; x++ {
			row.WriteString(halfBlocks[dark(x, y)][dark(x, y+1)])
		}
		rows = append(rows, row.String())
	}
	return rows
}
