package table

import (
	"slices"

	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/code"
)

// Bus carries a table's news between the nodes that follow it. It may lose any.
type Bus interface {
	// Subscribe hands a table's news from other nodes to hear, until stop is called.
	Subscribe(c code.Code, hear func(News)) (stop func())
	Publish(c code.Code, news News)
	// Ask is Publish, but if no other node follows the table the asker hears zero News. It reports whether the news was sent.
	Ask(c code.Code, news News) bool
}

// News is what one copy of a table tells the others. It never holds a move, which they read from the log.
type News struct {
	From       string     `json:"from"`
	Seq        int        `json:"seq"`
	Attendance Attendance `json:"attendance,omitzero"`
	Line       *chat.Line `json:"line,omitempty"`
	Asks       bool       `json:"asks,omitempty"`
	Answer     *Answer    `json:"answer,omitempty"`
}

// Attendance is who is at one copy of a table.
type Attendance struct {
	Players  []account.ID `json:"players,omitempty"`
	Watchers int          `json:"watchers,omitempty"`
	Bots     bool         `json:"bots,omitempty"` // this copy is thinking for them
}

func (a Attendance) equal(b Attendance) bool {
	return slices.Equal(a.Players, b.Players) && a.Watchers == b.Watchers && a.Bots == b.Bots
}

func (a Attendance) empty() bool { return a.equal(Attendance{}) }

// Answer is what a copy that has just begun to follow needs to know.
type Answer struct {
	Attended int         `json:"attended"` // how many copies have someone at them
	Chat     []chat.Line `json:"chat,omitempty"`
}

// CatchUp is for when news may have been lost: each table reads its log, and asks again who is at its other copies.
// While the bus is down nobody is judged absent, and the logs are looked at once a second.
func (h *Registry) CatchUp(busDown bool) {
	h.busDown.Store(busDown)
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, t := range h.tables {
		t.rouse()
	}
}

// poll does the work of a bus that is down, for all the tables together.
func (h *Registry) poll() error {
	h.mu.Lock()
	codes := make([]code.Code, 0, len(h.tables))
	for c := range h.tables {
		codes = append(codes, c)
	}
	h.mu.Unlock()
	heads, err := h.Store.Heads(h.ctx, codes)

	h.mu.Lock()
	defer h.mu.Unlock()
	for _, head := range heads {
		if t := h.tables[head.Code]; t != nil && t.seq.Load() < int64(head.Seq) {
			t.rouse()
		}
	}
	return err
}
