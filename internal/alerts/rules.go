package alerts

import (
	"slices"

	"arcade/internal/account"
	"arcade/internal/notify"
	"arcade/internal/table"
)

// kindOfChange is the alert that a change at a table gives one of its members. For a new table, before is nil.
func kindOfChange(before, after *table.Snapshot, id account.ID) notify.AlertKind {
	switch {
	case before == nil && after.Invites(id):
		return notify.Challenged
	case before == nil, !slices.Contains(after.Members(), id):
		return notify.NoAlert
	case len(after.SeatsOf(id)) > len(before.SeatsOf(id)): // They have just sat down themselves.
		return notify.NoAlert
	case len(after.SeatsOf(id)) == len(after.Seats), !after.HasOtherPeople(id) && after.Status != table.Finished:
		return notify.NoAlert // Nobody else is waiting for them.
	case after.Status == table.Finished && before.Status != table.Finished:
		return notify.GameEnded
	case after.AwaitsAnswerFrom(id) && !before.AwaitsAnswerFrom(id):
		return notify.OfferMade
	case after.Status == table.Playing && before.Status == table.Waiting:
		return notify.GameStarted
	case after.IsTurnOf(id) && !before.IsTurnOf(id), isAnsweredAtOnce(before, after, id):
		return notify.YourTurn
	}
	return notify.NoAlert
}

// isAnsweredAtOnce reports whether a premove has given a player the turn straight back.
func isAnsweredAtOnce(before, after *table.Snapshot, id account.ID) bool {
	progress := table.Progress{Before: before, After: after}
	return len(progress.Movers()) > 1 && progress.TurnCameTo(after.SeatOf(id))
}

// kindOfState is the alert for a player who may have missed several changes, judging only by how the table stands.
// A challenge is an alert only to someone who has not heard of the table before.
func kindOfState(s *table.Snapshot, id account.ID, isNewToThem bool) notify.AlertKind {
	switch {
	case s.Invites(id) && isNewToThem:
		return notify.Challenged
	case !slices.Contains(s.Members(), id) || !s.HasOtherPeople(id):
		return notify.NoAlert
	case s.Status == table.Finished:
		return notify.GameEnded
	case s.AwaitsAnswerFrom(id):
		return notify.OfferMade
	case s.IsTurnOf(id):
		return notify.YourTurn
	}
	return notify.NoAlert
}

// kindOfEvent is the alert in an event from another node, given the table as it has been read since.
func kindOfEvent(e notify.PlayerEvent, s *table.Snapshot, id account.ID) notify.AlertKind {
	switch {
	case e.Alert == notify.NoAlert && e.Release1Alert != "":
		return kindOfRelease1Alert(s, id)
	case e.Alert == notify.OfferMade && !s.AwaitsAnswerFrom(id): // The offer has been answered or has lapsed meanwhile.
		return notify.NoAlert
	case e.Alert == notify.GameEnded && s.Status != table.Finished: // The result has been taken back meanwhile.
		return notify.NoAlert
	}
	return e.Alert
}

// kindOfRelease1Alert works out from the table what a node of release 1 meant, since it sends only a sentence.
func kindOfRelease1Alert(s *table.Snapshot, id account.ID) notify.AlertKind {
	switch {
	case s.Status == table.Finished: // The other seats may be bots', or empty.
		return notify.GameEnded
	case s.Status == table.Playing && s.Steps() == 0 && !s.AwaitsAnswerFrom(id):
		return notify.GameStarted
	}
	return kindOfState(s, id, true)
}
