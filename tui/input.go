package tui

import (
	"context"
	"io"
	"slices"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"golang.org/x/time/rate"

	"arcade/tui/internal/input"
)

// Each key or click costs a new layout. These limits are far above any typist, wheel or unbracketed paste.
const keysPerSecond, keysAtOnce = 250, 1000

// keysMsg is keys that came together, and so need only one picture.
type keysMsg []tea.KeyPressMsg

// forwardInput sends events on until they come too fast, and then drops them, but for the key that leaves.
func forwardInput(ctx context.Context, in io.Reader, program *tea.Program, stop context.CancelCauseFunc) {
	allowance := rate.NewLimiter(keysPerSecond, keysAtOnce)
	floods := func(event uv.Event) bool {
		key, _ := event.(uv.KeyPressEvent)
		return !allowance.Allow() && (key.Code != 'c' || key.Mod != uv.ModCtrl)
	}
	err := input.Stream(ctx, in, func(events []uv.Event) {
		for _, msg := range joinKeys(slices.DeleteFunc(events, floods)) {
			program.Send(msg)
		}
	})
	if err != nil {
		stop(err)
	}
	program.Send(tea.QuitMsg{})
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
