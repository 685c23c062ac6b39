package render_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/render"
)

// writes is a writer that records each call of Write separately.
type writes []string

func (w *writes) Write(p []byte) (int, error) {
	*w = append(*w, string(p))
	return len(p), nil
}

// frameOf is a frame of 20 columns with a span for each line, and an empty line at the bottom.
func frameOf(lines ...string) render.Frame {
	f := render.Frame{Width: 20, Rows: make([][]render.Span, len(lines)+1)}
	for y, line := range lines {
		f.Rows[y] = []render.Span{{To: 20, Text: line}}
	}
	return f
}

func show(t *testing.T, terminal *render.Terminal, f render.Frame) {
	t.Helper()
	wait, err := terminal.Show(f)
	require.NoError(t, err)
	require.Zero(t, wait)
}

func TestOnlyWhatChangedIsSentAndInOneWrite(t *testing.T) {
	var sent writes
	terminal := render.NewTerminal(&sent, "xterm")
	show(t, terminal, frameOf("one two", "three", "four and five"))
	show(t, terminal, frameOf("one two", "three", "four and five"))
	terminal.Bell()
	terminal.Copy("hi")
	show(t, terminal, frameOf("one \x1b[1mT\x1b[mwo", "three", "four"))
	assert.Equal(t, writes{"\x1b[1;5H\x1b[1mT\x1b[3;5H\x1b[m\x1b[K\a\x1b]52;c;aGk=\a"}, sent[1:])
}

func TestALargeFrameIsShownAllAtOnce(t *testing.T) {
	var sent writes
	terminal := render.NewTerminal(&sent, "xterm")
	show(t, terminal, frameOf(slices.Repeat([]string{"a line of some text"}, 40)...))
	assert.Regexp(t, `^\x1b\[\?2026h.*a line of some text.*\x1b\[\?2026l$`, sent[0])
}

func TestRunsHoldCellsAndNoEscapeSequences(t *testing.T) {
	var differ render.Differ
	differ.Diff(frameOf("a世b"), func(render.Run) {})
	var runs []render.Run
	differ.Diff(frameOf("a\x1b[31m界\x1b[mb"), func(run render.Run) {
		run.Cells = slices.Clone(run.Cells)
		runs = append(runs, run)
	})
	red := render.Style{FG: render.Basic(1)}
	assert.Equal(t, []render.Run{{X: 1, Cells: []render.Cell{{Glyph: "界", Style: red}, {Style: red}}}}, runs)
}

func TestNoTextOrTitleCommandsTheTerminal(t *testing.T) {
	var sent writes
	terminal := render.NewTerminal(&sent, "xterm")
	show(t, terminal, frameOf(""))
	hostile := frameOf("a\x1b]52;c;aGk=\ab\x1b[2Jc\r\n\a\u009b\x9bd\x1b")
	hostile.Title = "t\a\x1b[2J\u009c"
	show(t, terminal, hostile)
	assert.Equal(t, ansi.SetWindowTitle("t[2J")+"\x1b[1;1Habcd", sent[1])
}

func TestTheFrameRateIsCappedAndTheNewestFrameStillComes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sent writes
		terminal := render.NewTerminal(&sent, "xterm")
		var wait time.Duration
		for i := range 1000 {
			time.Sleep(time.Millisecond)
			var err error
			wait, err = terminal.Show(frameOf(time.Duration(i).String()))
			require.NoError(t, err)
		}
		assert.InDelta(t, render.MaxFramesPerSecond+render.MaxBurst, len(sent), 1)
		require.Positive(t, wait)
		time.Sleep(wait)
		show(t, terminal, frameOf("last"))
		assert.Contains(t, sent[len(sent)-1], "last")
	})
}

func TestCloseUndoesEveryModeThatWasSet(t *testing.T) {
	var sent writes
	terminal := render.NewTerminal(&sent, "xterm")
	f := frameOf("a")
	f.Mouse = true
	show(t, terminal, f)
	require.NoError(t, terminal.Close())
	for set, reset := range map[string]string{
		ansi.SetModeAltScreenSaveCursor: ansi.ResetModeAltScreenSaveCursor,
		ansi.HideCursor:                 ansi.ShowCursor,
		ansi.SetModeBracketedPaste:      ansi.ResetModeBracketedPaste,
		ansi.SetModeMouseButtonEvent:    ansi.ResetModeMouseButtonEvent,
		ansi.SetModeMouseExtSgr:         ansi.ResetModeMouseExtSgr,
		render.SaveTitle:                render.RestoreTitle,
	} {
		assert.Contains(t, sent[0], set)
		assert.Contains(t, sent[1], reset)
	}
}

func TestCloseWritesNothingBeforeTheFirstFrame(t *testing.T) {
	var sent writes
	require.NoError(t, render.NewTerminal(&sent, "xterm").Close())
	assert.Empty(t, sent)
}
