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
	case uv.MouseReleaseEvent:
		return "release"
	}
	return "other"
}

func TestInputReadsTheSameHoweverItIsSplit(t *testing.T) {
	typed := "aé日\x1b[A\x1bOB\x1b[1;2C\r\x1b[<0;3;4M\x1b[<0;3;4m\x1b[200~two\rlines\x1b[201~\x1b\x1b\x03\x1b"
	want := []string{
		"a", "é", "日", "up", "down", "shift+right", "enter", "click", "release", "paste two\rlines",
		"esc", "esc", "ctrl+c", "esc",
	}
	assert.Equal(t, want, events(t, strings.NewReader(typed)))
	assert.Equal(t, want, events(t, iotest.OneByteReader(strings.NewReader(typed))))
}

// slowEvents returns the names of the events that some reads make, with a delay after each.
func slowEvents(t *testing.T, delay time.Duration, reads ...string) (names []string) {
	synctest.Test(t, func(t *testing.T) {
		r, w := io.Pipe()
		go func() {
			for _, read := range reads {
				_, _ = io.WriteString(w, read)
				time.Sleep(delay)
			}
			_ = w.Close()
		}()
		require.NoError(t, input.Stream(t.Context(), r, func(together []uv.Event) {
			for _, e := range together {
				names = append(names, name(e))
			}
		}))
	})
	return names
}

func TestEscFollowedAtOnceByAnyKeyIsBoth(t *testing.T) {
	keys := []string{"é", "н", "日", "\x1b[A", "\x1bOB", "\x1b[<0;3;4M", "Pe4", "Ok", "]e4", "_e4", "Xe4", "^e4", "[\r"}
	for b := range byte(0x80) {
		if b != ansi.DC1 {
			keys = append(keys, string(b))
		}
	}
	for _, key := range keys {
		want := append([]string{"esc"}, events(t, strings.NewReader(key))...)
		assert.Equal(t, want, slowEvents(t, time.Minute, "\x1b"+key), "%q", key)
	}
	assert.Equal(t, []string{"ctrl+q"}, events(t, strings.NewReader("\x1b\x11")), "both keys go back")
}

// sequences has one of each shape that a terminal sends.
var sequences = []string{
	"\x1b[<65;22;9M", "\x1b[<0;22;9M", "\x1b[<0;22;9m", "\x1b[M 62", "\x1b[A", "\x1bOB", "\x1b[1;2C", "\x1b[6~",
	"\x1b[3$", "\x1b]11;rgb:ff/ff/ff\a", "\x1b]11;rgb:ff/ff/ff\x1b\\", "\x1b[?62;4c", "\x1b[?2026;2$y",
	"\x1bP>|tmux 3.3\x1b\\", "\x1b[200~e4\x1b[201~", "\x1b[[A", "日",
}

func TestASequenceSplitByADelayIsStillOne(t *testing.T) {
	for _, sequence := range sequences {
		want := events(t, strings.NewReader(sequence+"x"))
		require.LessOrEqual(t, len(want), 2, "%q", sequence)
		for i := 1; i < len(sequence); i++ {
			assert.Equal(t, want, slowEvents(t, 100*time.Millisecond, sequence[:i], sequence[i:], "x"), "%q", sequence[:i])
		}
	}
}

func TestTheRestOfASequenceIsNotTypedHoweverLateItComes(t *testing.T) {
	const wheel = "\x1b[<65;22;9M"
	assert.Equal(t, []string{"esc", "x"}, slowEvents(t, time.Minute, wheel[:1], wheel[1:], "x"))
	for i := 3; i < len(wheel); i++ {
		assert.Equal(t, []string{"x"}, slowEvents(t, time.Minute, wheel[:i], wheel[i:], "x"), "%q", wheel[:i])
	}
	assert.Equal(t, []string{"4"}, slowEvents(t, time.Minute, "\x1b[<65;", "4"), "a key is not its rest")
	assert.Equal(t, []string{"esc", "O", "H"}, slowEvents(t, 200*time.Millisecond, "\x1b", "O", "H"))
}

func TestALongSequenceIsDroppedWhole(t *testing.T) {
	long := "\x1b]52;c;" + strings.Repeat("4", 5000)
	assert.Equal(t, []string{"x", "y"}, events(t, strings.NewReader(long+"\ax"+long+"\x1b\\y")))
}

func TestEnterIsOneKeyHoweverItIsSent(t *testing.T) {
	for _, enter := range []string{"\r", "\n", "\r\n", "\x1bOM"} {
		typed, want := "a"+enter+enter+"b", []string{"a", "enter", "enter", "b"}
		assert.Equal(t, want, events(t, strings.NewReader(typed)), "%q", enter)
		assert.Equal(t, want, slowEvents(t, 100*time.Millisecond, strings.Split(typed, "")...), "%q", enter)
	}
}

func TestBackspaceIsOneKeyHoweverItIsSent(t *testing.T) {
	assert.Equal(t, []string{"backspace", "backspace"}, events(t, strings.NewReader("\b\x7f")))
}

func TestAFilterLetsOnlyRepliesThrough(t *testing.T) {
	var names []string
	filter := input.NewFilter(strings.NewReader("a\x1b[?62;4c\x1b[<0;3;4M\x1b/"), func(together []uv.Event) {
		for _, e := range together {
			names = append(names, name(e))
		}
	})
	passed, err := io.ReadAll(filter)
	require.NoError(t, err)
	assert.Equal(t, "\x1b[?62;4c", string(passed))
	assert.Equal(t, []string{"a", "click", "esc", "/"}, names)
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
