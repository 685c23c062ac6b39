package input_test

import (
	"context"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/tui/internal/input"
)

// events returns the names of the events that a stream sends, with no time passing between its reads.
func events(t *testing.T, in io.Reader) (names []string) {
	synctest.Test(t, func(t *testing.T) {
		require.NoError(t, input.Stream(t.Context(), in, func(together []uv.Event) {
			for _, e := range together {
				names = append(names, name(e))
			}
		}))
	})
	return names
}

func name(event uv.Event) string {
	switch event := event.(type) {
	case uv.PasteEvent:
		return "paste " + event.Content
	case uv.KeyPressEvent:
		return event.String()
	case uv.MouseClickEvent:
		return "click"
	}
	return "other"
}

func TestInputReadsTheSameHoweverItIsSplit(t *testing.T) {
	typed := "aé日\x1b[A\x1bOB\x1b[1;2C\r\x1b[<0;3;4M\x1b[<0;3;4m\x1b[200~two\rlines\x1b[201~\x1b\x1b\x03\x1b"
	want := []string{
		"a", "é", "日", "up", "down", "shift+right", "enter", "click", "paste two\rlines",
		"esc", "esc", "ctrl+c", "esc",
	}
	assert.Equal(t, want, events(t, strings.NewReader(typed)))
	assert.Equal(t, want, events(t, iotest.OneByteReader(strings.NewReader(typed))))
}

func TestSizesInEscapeSequencesAreDropped(t *testing.T) {
	assert.Equal(t, []string{"x"}, events(t, strings.NewReader("\x1b[8;60000;60000t\x1b[48;900;900;0;0tx")))
}

func TestALongPasteIsCut(t *testing.T) {
	paste := ansi.BracketedPasteStart + strings.Repeat("x", 1<<20) + ansi.BracketedPasteEnd
	got := events(t, strings.NewReader(paste+"q"))
	assert.Equal(t, []string{"paste " + strings.Repeat("x", 65<<10), "q"}, got)
}

func TestKeysWorkAgainAfterInputThatNeverEnds(t *testing.T) {
	for _, start := range []string{ansi.BracketedPasteStart, "\x1b]11;", "\x1b[", "\x1bP"} {
		synctest.Test(t, func(t *testing.T) {
			r, w := io.Pipe()
			go func() {
				_, _ = io.WriteString(w, start+strings.Repeat("1", 5000))
				time.Sleep(3 * time.Second)
				_, _ = io.WriteString(w, "\x03")
				_ = w.Close()
			}()
			var last string
			require.NoError(t, input.Stream(t.Context(), r, func(e []uv.Event) { last = name(e[len(e)-1]) }))
			assert.Equal(t, "ctrl+c", last, "%q", start)
		})
	}
}

func TestNoGoroutineWaitsOnPendingInput(t *testing.T) {
	// synctest.Test fails if a goroutine is left behind.
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		flood := strings.NewReader(strings.Repeat("q", 10000))
		assert.NoError(t, input.Stream(ctx, flood, func([]uv.Event) { cancel() }))
	})
}

func FuzzStream(f *testing.F) {
	f.Add("a\x1b[A\x1b[200~x\x1b[201~\x1b]11;rgb:ff/ff/ff\a\xff\xe2")
	f.Fuzz(func(t *testing.T, typed string) {
		assert.LessOrEqual(t, len(events(t, strings.NewReader(typed))), len(typed))
	})
}
