package table

import (
	"context"
	"errors"
	"slices"
	"time"
)

// appendAttempt is a draft that has been handed to the store, and the snapshot that it was made from.
type appendAttempt struct {
	before *Snapshot
	after  *draft
	stored bool // the append returned an error, but its entries have since been found in the log
}

// perform runs an operation as of the moment when it arrived, and stores its entries.
//
// An operation that refuses or records nothing never reaches the store, which is what would notice that another node
// has appended. So in a cluster perform then reads the log, and returns ErrOvertaken if the operation saw an old table.
func (t *liveTable) perform(op Operation, arrived arrival) error {
	at := t.timeOf(arrived)
	if err := t.expireUntil(at); err != nil {
		return err
	}
	before := t.current
	err := t.commit(at, op)
	stored := t.current.Seq != before.Seq || t.current.premoves.Version != before.premoves.Version
	if t.registry.Bus == nil || stored || t.stale || errors.Is(err, ErrOvertaken) {
		return err
	}
	grown, readErr := t.catchUp()
	switch {
	case readErr != nil:
		return readErr
	case grown:
		return ErrOvertaken
	}
	return err
}

// commit stores all that an operation causes, and only then lets anyone see it.
func (t *liveTable) commit(at time.Time, op Operation) error {
	d := newDraft(t.current, at, t.rng)
	if err := op(d); err != nil {
		return err
	}
	if d.premoves.Version != t.current.premoves.Version {
		return t.savePremoves(d.premoves)
	}
	if err := d.recordConsequences(); err != nil {
		return err
	}
	if len(d.entries) == 0 {
		return nil
	}
	attempt := &appendAttempt{before: t.current, after: d}
	ratings, err := t.registry.Store.Append(t.registry.ctx, d.changes()...)
	switch {
	case errors.Is(err, ErrOvertaken):
		return err
	case err != nil:
		return t.confirmAppend(attempt, err)
	case ratings != nil:
		d.Ratings = ratings
	}
	t.publish(d.Snapshot)
	t.announce(attempt)
	return nil
}

// confirmAppend reads the log to find out whether an append that returned an error was stored all the same,
// as it may be if the connection broke during the commit. It returns nil if it was.
func (t *liveTable) confirmAppend(attempt *appendAttempt, cause error) error {
	t.unconfirmed = attempt
	if _, err := t.catchUp(); err != nil {
		return t.registry.internalError("tell whether that was saved", cause)
	}
	if !attempt.stored {
		return t.registry.internalError("save that", cause)
	}
	return nil
}

// announce notifies the other replicas, and the registry's subscribers, of an append that this node made.
func (t *liveTable) announce(stored *appendAttempt) {
	t.broadcast(ReplicaMessage{})
	if rematch := stored.after.rematch; rematch != nil {
		t.registry.notifySubscribers(nil, rematch.Snapshot)
	}
	t.registry.notifySubscribers(stored.before, t.current)
}

// catchUp reads the entries that the table lacks, and reports whether that changed it.
// It also settles an unconfirmed append, and announces it if it turns out to be in the log.
func (t *liveTable) catchUp() (changed bool, err error) {
	t.stale = true
	s, log, err := t.loadLatest()
	if errors.Is(err, ErrNoSuchTable) {
		return false, err
	} else if err != nil {
		return false, t.registry.internalError("read this table", err)
	}
	t.stale = false
	changed = s != t.current
	if changed {
		t.publish(s)
	} else if log.Premoves.Version != s.premoves.Version {
		t.publishPremoves(log.Premoves)
		changed = true
	}
	if attempt := t.unconfirmed; attempt != nil {
		t.unconfirmed = nil
		attempt.stored = log.contains(attempt.after.entries[0], attempt.before.downtime)
		if attempt.stored {
			t.announce(attempt)
		}
	}
	return changed, nil
}

// loadLatest returns the table as the store has it, and the part of the log that was read. That is only the new
// entries, unless this is the first read.
func (t *liveTable) loadLatest() (*Snapshot, Log, error) {
	if t.current != nil {
		log, err := t.registry.Store.Load(t.registry.ctx, t.code, t.current.Seq)
		if err != nil {
			return nil, log, err
		}
		if len(log.Entries) == 0 && log.Downtime == t.current.downtime {
			return t.current, log, nil
		}
		s := t.current.clone()
		s.skipDowntime(log.Downtime)
		return s, log, builder{s}.applyAll(t.registry.ctx, log)
	}
	if t.caller == nil {
		return t.registry.replay(t.registry.ctx, t.code)
	}
	// Nobody but the caller needs a table that is not loaded yet, so its first read stops when they have gone.
	ctx, cancel := context.WithCancel(t.registry.ctx)
	defer cancel()
	stopWatchingCaller := context.AfterFunc(t.caller, cancel)
	defer stopWatchingCaller()
	return t.registry.replay(ctx, t.code)
}

// contains reports whether the log has an entry. Since downtime shifts stored times, it needs to know the total
// downtime when the entry was made.
func (l Log) contains(e Entry, downtime time.Duration) bool {
	at := e.At.Add(l.Downtime - downtime)
	return slices.ContainsFunc(l.Entries, func(stored Entry) bool {
		sameContent := stored.Kind == e.Kind && stored.Seat == e.Seat && stored.Move == e.Move
		return stored.Seq == e.Seq && stored.At.Equal(at) && sameContent
	})
}
