package tournament

import (
	"math/rand/v2"
	"slices"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/refusal"
)

// The actions in this file are the host's. An admin takes them in the host's name.

// maxTablesInMatch limits how often a game can be played again.
const maxTablesInMatch = 10

func (t *Tournament) requireHost(p account.Player, doing string) error {
	if p.ID != t.Host.ID {
		return refusal.New(refusal.Forbidden, "Only the host, %s, or an admin can %s.", t.Host.Name, doing)
	}
	return nil
}

// Start closes the list. The seeds are drawn by lot.
func Start(t *Tournament, p account.Player) error {
	if err := t.requireHost(p, "start the tournament"); err != nil {
		return err
	}
	switch {
	case t.Status.Over():
		return errOver
	case t.Status == Playing:
		return nil
	case len(t.Entrants) < MinEntrants:
		return refusal.New(refusal.NotStarted,
			"A tournament needs at least %d entrants, and this one has %d. Wait for more.",
			MinEntrants, len(t.Entrants))
	}
	t.start()
	return nil
}

func (t *Tournament) start() {
	lot := rand.New(rand.NewPCG(t.Lot, 0))
	lot.Shuffle(len(t.Entrants), func(i, j int) { t.Entrants[i], t.Entrants[j] = t.Entrants[j], t.Entrants[i] })
	t.Status = Playing
	if t.Format.Info().ChoosesRounds {
		t.RoundsAsked = t.RoundCount() // Latecomers must not make it longer.
	}
}

// Cancel ends the tournament with no winner.
func Cancel(t *Tournament, p account.Player) error {
	if err := t.requireHost(p, "cancel the tournament"); err != nil {
		return err
	}
	if t.Status == Finished {
		return errOver
	}
	t.Status = Cancelled
	return nil
}

// Add enters a player, or reinstates one who has withdrawn or was removed.
func Add(player account.Player) Action {
	return func(t *Tournament, p account.Player) error {
		if err := t.requireHost(p, "add a player"); err != nil {
			return err
		}
		entrant, seed := Entrant{Player: player, Added: player.ID != p.ID}, t.SeedOf(player.ID)
		switch {
		case t.Status.Over():
			return errOver
		case seed == Nobody:
			if err := t.enter(entrant); err != nil {
				return err
			}
		case !t.Entrant(seed).Withdrawn:
		case !t.Format.format().StillIn(t, seed):
			return refusal.New(refusal.Forbidden,
				"%s has been knocked out. While that round lasts, you can correct their game.", player.Name)
		default:
			t.Entrants[seed-1] = entrant
		}
		t.Removed = slices.DeleteFunc(t.Removed, func(id account.ID) bool { return id == player.ID })
		return nil
	}
}

// Remove takes an entrant out. Any game that they are playing is decided for their opponent, so that it changes no
// rating.
func Remove(id account.ID) Action {
	return func(t *Tournament, p account.Player) error {
		if err := t.requireHost(p, "remove a player"); err != nil {
			return err
		}
		seed := t.SeedOf(id)
		switch {
		case t.Status.Over():
			return errOver
		case seed == Nobody || slices.Contains(t.Removed, id):
			return nil
		}
		if m, _ := t.MatchOf(seed); t.TableOf(seed) != "" {
			m.Games[len(m.Games)-1].decide(m.Other(seed))
		}
		t.Removed = append(t.Removed, id)
		t.Removed = t.Removed[max(len(t.Removed)-MaxEntrants, 0):]
		if t.Status == Waiting {
			t.Entrants = slices.Delete(t.Entrants, int(seed-1), int(seed))
		} else {
			t.Entrants[seed-1].Withdrawn = true
		}
		return nil
	}
}

// Decision is a result that is given by hand. The zero Decision is a draw.
type Decision struct {
	Winner account.ID
	Replay bool
}

// Decide gives a game its result, whether it is running or over. A round that has been paired stays as it is.
func Decide(table code.Code, d Decision) Action {
	return func(t *Tournament, p account.Player) error {
		if err := t.requireHost(p, "decide a game"); err != nil {
			return err
		}
		round, i := t.findTable(table)
		if round < 0 {
			return refusal.New(refusal.NoSuchTable, "That table is not one of this tournament's. Check its code.")
		}
		t.Rounds[round] = t.Rounds[round].clone()
		m, isLatest := &t.Rounds[round][i], round == len(t.Rounds)-1
		if err := t.checkDecision(*m, table, d, isLatest); err != nil {
			return err
		}
		g := &m.Games[len(m.Games)-1]
		g.decide(t.SeedOf(d.Winner))
		g.Void = d.Replay
		m.Over, m.Winner = true, g.Winner
		if isLatest && t.Status == Playing { // Advance settles it, which may take another game.
			m.Over, m.Winner = false, Nobody
		}
		return nil
	}
}

func (t *Tournament) checkDecision(m Match, table code.Code, d Decision, inLatestRound bool) error {
	latest, _ := m.Latest()
	roundIsOver, elimination := !inLatestRound || t.Status == Finished, t.Format.Info().Elimination
	_, isWalkover := t.walkover(m)
	forbidden := func(format string, args ...any) error { return refusal.New(refusal.Forbidden, format, args...) }
	switch {
	case t.Status == Cancelled:
		return errOver
	case latest.Table != table:
		return refusal.New(refusal.Stale, "Those two have had another game since. Decide that one: %s.", latest.Table)
	case d.Winner != "" && !m.Has(t.SeedOf(d.Winner)):
		return refusal.New(refusal.BadRequest, "That game is between %s and %s. Name one of them.",
			t.Entrant(m.Sides[0]).Name, t.Entrant(m.Sides[1]).Name)
	case elimination && !inLatestRound:
		return forbidden("The next round has been paired from that result, so it can't be changed.")
	case elimination && roundIsOver && d.Winner == "":
		return forbidden("The final is over, and needs a winner. Name one.")
	case d.Replay && roundIsOver:
		return forbidden("That round is over, so the game can't be played again. Name a winner, or make it a draw.")
	case d.Replay && isWalkover:
		return forbidden("One of its players has withdrawn. Add them again first.")
	case d.Replay && len(m.Games) >= maxTablesInMatch:
		return forbidden("Those two have had %d games, which is the limit. Name a winner.", maxTablesInMatch)
	}
	return nil
}

func (g *Game) decide(winner Seed) {
	*g = Game{Table: g.Table, Seats: g.Seats, Over: true, Winner: winner, ByHand: true}
}

// findTable returns the indexes of the round and the match that a table belongs to, or -1 for both.
func (t *Tournament) findTable(table code.Code) (round, match int) {
	hasTable := func(m Match) bool {
		return slices.ContainsFunc(m.Games, func(g Game) bool { return g.Table == table })
	}
	for round, matches := range t.Rounds {
		if match := slices.IndexFunc(matches, hasTable); match >= 0 {
			return round, match
		}
	}
	return -1, -1
}
