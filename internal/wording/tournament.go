package wording

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/tournament"
)

// TournamentSummary is a tournament.Summary with its stage put into words. Its JSON is part of the public API.
type TournamentSummary struct {
	Code     code.Code           `json:"code"`
	Game     string              `json:"game"`
	Format   tournament.FormatID `json:"format"`
	Name     string              `json:"name"`
	Details  []string            `json:"details,omitempty"`
	Host     string              `json:"host"`
	Status   tournament.Status   `json:"status"`
	Entrants int                 `json:"entrants"`
	Stage    string              `json:"stage"`
	Winner   string              `json:"winner,omitempty"`
}

// TournamentSummaryOf puts a summary into words.
func TournamentSummaryOf(s tournament.Summary) TournamentSummary {
	return TournamentSummary{
		Code:     s.Code,
		Game:     s.Game,
		Format:   s.Format,
		Name:     s.Name,
		Details:  s.Details,
		Host:     s.Host,
		Status:   s.Status,
		Entrants: s.Entrants,
		Stage:    TournamentStage(s.Stage()),
		Winner:   s.Winner,
	}
}

// TournamentTitle gives a tournament's name and its details, such as "Chess knockout, 5+3, rated".
func TournamentTitle(name string, details []string) string {
	return strings.Join(append([]string{name}, details...), ", ")
}

// TournamentStage says in a few words how far a tournament has come.
func TournamentStage(s tournament.Stage) string {
	switch {
	case s.Status == tournament.Waiting:
		return fmt.Sprintf("%d entered", s.Entrants)
	case s.Status == tournament.Playing:
		return tournamentRound(s.Round, s.RoundCount, s.Elimination)
	case s.Status == tournament.Cancelled:
		return "Cancelled"
	case s.Winner == "":
		return "No winner"
	}
	return "Won by " + s.Winner
}

// TournamentRound is what to call a round, counted from 1.
func TournamentRound(t *tournament.Tournament, number int) string {
	return tournamentRound(number, t.RoundCount(), t.Format.Info().Elimination)
}

func tournamentRound(number, count int, elimination bool) string {
	if !elimination {
		return fmt.Sprintf("Round %d of %d", number, count)
	}
	switch left := count - number; left {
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

// TournamentOccasion says which game of the current round a match has reached, such as "Final, replay".
func TournamentOccasion(t *tournament.Tournament, m tournament.Match) string {
	round := TournamentRound(t, len(t.Rounds))
	switch len(m.Games) {
	case 0, 1:
		return round
	case tournament.MaxGames:
		second := t.Entrant(m.Games[tournament.MaxGames-1].Seats[1])
		return fmt.Sprintf("%s, decider: a draw wins it for %s", round, second.Name)
	}
	return round + ", replay"
}

// TournamentPairing tells an entrant whom they play in the current round, such as "Final. You play ada."
func TournamentPairing(t *tournament.Tournament, seed tournament.Seed) string {
	m, _ := t.MatchOf(seed)
	return fmt.Sprintf("%s. You play %s.", TournamentOccasion(t, m), t.Entrant(m.Other(seed)).Name)
}

// TournamentOutlook says in a sentence or two how a tournament stands for a reader.
func TournamentOutlook(t *tournament.Tournament, reader account.ID) string {
	switch outlook := t.OutlookOf(reader); outlook.Kind {
	case tournament.WasCancelled:
		return "The tournament was cancelled."
	case tournament.HasFinished:
		return TournamentVerdict(t, reader)
	case tournament.NeedsEntrants:
		return fmt.Sprintf("Waiting for entrants: it takes at least %d.", tournament.MinEntrants)
	case tournament.MayStart:
		return "Start it when everyone is in."
	case tournament.AwaitsStart:
		return "Waiting for " + t.Host.Name + " to start it."
	case tournament.Watching:
		return TournamentRound(t, outlook.Round) + "."
	case tournament.HasWithdrawn:
		return "You have withdrawn."
	case tournament.KnockedOut:
		return "You are out. You can watch the others finish."
	case tournament.Paired:
		return TournamentPairing(t, t.SeedOf(reader))
	case tournament.PlayedLastGame:
		return "You have played your last game. The others are finishing theirs."
	case tournament.HasBye:
		return "You have a bye. You will be called to the next round."
	}
	return "You will be called to the next round."
}

// TournamentVerdict tells a reader who has won a finished tournament.
func TournamentVerdict(t *tournament.Tournament, reader account.ID) string {
	switch winner := t.Winner(); {
	case winner == tournament.Nobody:
		return "The " + t.Name() + " has ended with no winner."
	case t.Entrant(winner).ID == reader:
		return "You win the " + t.Name() + "!"
	default:
		return t.Entrant(winner).Name + " wins the " + t.Name() + "!"
	}
}

// TournamentResult says how a match stands, such as "1-0", "bye" or "playing". It is part of the public API.
func TournamentResult(m tournament.Match) string {
	last, played := m.Latest()
	switch {
	case !m.Over:
		return "playing"
	case m.Bye():
		return "bye"
	case !played:
		return "walkover"
	}
	score := TournamentPoints(m.Score(m.Sides[0])) + "-" + TournamentPoints(m.Score(m.Sides[1]))
	if last.Forfeit {
		return score + ", forfeit"
	}
	return score
}

// TournamentPoints writes points with no needless digit.
func TournamentPoints(points float64) string { return strconv.FormatFloat(points, 'f', -1, 64) }

// TournamentRules says how a tournament goes: its format's own rules, and then those that every format has.
func TournamentRules(t *tournament.Tournament) []tournament.Rule {
	format, terms := t.Format.Info(), t.Tables.Terms
	move := "first move"
	if terms.Clock.None() {
		move = "move"
	}
	noShows := "Take over " + terms.Tournament.Wait.String() + " for a " + move + ", and you lose the game."
	if !format.Elimination {
		noShows += " Twice in a row withdraws you."
	}
	return slices.Concat(format.Rules, []tournament.Rule{
		{Subject: "No-shows", Text: noShows},
		{Subject: "Withdrawing", Text: "You resign any game that you are playing, and lose those to come."},
	})
}

// TournamentFormats names every format, as in "a round robin or a knockout".
func TournamentFormats() string {
	var names []string
	for _, format := range tournament.Formats() {
		names = append(names, "a "+format.ID.Name())
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}
