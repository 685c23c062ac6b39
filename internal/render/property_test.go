package render_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/stretchr/testify/require"

	"arcade/internal/render"
	"arcade/internal/testkit/outside"
)

var (
	glyphs = []string{
		"a", "b", "c", " ", " ", "      ", "─", "█", "♞", "ж", "世", "界", "😀",
		"e\u0301", "●\u0323", " \u0301", "👍🏽",
	}
	attributes = []string{"", "", "", "", "", "0", "1", "2", "4", "7", "22", "24", "27", "0;1", "1;4"}
)

// client is a kind of terminal, with the colours that its frames use.
type client struct {
	term    string
	colours []string
}

var clients = map[string]client{
	"true colour": {"xterm-direct", []string{"38;2;255;0;10", "48;2;0;0;0", "1;38;2;1;2;3;48;2;200;100;50", "39", "49"}},
	"256 colours": {"xterm-256color", []string{"38;5;200", "48;5;0", "38;5;17;48;5;255", "39;49"}},
	"16 colours":  {"linux", []string{"30", "37", "91", "42", "107", "34;101", "39", "49"}},
	"no colour":   {"xterm-mono", nil},
	"VT100":       {"vt100", nil},
}

// frameMaker makes a series of random frames, in which most of each frame is the same as in the one before.
type frameMaker struct {
	*rand.Rand
	styles []string
	frame  render.Frame
}

func (m *frameMaker) resize() {
	m.frame = render.Frame{Width: 1 + m.IntN(40), Rows: make([][]render.Span, 1+m.IntN(5))}
	for y := range m.frame.Rows {
		m.frame.Rows[y] = m.spans(0, m.frame.Width)
	}
}

// change replaces some of the spans in a row, and keeps those on either side.
func (m *frameMaker) change() {
	y := m.IntN(len(m.frame.Rows))
	row := m.frame.Rows[y]
	first := m.IntN(len(row) + 1)
	end := first + m.IntN(len(row)-first+1)
	from, to := 0, m.frame.Width
	if first > 0 {
		from = row[first-1].To
	}
	if end < len(row) {
		to = row[end].From
	}
	m.frame.Rows[y] = slices.Replace(row, first, end, m.spans(from, to)...)
}

func (m *frameMaker) spans(from, to int) (spans []render.Span) {
	for x := from + m.IntN(2); x < to && m.IntN(8) > 0; x += m.IntN(2) {
		span := render.Span{From: x, To: min(x+1+m.IntN(20), to)}
		for x < span.To {
			glyph := glyphs[m.IntN(len(glyphs))]
			if x+ansi.StringWidth(glyph) > span.To {
				continue
			}
			if style := m.styles[m.IntN(len(m.styles))]; style != "" {
				span.Text += "\x1b[" + style + "m"
			}
			span.Text += glyph
			x += ansi.StringWidth(glyph)
		}
		spans = append(spans, span)
	}
	return spans
}

// printed is an emulator on which every span of a frame has been printed as it is, with no differ or encoder.
func printed(f render.Frame) *vt.Emulator {
	e := vt.NewEmulator(f.Width, len(f.Rows))
	for y, row := range f.Rows {
		for _, span := range row {
			fmt.Fprint(e, ansi.CursorPosition(span.From+1, y+1), span.Text, ansi.ResetStyle)
		}
	}
	return e
}

// describeCells describes every cell, leaving out the styles that can't be seen on a space.
func describeCells(e *vt.Emulator) (cells []string) {
	for y := range e.Height() {
		for x := range e.Width() {
			cell := *e.CellAt(x, y)
			if cell.Content == " " && cell.Style.Underline == 0 && cell.Style.Attrs&uv.AttrReverse == 0 {
				cell.Style = uv.Style{Bg: cell.Style.Bg}
			}
			cells = append(cells, fmt.Sprintf("%d,%d %q %v", x, y, cell.Content, cell.Style))
		}
	}
	return cells
}

// vt100Sequence matches what a VT100 obeys, and the private modes, which it ignores if it doesn't know them.
var vt100Sequence = regexp.MustCompile(`\x1b\[(\d*;?\d*H|\d*C|K|2J|([01247];)*[01247]?m|\?\d+[hl])`)

func TestATerminalAlwaysShowsTheLastFrame(t *testing.T) {
	outside.SkipIfShort(t)
	for name, client := range clients {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) { checkRandomFrames(t, client) })
		})
	}
}

func checkRandomFrames(t *testing.T, c client) {
	maker := frameMaker{
		Rand:   rand.New(rand.NewPCG(1, uint64(len(c.term)))),
		styles: slices.Concat(attributes, c.colours),
	}
	var sent bytes.Buffer
	terminal, emulator := render.NewTerminal(&sent, c.term), vt.NewEmulator(1, 1)
	for step := range 400 {
		switch {
		case step%15 == 0:
			maker.resize()
			emulator.Resize(maker.frame.Width, len(maker.frame.Rows))
		case step%50 == 1:
			fmt.Fprint(emulator, "\x1b[H\x1b[7m!")
			terminal.Repaint()
		default:
			for range 1 + maker.IntN(3) {
				maker.change()
			}
		}
		sent.Reset()
		time.Sleep(time.Second)
		_, err := terminal.Show(maker.frame)
		require.NoError(t, err)
		// The emulator would block on its reply to this request, because nothing reads it.
		output := strings.Replace(sent.String(), ansi.RequestBackgroundColor, "", 1)
		fmt.Fprint(emulator, output, ansi.ResetStyle)

		about := fmt.Sprintf("step %d sent %q for %#v", step, output, maker.frame)
		require.Equal(t, describeCells(printed(maker.frame)), describeCells(emulator), about)
		require.NotContains(t, output, "\n", about)
		wrapTurnedOff := strings.Count(output, ansi.ResetModeAutoWrap)
		require.Equal(t, wrapTurnedOff, strings.Count(output, ansi.SetModeAutoWrap), about)
		if c.term == "vt100" {
			require.NotContains(t, vt100Sequence.ReplaceAllString(output, ""), "\x1b", about)
		}
	}
}
