// Package pace spreads out the drawing that can wait, so that a crowd of screens never stands between a move and its opponent.
package pace

import (
	"container/list"
	"sync"
	"time"
)

// Few is the most readers that a relay tells all at once.
const Few = 20

// Relay hands the newest news to its readers. Where there are more than a Few, or during a collection, it tells one after each gap,
// always the one that has waited longest, so that each may skip some news but none misses the last.
type Relay[Reader comparable, News any] struct {
	frames *Frames
	gap    time.Duration
	tell   func(Reader, News) // must not block

	mu      sync.Mutex
	news    News
	edition int
	queue   list.List // of *place
	places  map[Reader]*list.Element
	busy    bool // a timer is running
}

type place[Reader any] struct {
	reader  Reader
	edition int // the last that it was told
}

// NewRelay returns a relay with no readers.
func NewRelay[Reader comparable, News any](frames *Frames, gap time.Duration, tell func(Reader, News)) *Relay[Reader, News] {
	return &Relay[Reader, News]{frames: frames, gap: gap, tell: tell, places: map[Reader]*list.Element{}}
}

// Add has a reader told of whatever is posted from now on.
func (r *Relay[Reader, News]) Add(reader Reader) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.places[reader] == nil {
		r.places[reader] = r.queue.PushBack(&place[Reader]{reader, r.edition})
	}
}

// Remove undoes Add. Once it returns, the reader is told nothing more.
func (r *Relay[Reader, News]) Remove(reader Reader) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if e := r.places[reader]; e != nil {
		r.queue.Remove(e)
		delete(r.places, reader)
	}
}

// Post replaces the news. Any urgent readers are told at once, however many others wait.
func (r *Relay[Reader, News]) Post(news News, urgent ...Reader) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.news, r.edition = news, r.edition+1
	for _, reader := range urgent {
		r.serve(r.places[reader])
	}
	if r.queue.Len() <= Few && !r.frames.collecting.Load() {
		for range r.queue.Len() {
			r.serve(r.queue.Front())
		}
	} else if !r.busy && r.owed(r.queue.Front()) {
		r.busy = true
		time.AfterFunc(r.gap, r.serveNext)
	}
}

func (r *Relay[Reader, News]) serveNext() {
	r.frames.StandAside()
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.busy = r.serve(r.queue.Front()); r.busy {
		time.AfterFunc(r.gap, r.serveNext)
	}
}

// owed reports whether a reader has yet to be told the news.
func (r *Relay[Reader, News]) owed(e *list.Element) bool {
	return e != nil && e.Value.(*place[Reader]).edition != r.edition
}

// serve tells a reader the news and sends it to the back, unless it knows already.
func (r *Relay[Reader, News]) serve(e *list.Element) bool {
	if !r.owed(e) {
		return false
	}
	p := e.Value.(*place[Reader])
	p.edition = r.edition
	r.queue.MoveToBack(e)
	r.tell(p.reader, r.news)
	return true
}
