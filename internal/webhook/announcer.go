package webhook

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/address"
	"arcade/internal/code"
	"arcade/internal/puzzle/daily"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/wording"
)

// minClockForTurns is the shortest clock at which the team's chat hears whose turn it is.
const minClockForTurns = 24 * time.Hour

// Store is what an announcer needs of each part of the database.
type Store struct {
	Lists interface {
		Summary(ctx context.Context, c code.Code) (table.Summary, error)
	}
	Sanctions interface {
		Of(ctx context.Context, kind store.SanctionKind, id account.ID) (*account.Sanction, error)
	}
	Tournaments interface {
		Get(ctx context.Context, c code.Code) (*tournament.Tournament, error)
	}
}

// Announcer decides what the team's chat hears of tables and tournaments, and words it. Nothing private is announced.
// So that no player can bury the others' news, it drops what is over their quota.
type Announcer struct {
	Poster  *Poster
	Address address.Address
	Store   Store

	quota quota
}

// TableChanged announces a new table that anyone may join, or a turn in a game with a day-long clock.
func (a *Announcer) TableChanged(before, after *table.Snapshot) {
	announcesTurns := after.Terms.Clock.Base >= minClockForTurns
	if after.Terms.Private || before != nil && !announcesTurns {
		return
	}
	summary, join := after.Summary(), spell(a.Address.Join(after.Code))
	what := withDetails(after.Game.Info().Title, summary.Details())
	if before == nil && summary.Joinable() {
		a.post(invitation, after.Host, Message{
			Key:   string(after.Code),
			Stale: a.tableIs(after.Code, func(now table.Summary) bool { return !now.Joinable() }),
			Text:  fmt.Sprintf("%s has opened a table of %s. Take a seat: %s", nameOf(after.Host), what, join),
		})
	}
	for _, seat := range after.ToAct() {
		player := after.Seats[seat]
		isNewTurn := before == nil || table.Progress{Before: before, After: after}.TurnCameTo(seat)
		if announcesTurns && isNewTurn && player.IsPerson() && after.HasOtherPeople(player.Player) {
			a.post(turn, account.Player{ID: player.Player, Guest: player.Kind == table.Guest}, Message{
				Key:   fmt.Sprint(after.Code, "/", after.Seq, "/", seat),
				Stale: a.tableIs(after.Code, func(now table.Summary) bool { return now.Status == table.Finished }),
				Text:  fmt.Sprintf("Your turn, %s, at %s: %s", account.Label(Literal(player.Name), player.Program), what, join),
			})
		}
	}
}

// TournamentChanged announces that a tournament is open, that it is about to start, each of its rounds, and how it
// ended.
func (a *Announcer) TournamentChanged(before, after *tournament.Tournament) {
	if after.Private() {
		return
	}
	if before != nil && !before.Schedule.Reminded && after.Schedule.Reminded {
		a.remind(after)
	}
	if isNews := before == nil || after.Status != tournament.Waiting && before.Stage() != after.Stage(); !isNews {
		return
	}
	message := Message{Key: tournamentKey(after.Code, after.Status, len(after.Rounds)), Text: a.tournamentText(after)}
	if before != nil && before.Status == tournament.Finished {
		if before.Winner() == after.Winner() {
			return
		}
		message.Key, message.Text = fmt.Sprint(message.Key, "/", after.Seq), "A result has been corrected. "+message.Text
	}
	switch after.Status {
	case tournament.Waiting:
		message.Stale = a.isCancelled(after.Code)
		a.post(invitation, after.Host, message)
	case tournament.Playing:
		message.Stale = a.isCancelled(after.Code)
		a.post(round, after.Host, message)
	case tournament.Cancelled:
		message.Follows = tournamentKey(after.Code, tournament.Waiting, 0)
		a.post(result, after.Host, message)
	default:
		a.post(result, after.Host, message)
	}
}

func (a *Announcer) remind(t *tournament.Tournament) {
	a.post(round, t.Host, Message{
		Key:   string(t.Code) + "/reminder",
		Stale: a.isCancelled(t.Code),
		Text:  wording.TournamentReminder(t, titleOf(t)) + " Enter it: " + spell(a.Address.JoinTournament(t.Code)),
	})
}

// DayEnded announces the leaders of a day's dailies.
func (a *Announcer) DayEnded(results daily.Results) {
	lines := []string{fmt.Sprintf("The best at the dailies of %s:", wording.Date(results.Date))}
	for i, g := range results.Games {
		var leaders []string
		for place, run := range results.Leaders[i] {
			leaders = append(leaders, fmt.Sprintf("%d. %s (%s)", place+1, Literal(run.Player.Name), wording.Score(run)))
		}
		lines = append(lines, g.Info().Title+": "+strings.Join(leaders, ", "))
	}
	lines = append(lines, "Play today's: "+spell(a.Address.Daily()))
	a.Poster.Post(Message{Key: "daily/" + string(results.Date), Text: strings.Join(lines, "\n")})
}

func tournamentKey(c code.Code, status tournament.Status, rounds int) string {
	return fmt.Sprint(c, "/", status, "/", rounds)
}

func (a *Announcer) post(k kind, cause account.Player, m Message) {
	if k == invitation || k == turn { // A muted player must not reach the team's chat by opening tables.
		isStale := m.isStale
		m.Stale = func(ctx context.Context) bool {
			mute, _ := a.Store.Sanctions.Of(ctx, store.Mute, cause.ID) // If it can't be read, the news is kept.
			return mute.InForce() || isStale(ctx)
		}
	}
	allowed := a.quota.allow(k, cause)
	if allowed {
		a.Poster.Post(m)
	}
}

// tableIs returns a test of a table as it is stored at the time of the call, since another node may have changed it.
// A table that can't be read fails the test, so its news is kept.
func (a *Announcer) tableIs(c code.Code, test func(table.Summary) bool) func(context.Context) bool {
	return func(ctx context.Context) bool {
		summary, err := a.Store.Lists.Summary(ctx, c)
		return err == nil && test(summary)
	}
}

// isCancelled returns the same kind of test for a tournament.
func (a *Announcer) isCancelled(c code.Code) func(context.Context) bool {
	return func(ctx context.Context) bool {
		t, err := a.Store.Tournaments.Get(ctx, c)
		return err == nil && t.Status == tournament.Cancelled
	}
}

// CatchUp announces some tournaments again, oldest first, in case their news was still queued when the arcade stopped.
// News that was sent has been claimed, so it is not sent twice.
func (a *Announcer) CatchUp(ctx context.Context, listed []tournament.Summary) error {
	var failures error
	for _, summary := range slices.Backward(listed) {
		t, err := a.Store.Tournaments.Get(ctx, summary.Code)
		if err != nil {
			failures = errors.Join(failures, err)
			continue
		}
		a.TournamentChanged(nil, t)
		if t.Status == tournament.Waiting && t.Schedule.Reminded && time.Now().Before(t.Schedule.At) {
			a.remind(t)
		}
	}
	return failures
}

func (a *Announcer) tournamentText(t *tournament.Tournament) string {
	host, title := nameOf(t.Host), titleOf(t)
	show, join := spell(a.Address.ShowTournament(t.Code)), spell(a.Address.JoinTournament(t.Code))
	switch {
	case t.Status == tournament.Waiting:
		what := withDetails(t.Kind(), t.Details)
		if t.OwnName != "" {
			what += " called " + title
		}
		if t.Schedule.IsSet() {
			what += " on " + wording.TournamentTime(t.Schedule.At)
		}
		return fmt.Sprintf("%s is hosting a %s. Enter it: %s", host, what, join)
	case t.Status == tournament.Playing:
		return fmt.Sprintf("%s: %s. Follow it: %s\n%s", title, wording.TournamentStage(t.Stage()), show, pairings(t))
	case t.Schedule.Failure != "":
		return wording.TournamentFailure(t, title)
	case t.Status == tournament.Cancelled:
		return fmt.Sprintf("The %s that %s was hosting is cancelled.", title, host)
	case t.Winner() == tournament.Nobody:
		return fmt.Sprintf("The %s has ended with no winner.", title)
	default:
		return fmt.Sprintf("\U0001F3C6 %s wins the %s! Results: %s", nameOf(t.Entrant(t.Winner()).Player), title, show)
	}
}

func nameOf(p account.Player) string { return account.Label(Literal(p.Name), p.Program) }

func titleOf(t *tournament.Tournament) string {
	if t.OwnName != "" {
		return Literal(t.OwnName)
	}
	return t.Kind()
}

func pairings(t *tournament.Tournament) string {
	var lines []string
	for _, m := range t.Rounds[len(t.Rounds)-1] {
		if len(m.Games) > 0 {
			first, second := t.Entrant(m.Games[0].Seats[0]), t.Entrant(m.Games[0].Seats[1])
			lines = append(lines, nameOf(first.Player)+" v "+nameOf(second.Player))
		}
	}
	return strings.Join(lines, "\n")
}

func withDetails(title string, details []string) string {
	if len(details) == 0 {
		return title
	}
	return title + " (" + Literal(strings.Join(details, ", ")) + ")"
}

// spell marks the command as code, so that it is easy to copy. Chat programs find the link by themselves.
func spell(d address.Directions) string {
	d.Command = "`" + d.Command + "`"
	return d.String()
}
