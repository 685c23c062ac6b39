package tournament

import (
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
	switch seed := t.SeedOf(p.ID); {
	case t.unlessWithdrawn(seed) != Nobody:
		if !t.Status.Over() {
			t.Entrants[seed-1].Added = false
		}
		return nil
	case t.Status.Over():
		return errOver
	case slices.Contains(t.Removed, p.ID):
		return refusal.New(refusal.Forbidden,
			"You were taken out of that tournament. Its host, %s, can add you again.", t.Host.Name)
	case seed != Nobody:
		return refusal.New(refusal.TableFull,
			"You have withdrawn from that tournament. You can watch, or ask its host, %s, to add you again.", t.Host.Name)
	}
	return t.enter(Entrant{Player: p})
}

// enter adds someone who is not on the list. A latecomer plays from the next round.
func (t *Tournament) enter(e Entrant) error {
	switch format := t.Format.Info(); {
	case t.Tables.Terms.Rated && e.Guest:
		return refusal.New(refusal.Forbidden,
			"That tournament is rated, and guests play unrated. Watch it, or connect with an SSH key.")
	case e.Program && !t.Host.Program:
		return refusal.New(refusal.Forbidden, "That tournament is for people. A program can enter one that a program hosts.")
	case !e.Program && t.Host.Program:
		return refusal.New(refusal.Forbidden, "That tournament is for programs. You can watch instead.")
	case !t.TakesEntries() && format.ChoosesRounds:
		return refusal.New(refusal.TableFull, "That tournament is past half way. You can watch instead.")
	case !t.TakesEntries():
		return refusal.New(refusal.TableFull, "That tournament has started. You can watch instead.")
	case len(t.Entrants) == format.MaxEntrants:
		return refusal.New(refusal.TableFull,
			"That tournament has %d entrants, which is the limit. You can watch instead.", format.MaxEntrants)
	}
	t.Entrants = append(t.Entrants, e)
	return nil
}

// Leave takes a player off the list or, once the tournament has started, withdraws them.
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

// Erase takes a player's name out of the tournament, with any name that they gave it as its host.
func (t *Tournament) Erase(id account.ID) {
	if t.Host.ID == id {
		t.Host.Name, t.OwnName = account.FormerName, ""
	}
	if seed := t.SeedOf(id); seed != Nobody {
		t.Entrants[seed-1].Name = account.FormerName
	}
}
