package dialog

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/skip2/go-qrcode"

	"arcade/internal/render"
	"arcade/tui/internal/ui"
)

// qrMargin is the light border round a QR code, in modules. The standard asks for four, but two are enough for a
// phone's camera, and let the code fit in 24 lines.
const qrMargin = 2

// qrCode draws a link as a QR code, with two of its modules in each cell.
type qrCode struct {
	link   string
	blocks []string // made when they are first needed
}

// lines returns nothing if there is no link, or if the theme can't draw black half blocks on white.
func (q *qrCode) lines(pen ui.Pen) []string {
	t := pen.Theme
	if q.link == "" || t.ASCII || t.Mono {
		return nil
	}
	if q.blocks == nil {
		q.blocks = qrBlocks(q.link)
	}
	style := render.Style{FG: t.RGB(0x000000, ansi.Black), BG: t.RGB(0xffffff, ansi.BrightWhite)}
	lines := make([]string, len(q.blocks))
	for y, row := range q.blocks {
		lines[y] = style.Render(row)
	}
	return lines
}

// linesWithin returns nothing unless all of the code fits, since part of one is of no use.
func (q *qrCode) linesWithin(pen ui.Pen, width, height int) []string {
	lines := q.lines(pen)
	if len(lines) == 0 || len(lines) > height || ui.Width(lines[0]) > width {
		return nil
	}
	return lines
}

func qrBlocks(link string) []string {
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
	for y := -qrMargin; y < size+qrMargin; y += 2 {
		var row strings.Builder
		for x := -qrMargin; x < size+qrMargin; x++ {
			row.WriteString(halfBlocks[dark(x, y)][dark(x, y+1)])
		}
		rows = append(rows, row.String())
	}
	return rows
}
