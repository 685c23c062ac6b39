package tournament

import (
	"math/rand/v2"
	"slices"

	"arcade/internal/account"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

// Action is something that a player does to a tournament. Doing it twice is the same as doing it once.
type Action func(*Tournament, account.Player) error

var errOver = refusal.New(refusal.GameOver, "That tournament is over.")

// Join enters a player.
func Join(t *Tournament, p account.Player) error {
	switch {
	case t.unlessWithdrawn(t.SeedOf(p.ID)) != Nobody:
		return nil
	case t.Tables.Terms.Rated && p.Guest:
		return refusal.New(refusal.Forbidden,
			"That tournament is rated, and guests play unrated. Watch it, or connect with an SSH key.")
	case t.Status.Over():
		return errOver
	case t.Status == Playing:
		return refusal.New(refusal.TableFull, "That tournament has started. You can watch instead.")
	case len(t.Entrants) == MaxEntrants:
		return refusal.New(refusal.TableFull,
			"That tournament has %d entrants, which is the limit. You can watch instead.", MaxEntrants)
	}
	t.Entrants = append(t.Entrants, Entrant{Player: p})
	return nil
}

// Leave takes a player off the list or, once the tournament has started, withdraws them for good.
func Leave(t *Tournament, p account.Player) error {
	switch seed := t.SeedOf(p.ID); {
	case seed == Nobody && t.Status != Waiting:
		return refusal.New(refusal.NotSeated, "You are not in that tournament.")
	case t.Status.Over():
		return errOver
	case !t.StillIn(seed): // They are out already.
	case t.Status == Waiting:
		t.Entrants = slices.Delete(t.Entrants, int(seed-1), int(seed))
	default:
		t.Entrants[seed-1].Withdrawn = true
	}
	return nil
}

// Start lets the host close the list. The seeds are drawn by lot.
func Start(t *Tournament, p account.Player) error {
	switch {
	case p.ID != t.Host.ID:
		return refusal.New(refusal.Forbidden, "Only the host, %s, can start the tournament.", t.Host.Name)
	case t.Status.Over():
		return errOver
	case t.Status == Playing:
		return nil
	case len(t.Entrants) < MinEntrants:
		return refusal.New(refusal.NotStarted,
			"A tournament needs at least %d entrants, and this one has %d. Wait for more.",
			MinEntrants, len(t.Entrants))
	}
	lot := rand.New(rand.NewPCG(t.Lot, 0))
	lot.Shuffle(len(t.Entrants), func(i, j int) { t.Entrants[i], t.Entrants[j] = t.Entrants[j], t.Entrants[i] })
	t.Status = Playing
	return nil
}

// Cancel lets the host end the tournament with no winner.
func Cancel(t *Tournament, p account.Player) error {
	switch {
	case p.ID != t.Host.ID:
		return refusal.New(refusal.Forbidden, "Only the host, %s, can cancel the tournament.", t.Host.Name)
	case t.Status == Finished:
		return errOver
	}
	t.Status = Cancelled
	return nil
}

// Rename gives a player a new name or account. If two entrants turn out to be one account, the one that was merged into
// the other leaves.
func (t *Tournament) Rename(r table.Rename) {
	if t.Host.ID == r.From {
		t.Host = r.To
	}
	switch seed := t.SeedOf(r.From); {
	case seed == Nobody:
	case r.From != r.To.ID && t.SeedOf(r.To.ID) != Nobody:
		_ = Leave(t, t.Entrant(seed).Player) // This is refused only when the tournament is over.
	default:
		t.Entrants[seed-1].Player = r.To
	}
}
