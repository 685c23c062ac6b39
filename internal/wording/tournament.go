package wording

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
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
	At       time.Time           `json:"at,omitzero"`
	Every    string              `json:"every,omitempty"`
}

// Every is the value of a tournament's option of that name, or empty for one that doesn't repeat.
func Every(weekly bool) string {
	if weekly {
		return "week"
	}
	return ""
}

// TournamentTime says when a tournament starts, by the arcade's clock: "Fri 1 Jan 17:00 UTC+1".
func TournamentTime(at time.Time) string {
	offset := strings.NewReplacer("+00:00", "", ":00", "", "+0", "+", "-0", "-").Replace(at.Format("-07:00"))
	return at.Format("Mon 2 Jan 15:04 UTC") + offset
}

// TournamentReminder says that a tournament, called by a name, is about to start.
func TournamentReminder(t *tournament.Tournament, name string) string {
	minutes := int(time.Until(t.Schedule.At).Round(time.Minute).Minutes())
	if minutes <= 1 {
		return fmt.Sprintf("The %s is about to start.", name)
	}
	return fmt.Sprintf("The %s starts in %d minutes.", name, minutes)
}

// TournamentFailure says why a tournament, called by a name, was cancelled when its time came.
func TournamentFailure(t *tournament.Tournament, name string) string {
	why := fmt.Sprintf("too few came: it had %d of the %d that it needs", len(t.Entrants), tournament.MinEntrants)
	if t.Schedule.Failure == tournament.ArcadeDown {
		why = "the arcade was down at its time"
	}
	text := fmt.Sprintf("The %s is cancelled, because %s.", name, why)
	if t.Schedule.Weekly() && t.Schedule.Series.Next == "" {
		text += " That ends the weekly series."
	}
	return text
}

// TournamentAddition tells a player that someone else has entered them.
func TournamentAddition(t *tournament.Tournament) string {
	return fmt.Sprintf("You have been added to the %s, which %s hosts.", t.Name(), t.Host.Label())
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
		At:       s.Starts,
		Every:    Every(s.Weekly),
	}
}

// TournamentTitle gives a tournament's name and its details, such as "Chess knockout, 5+3, rated".
func TournamentTitle(name string, details []string) string {
	return strings.Join(append([]string{name}, details...), ", ")
}

// TournamentDetails lists a tournament's details, beginning with its game and format if its name doesn't give them.
func TournamentDetails(t *tournament.Tournament) []string {
	if t.OwnName == "" {
		return t.Details
	}
	return append([]string{t.Kind()}, t.Details...)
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
	latest, _ := m.Latest()
	switch {
	case len(m.Games) <= 1:
		return round
	case m.GamesCounted() == tournament.MaxGames:
		return fmt.Sprintf("%s, decider: a draw wins it for %s", round, t.Entrant(latest.Seats[1]).Label())
	}
	return round + ", replay"
}

// TournamentPairing tells an entrant whom they play in the current round, such as "Final. You play ada."
func TournamentPairing(t *tournament.Tournament, seed tournament.Seed) string {
	m, _ := t.MatchOf(seed)
	return fmt.Sprintf("%s. You play %s.", TournamentOccasion(t, m), t.Entrant(m.Other(seed)).Label())
}

// TournamentOutlook says in a sentence or two how a tournament stands for a reader.
func TournamentOutlook(t *tournament.Tournament, reader account.ID) string {
	switch outlook := t.OutlookOf(reader); outlook.Kind {
	case tournament.WasCancelled:
		if t.Schedule.Failure != "" {
			return TournamentFailure(t, "tournament")
		}
		return "The tournament was cancelled."
	case tournament.WasRemoved:
		return "You have been taken out of it."
	case tournament.IsScheduled:
		return "It starts by itself on " + TournamentTime(t.Schedule.At) + "."
	case tournament.StartsSoon:
		return "It starts soon: " + TournamentTime(t.Schedule.At) + "."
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
		return t.Entrant(winner).Label() + " wins the " + t.Name() + "!"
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
	case !played || last.Void && (last.ByHand || m.Winner != tournament.Nobody):
		return "walkover"
	case last.Void:
		return "no result"
	}
	score := TournamentPoints(m.Score(m.Sides[0])) + "-" + TournamentPoints(m.Score(m.Sides[1]))
	if last.Forfeit {
		score += ", forfeit"
	}
	if m.ByHand() {
		score += ", by hand"
	}
	return score
}

// TournamentPoints writes points with no needless digit.
func TournamentPoints(points float64) string { return strconv.FormatFloat(points, 'f', -1, 64) }

// TournamentScore is TournamentPoints with the unit, such as "1 point" or "2.5 points".
func TournamentScore(points float64) string {
	if points == 1 {
		return "1 point"
	}
	return TournamentPoints(points) + " points"
}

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
	return game.Series(names, "or")
}
