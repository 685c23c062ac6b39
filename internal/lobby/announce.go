package lobby

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/webhook"
)

// dayLong is the shortest clock at which the team's chat hears whose turn it is.
const dayLong = 24 * time.Hour

// announceTable tells the team's chat of a public table that is open to anyone, or of a turn in a day-long game.
func (l *Lobby) announceTable(before, after *table.Snapshot) {
	if l.poster == nil || after.Terms.Private || before != nil && after.Terms.Clock.Base < dayLong {
		return
	}
	summary, join := after.Summary(), l.sshLine("join", string(after.Code))
	what := withDetails(after.Game.Info().Title, summary.Details())
	if before == nil && summary.Joinable() {
		l.poster.Post(webhook.Message{
			Key:  string(after.Code),
			Text: fmt.Sprintf("%s has opened a table of %s. Take a seat: %s", webhook.Literal(after.Host.Name), what, join),
		})
	}
	for _, seat := range after.ToAct() {
		player := after.Seats[seat]
		newTurn := before == nil || !slices.Contains(before.ToAct(), seat)
		if newTurn && after.Terms.Clock.Base >= dayLong && player.IsPerson() && after.HasOtherPeople(player.Player) {
			l.poster.Post(webhook.Message{
				Key:  fmt.Sprint(after.Code, "/", after.Seq, "/", seat),
				Text: fmt.Sprintf("Your turn, %s, at %s: %s", webhook.Literal(player.Name), what, join),
			})
		}
	}
}

// announceTournament tells the team's chat that a public tournament is open, or of its round, or how it ended.
func (l *Lobby) announceTournament(t *tournament.Tournament, isNew bool) {
	if l.poster == nil || t.Status == tournament.Waiting && !isNew {
		return
	}
	var text string
	switch show := l.sshLine("tournament", "show", string(t.Code)); {
	case t.Status == tournament.Waiting:
		text = fmt.Sprintf("%s is hosting a %s. Enter it: %s",
			webhook.Literal(t.Host.Name), withDetails(t.Name(), t.Details), l.sshLine("tournament", "join", string(t.Code)))
	case t.Status == tournament.Playing:
		text = fmt.Sprintf("%s: %s. Follow it: %s\n%s", t.Name(), t.Stage(), show, pairings(t))
	case t.Status == tournament.Cancelled:
		text = fmt.Sprintf("The %s that %s was hosting is cancelled.", t.Name(), webhook.Literal(t.Host.Name))
	case t.Winner() == tournament.Nobody:
		text = t.Verdict("")
	default:
		text = fmt.Sprintf("\U0001F3C6 %s wins the %s! Results: %s", webhook.Literal(t.Entrant(t.Winner()).Name), t.Name(), show)
	}
	l.poster.Post(webhook.Message{Key: fmt.Sprint(t.Code, "/", t.Status, "/", len(t.Rounds)), Text: text})
}

// announceAgain makes up for a tournament's news that was still queued when the arcade stopped. What was sent is claimed already.
func (l *Lobby) announceAgain() {
	if l.poster == nil {
		return
	}
	listed, err := l.publicTournaments(l.ctx)
	_ = l.fault(err)
	for _, s := range slices.Backward(listed) {
		if t, err := l.config.Store.Tournament(l.ctx, s.Code); l.fault(err) == nil {
			l.announceTournament(t, true)
		}
	}
}

func pairings(t *tournament.Tournament) string {
	var lines []string
	for _, m := range t.Rounds[len(t.Rounds)-1] {
		if len(m.Games) > 0 {
			first, second := t.Entrant(m.Games[0].Seats[0]), t.Entrant(m.Games[0].Seats[1])
			lines = append(lines, webhook.Literal(first.Name)+" v "+webhook.Literal(second.Name))
		}
	}
	return strings.Join(lines, "\n")
}

func withDetails(title string, details []string) string {
	if len(details) == 0 {
		return title
	}
	return title + " (" + webhook.Literal(strings.Join(details, ", ")) + ")"
}

func (l *Lobby) sshLine(words ...string) string { return "`" + l.config.Address.Screen(words...) + "`" }
