package tui

import (
	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"golang.org/x/time/rate"
)

// Each key or click costs a new layout. These limits are far above any typist, wheel or unbracketed paste.
const keysPerSecond, keysAtOnce = 250, 1000

// keysMsg is keys that came together, and so need only one picture.
type keysMsg []tea.KeyPressMsg

// dropFlood sends events on until they come too fast, and then drops them, but for the key that leaves.
func dropFlood(send func(tea.Msg)) func([]uv.Event) {
	allowance := rate.NewLimiter(keysPerSecond, keysAtOnce)
	return func(events []uv.Event) {
		var keys keysMsg
		sendKeys := func() {
			if len(keys) > 0 {
				send(keys)
				keys = nil
			}
		}
		for _, event := range events {
			switch key, isKey := event.(uv.KeyPressEvent); {
			case !allowance.Allow() && (key.Code != 'c' || key.Mod != uv.ModCtrl):
			case isKey:
				keys = append(keys, tea.KeyPressMsg(key))
			default:
				sendKeys()
				send(event)
			}
		}
		sendKeys()
	}
}
