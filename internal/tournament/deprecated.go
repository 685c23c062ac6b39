package tournament

import (
	"fmt"
	"strconv"
	"strings"

	"arcade/internal/account"
)

// The sentences in this file have moved to package wording, which this package can't import.

// Format is the old name of FormatID.
//
//go:fix inline
type Format = FormatID

// Describe names the tournament and its terms: "Chess knockout, 5+3, rated".
func (s Summary) Describe() string { return strings.Join(append([]string{s.Name}, s.Details...), ", ") }

// Stage says in a few words how far the tournament has come.
func (t *Tournament) Stage() string {
	switch {
	case t.Status == Waiting:
		return fmt.Sprintf("%d entered", len(t.Entrants))
	case t.Status == Playing:
		return t.RoundName(len(t.Rounds))
	case t.Status == Cancelled:
		return "Cancelled"
	case t.Winner() == Nobody:
		return "No winner"
	}
	return "Won by " + t.Entrant(t.Winner()).Name
}

// RoundName is what to call a round, counted from 1.
func (t *Tournament) RoundName(number int) string {
	if t.Format == RoundRobin {
		return fmt.Sprintf("Round %d of %d", number, t.RoundCount())
	}
	switch left := t.RoundCount() - number; left {
	case 0:
		return "Final"
	case 1:
		return "Semi-finals"
	case 2:
		return "Quarter-finals"
	default:
		return fmt.Sprintf("Round of %d", 2<<left)
	}
}

// Occasion says what a match's latest game is, and what hangs on it: "Final, replay".
func (t *Tournament) Occasion(m Match) string {
	round := t.RoundName(len(t.Rounds))
	switch len(m.Games) {
	case MaxGames:
		return fmt.Sprintf("%s, decider: a draw wins it for %s", round, t.Entrant(m.Games[MaxGames-1].Seats[1]).Name)
	case 0, 1:
		return round
	}
	return round + ", replay"
}

// Outlook says in a sentence or two how the tournament stands for a reader.
func (t *Tournament) Outlook(reader account.ID) string {
	seed := t.SeedOf(reader)
	m, paired := t.MatchOf(seed)
	switch {
	case t.Status == Cancelled:
		return "The tournament was cancelled."
	case t.Status == Finished:
		return t.Verdict(reader)
	case t.Status == Waiting && len(t.Entrants) < MinEntrants:
		return fmt.Sprintf("Waiting for entrants: it takes at least %d.", MinEntrants)
	case t.Status == Waiting && reader == t.Host.ID:
		return "Start it when everyone is in."
	case t.Status == Waiting:
		return "Waiting for " + t.Host.Name + " to start it."
	case seed == Nobody:
		return t.Stage() + "."
	case t.Entrant(seed).Withdrawn:
		return "You have withdrawn."
	case !t.StillIn(seed) || !paired:
		return "You are out. You can watch the others finish."
	case !m.Over:
		return fmt.Sprintf("%s. You play %s.", t.Occasion(m), t.Entrant(m.Other(seed)).Name)
	case len(t.Rounds) == t.RoundCount():
		return "You have played your last game. The others are finishing theirs."
	case m.Bye():
		return "You have a bye. You will be called to the next round."
	}
	return "You will be called to the next round."
}

// Verdict says who has won a finished tournament.
func (t *Tournament) Verdict(reader account.ID) string {
	switch winner := t.Winner(); {
	case winner == Nobody:
		return "The " + t.Name() + " has ended with no winner."
	case t.Entrant(winner).ID == reader:
		return "You win the " + t.Name() + "!"
	default:
		return t.Entrant(winner).Name + " wins the " + t.Name() + "!"
	}
}

// Result says how a match stands: "1-0", "bye" or "playing".
func (m Match) Result() string {
	last, played := m.Latest()
	switch {
	case !m.Over:
		return "playing"
	case m.Bye():
		return "bye"
	case !played:
		return "walkover"
	case last.Forfeit:
		return Spell(m.Score(m.Sides[0])) + "-" + Spell(m.Score(m.Sides[1])) + ", forfeit"
	}
	return Spell(m.Score(m.Sides[0])) + "-" + Spell(m.Score(m.Sides[1]))
}

// Spell writes points with no needless digit.
func Spell(points float64) string { return strconv.FormatFloat(points, 'f', -1, 64) }
