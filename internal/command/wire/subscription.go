package wire

import (
	"context"
	"slices"

	"arcade/internal/notify"
	"arcade/internal/table"
	"arcade/lobby"
)

// Subscribe has Events report all of a visitor's own tables and challenges from now on, and returns the unfinished
// ones as they stand.
func Subscribe(ctx context.Context, v *lobby.Visit) ([]*table.Snapshot, error) {
	// Subscribing comes before reading, so that no change is missed.
	wasSubscribed := v.Me.Subscribed.Swap(true)
	mine, err := v.Tables.Mine(ctx)
	var tables []*table.Snapshot
	if err == nil {
		tables, err = v.Tables.Expand(ctx, mine)
	}
	if err != nil {
		v.Me.Subscribed.Store(wasSubscribed)
	}
	return tables, err
}

// OwnTableEvent reports one of a subscriber's tables or challenges. If they have an unfinished game there it watches
// the table, which is what shows them online.
func OwnTableEvent(ctx context.Context, v *lobby.Visit, s *table.Snapshot) Event {
	id := v.Me.IDAt(s.Code)
	if s.Invites(id) {
		return Event{Event: ChallengeEvent, Table: NewTable(v, s, nil)}
	}
	if s.Status != table.Finished && slices.Contains(s.Members(), id) {
		// If this fails, the table's changes still arrive, as news of a table that is not watched.
		watched, err := v.Tables.Watch(ctx, s.Code)
		if err == nil {
			s = watched
		}
	}
	return Event{Event: TableEvent, Table: NewTable(v, s, nil)}
}

// IsMutedChallenge reports whether a table is, or was until it closed, only a challenge from someone whom the visitor
// has muted. Not even a subscriber is told of it.
func IsMutedChallenge(v *lobby.Visit, s *table.Snapshot) bool {
	return !s.Started && v.Me.HasMuted(s.Host.ID) && len(s.SeatsOf(v.Me.IDAt(s.Code))) == 0
}

// unwatchedEvents reports changes at the visitor's own tables that they don't watch: to a subscriber all of them, and
// to anyone else only new challenges.
func unwatchedEvents(ctx context.Context, v *lobby.Visit, changes []notify.TableAlert) (events []Event) {
	for _, change := range changes {
		s := change.Table
		isNew := change.Alert.Kind != notify.NoAlert || change.SilentChallenge
		switch {
		case isNew && s.Invites(v.Me.Player().ID):
			events = append(events, Event{Event: ChallengeEvent, Table: NewTable(v, s, nil)})
		case v.Me.Subscribed.Load() && !IsMutedChallenge(v, s):
			events = append(events, OwnTableEvent(ctx, v, s))
		}
	}
	return events
}
