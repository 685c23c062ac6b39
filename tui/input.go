package tui

import (
	"context"
	"io"
	"os"
	"slices"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"golang.org/x/time/rate"

	"arcade/tui/internal/input"
)

// Each key or click costs a new layout. These limits are far above any typist, wheel or unbracketed paste.
const keysPerSecond, keyBurst = 250, 1000

// keysMsg is keys that arrived together, and so need only one frame.
type keysMsg []tea.KeyPressMsg

// forwardInput passes a client's input to the program until it ends.
func forwardInput(ctx context.Context, in io.Reader, program *tea.Program, stop context.CancelCauseFunc) {
	err := input.Stream(ctx, in, eventSender(program.Send))
	if err != nil {
		stop(err)
	}
	program.Send(tea.QuitMsg{})
}

// localInput is this process's terminal, with its keys decoded as a client's are. It is still a file, so that Bubble
// Tea can put it in raw mode and stop reading it. On Windows, Bubble Tea reads the console's key events instead.
type localInput struct {
	*os.File
	filter *input.Filter
}

func (in localInput) Read(p []byte) (int, error) { return in.filter.Read(p) }

// eventSender returns a function that sends events as messages. It drops those over the rate limit, except for ctrl+c.
func eventSender(send func(tea.Msg)) func([]uv.Event) {
	limiter := rate.NewLimiter(keysPerSecond, keyBurst)
	overLimit := func(event uv.Event) bool {
		key, _ := event.(uv.KeyPressEvent)
		allowed := limiter.Allow()
		isQuit := key.Code == 'c' && key.Mod == uv.ModCtrl
		return !allowed && !isQuit
	}
	return func(events []uv.Event) {
		for _, msg := range joinKeys(slices.DeleteFunc(joinMotion(events), overLimit)) {
			send(msg)
		}
	}
}

// joinMotion keeps only the last of each run of mouse movements, so that a fast drag costs few frames.
func joinMotion(events []uv.Event) []uv.Event {
	isMotion := func(event uv.Event) bool {
		_, ok := event.(uv.MouseMotionEvent)
		return ok
	}
	kept := events[:0]
	for i, event := range events {
		if !isMotion(event) || i+1 == len(events) || !isMotion(events[i+1]) {
			kept = append(kept, event)
		}
	}
	return kept
}

// joinKeys makes one message of each run of keys.
func joinKeys(events []uv.Event) (msgs []tea.Msg) {
	var run keysMsg
	for _, event := range events {
		key, isKey := event.(uv.KeyPressEvent)
		if !isKey {
			msgs, run = append(msgs, event), nil
			continue
		}
		if run != nil {
			msgs = msgs[:len(msgs)-1]
		}
		run = append(run, tea.KeyPressMsg(key))
		msgs = append(msgs, run)
	}
	return msgs
}
