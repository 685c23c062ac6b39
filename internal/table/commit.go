package table

import (
	"errors"
	"slices"
	"time"
)

// attempt is a draft that has been handed to the store, and the table that it follows.
type attempt struct {
	before *Snapshot
	after  *draft
	stored bool // as the log has shown, after an error
}

// act carries out an action. One that stores nothing is tried again if another node has added to the log.
func (t *live) act(action Operation) error {
	before := t.now.Seq
	err := t.commit(time.Now(), action)
	if t.registry.Bus == nil || t.now.Seq != before || t.behind || errors.Is(err, ErrOvertaken) {
		return err
	}
	switch grown, readErr := t.catchUp(); {
	case readErr != nil:
		return readErr
	case grown:
		return ErrOvertaken
	}
	return err
}

// commit stores all that an action causes, and only then lets anyone see it.
func (t *live) commit(at time.Time, action Operation) error {
	d := newDraft(t.now, at, t.rng)
	if err := action(d); err != nil {
		return err
	}
	if err := d.settle(); err != nil || len(d.entries) == 0 {
		return err
	}
	tried := &attempt{before: t.now, after: d}
	ratings, err := t.registry.Store.Append(t.registry.ctx, d.changes()...)
	switch {
	case errors.Is(err, ErrOvertaken):
		return err
	case err != nil:
		return t.learnFate(tried, err)
	case ratings != nil:
		d.Ratings = ratings
	}
	t.publish(d.Snapshot)
	t.report(tried)
	return nil
}

// learnFate is for an append that failed, but may have gone through all the same. Only the log can say.
func (t *live) learnFate(tried *attempt, cause error) error {
	t.unsure = tried
	if _, err := t.catchUp(); err != nil {
		return t.registry.failed("tell whether that was saved", cause)
	}
	if !tried.stored {
		return t.registry.failed("save that", cause)
	}
	return nil
}

// report tells the other nodes, and the lobby, of what this node has stored.
func (t *live) report(stored *attempt) {
	t.tell(News{})
	if rematch := stored.after.rematch; rematch != nil {
		t.registry.notifySubscribers(nil, rematch.Snapshot)
	}
	t.registry.notifySubscribers(stored.before, t.now)
}

// catchUp reads the entries that the table lacks, and reports whether that changed it.
func (t *live) catchUp() (changed bool, err error) {
	t.behind = true
	s, log, err := t.readOn()
	if errors.Is(err, ErrNoSuchTable) {
		return false, err
	} else if err != nil {
		return false, t.registry.failed("read this table", err)
	}
	t.behind, changed = false, s != t.now
	if changed {
		t.publish(s)
	}
	if tried := t.unsure; tried != nil {
		t.unsure = nil
		if tried.stored = log.holds(tried.after.entries[0], tried.before.downtime); tried.stored {
			t.report(tried)
		}
	}
	return changed, nil
}

// readOn reads the whole log only the first time, and when downtime has moved its times on.
func (t *live) readOn() (*Snapshot, Log, error) {
	if t.now != nil {
		switch log, err := t.registry.Store.Load(t.registry.ctx, t.code, t.now.Seq); {
		case err != nil:
			return nil, log, err
		case log.Downtime != t.now.downtime:
		case len(log.Entries) == 0:
			return t.now, log, nil
		default:
			s := t.now.clone()
			return s, log, builder{s}.applyAll(log)
		}
	}
	log, err := t.registry.Store.Load(t.registry.ctx, t.code, 0)
	if err != nil {
		return nil, log, err
	}
	s, err := replay(t.registry.Games, log)
	return s, log, err
}

// holds looks for an entry that was made when the arcade had been down for so long.
func (l Log) holds(e Entry, downtime time.Duration) bool {
	at := e.At.Add(l.Downtime - downtime)
	return slices.ContainsFunc(l.Entries, func(stored Entry) bool {
		return stored.Seq == e.Seq && stored.At.Equal(at) && stored.Kind == e.Kind && stored.Seat == e.Seat && stored.Move == e.Move
	})
}
