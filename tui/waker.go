package tui

import (
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/notify"
	"arcade/tui/internal/pace"
)

const (
	// resizeGap is the least time between two resizes, because each costs a whole new picture.
	resizeGap = 30 * time.Millisecond
	// keyEffectTime is how long after a key a player is taken to be waiting for its effect, such as their own line
	// of chat. During that time their screen does not queue behind others.
	keyEffectTime = time.Second
)

// wakeMsg tells the app to ask its waker what has changed.
type wakeMsg struct{}

// changes is what has happened to a screen, other than input, since it was last drawn.
type changes struct {
	news      bool
	redrawDue bool // the picture has changed by itself, as when a clock ticks
	size      Size // zero unless the window has been resized
}

// waker wakes a program when something has changed. It holds no goroutine while it waits, and at most one while
// the program is busy. News that a large audience shares wakes each of its screens in turn.
type waker struct {
	host                       *Host
	lobbyTicket, watcherTicket pace.Ticket
	send                       func(tea.Msg) // set before start is called

	mu              sync.Mutex
	changes         changes
	started         bool
	updating        bool // the program will call endUpdate soon, so it needs no message
	sending         bool // a wakeMsg is on its way
	inLargeAudience bool
	lastKey         time.Time
	resizedAt       time.Time // when the last resize was shown, or will be
}

func newWaker(h *Host) *waker {
	w := &waker{host: h}
	w.lobbyTicket.Wake, w.watcherTicket.Wake = w.wake, w.wake
	return w
}

// start lets messages be sent, and sends one for anything that has changed already.
func (w *waker) start() {
	w.mu.Lock()
	w.started = true
	w.mu.Unlock()
	w.wake()
}

// onNews wakes the program at once, unless many screens share the news and this player has not just pressed a key.
func (w *waker) onNews(topic notify.Topic) {
	w.mu.Lock()
	w.changes.news = true
	canWait, inLargeAudience := time.Since(w.lastKey) > keyEffectTime, w.inLargeAudience
	w.mu.Unlock()
	switch {
	case canWait && topic == notify.OverviewTopic:
		w.host.lobby.Join(&w.lobbyTicket)
	case canWait && topic == notify.TableTopic && inLargeAudience:
		w.host.watchers.Join(&w.watcherTicket)
	default:
		w.wake()
	}
}

// onRedrawDue is called by the app's timer. It first lets more urgent work run, such as a move.
func (w *waker) onRedrawDue() {
	w.host.budget.Yield()
	w.mu.Lock()
	w.changes.redrawDue = true
	w.mu.Unlock()
	w.wake()
}

// resize shows the first of a burst of sizes at once, and after that only the newest, once in each resizeGap.
func (w *waker) resize(size Size) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.changes.size = size
	now := time.Now()
	if w.resizedAt.After(now) {
		return
	}
	wait := max(w.resizedAt.Add(resizeGap).Sub(now), 0)
	w.resizedAt = now.Add(wait)
	time.AfterFunc(wait, w.wake)
}

func (w *waker) wake() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.started && !w.updating && !w.sending && w.changes != (changes{}) {
		w.sending = true
		go w.send(wakeMsg{})
	}
}

// beginUpdate notes that the program is handling a message.
func (w *waker) beginUpdate(msg tea.Msg) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.updating = true
	switch msg.(type) {
	case wakeMsg:
		w.sending = false
	case keysMsg:
		w.lastKey = time.Now()
	}
}

// endUpdate returns the changes that the next frame should show. Any later change wakes the program again.
func (w *waker) endUpdate() changes {
	w.mu.Lock()
	defer w.mu.Unlock()
	taken := w.changes
	w.changes, w.updating = changes{}, false
	return taken
}

// setInLargeAudience says whether the screen is one of many that watch the same table.
func (w *waker) setInLargeAudience(in bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.inLargeAudience = in
}
