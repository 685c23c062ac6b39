package lobby

import (
	"slices"

	"arcade/internal/account"
	"arcade/internal/table"
)

// alert is a sentence for a member, if the table now needs them or has ended.
func alert(before, after *table.Snapshot, id account.ID) string {
	switch {
	case before == nil && after.Invites(id):
		return challengeAlert(after)
	case before == nil, !slices.Contains(after.Members(), id):
		return ""
	case len(after.SeatsOf(id)) > len(before.SeatsOf(id)): // they have just sat down themselves
		return ""
	case len(after.SeatsOf(id)) == len(after.Seats), !after.HasOtherPeople(id) && after.Status != table.Finished:
		return ""
	case after.Status == table.Finished && before.Status != table.Finished:
		return verdictAlert(after, id)
	case after.Asks(id) && !before.Asks(id):
		return offerAlert(after)
	case after.Status == table.Playing && before.Status == table.Waiting:
		return "Your game of " + after.Game.Info().Title + " has started."
	case after.IsTurnOf(id) && !before.IsTurnOf(id):
		return turnAlert(after)
	}
	return ""
}

// reminder is a letter for one who may have missed several.
func reminder(s *table.Snapshot, id account.ID, unheardOf bool) letter {
	switch {
	case s.Invites(id) && unheardOf:
		return letter{Alert: challengeAlert(s), Challenger: s.Host.ID}
	case !slices.Contains(s.Members(), id) || !s.HasOtherPeople(id):
		return letter{}
	case s.Status == table.Finished:
		return letter{Alert: verdictAlert(s, id)}
	case s.Asks(id):
		return letter{Alert: offerAlert(s)}
	case s.IsTurnOf(id):
		return letter{Alert: turnAlert(s)}
	}
	return letter{}
}

func challengeAlert(s *table.Snapshot) string {
	return s.Host.Name + " challenges you: " + s.Summary().Describe(s.Game.Info()) + "."
}

func verdictAlert(s *table.Snapshot, id account.ID) string {
	return s.Game.Info().Title + ": " + s.Verdict(id)
}

func offerAlert(s *table.Snapshot) string {
	return s.Game.Info().Title + ": " + s.NameOf(s.Offer.By) + " " + s.Offer.Kind.Words() + "."
}

func turnAlert(s *table.Snapshot) string { return "It is your turn at " + s.Game.Info().Title + "." }
