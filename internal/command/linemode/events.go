package linemode

import (
	"context"

	"arcade/internal/chat"
	"arcade/internal/command/text"
	"arcade/internal/command/wire"
	"arcade/internal/notify"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/wording"
)

// handleNews prints what has happened in the arcade since the last news.
func (s *session) handleNews(ctx context.Context, news notify.News) {
	for _, t := range news.Tables {
		if s.current != nil && t.Code == s.current.table.Code {
			s.printChanges(t, false)
		}
	}
	for _, redirect := range news.Redirects {
		if redirect.Reason == notify.QuickMatch {
			s.seeker.leaveForMatch(ctx)
		}
		s.handleRedirect(redirect)
	}
	for _, alert := range news.SeekAlerts {
		if !alert.Ended && !s.playsPerson() {
			s.seeker.printSeek(alert.Seek)
		}
	}
	for _, t := range news.Tournaments {
		s.printTournament(t)
	}
	for _, other := range news.TableAlerts {
		c, text := other.Table.Code, wording.Alert(other.Alert)
		switch {
		case other.Alert.Kind == notify.NoAlert:
			s.printIfSubscribed(other.Table)
		case other.Table.Invites(s.visit.Me.Player().ID):
			s.printf("%s Type join %s or decline %s.", text, c, c)
		default:
			s.printf("%s To go there, type: watch %s", text, c)
		}
	}
	if news.Overview != nil && s.current == nil {
		s.printLobbyChat(news.Overview.Chat)
	}
	for _, text := range news.Announcements {
		s.printf("Announcement: %s", text)
	}
	if news.AdminMute != nil {
		s.printf("%s", wording.AdminMute(*news.AdminMute))
	}
	for _, outage := range news.Outages {
		s.printf("%s", wording.Outage(outage))
	}
	if news.AccountChanged {
		fingerprint, _ := s.visit.Keys.AskingKey(ctx) // The lobby logs a failure.
		if fingerprint != "" {
			s.printf("A key asks to join your account. If it is yours, type: confirm %s. If not, type: deny",
				fingerprint)
		}
	}
}

// printIfSubscribed prints a line for a change at another of the player's tables, of the kind that raises no alert.
func (s *session) printIfSubscribed(t *table.Snapshot) {
	isCurrent := s.current != nil && s.current.table.Code == t.Code
	if s.visit.Me.Subscribed.Load() && !isCurrent && !wire.IsMutedChallenge(s.visit, t) {
		text.Tables(s.out, s.visit, []wire.Table{*wire.NewTable(s.visit, t, nil)}, "")
	}
}

// printLobbyChat prints the lines that are later than any that it has printed.
func (s *session) printLobbyChat(lines []chat.Line) {
	fresh := s.visit.Chat.Unmuted(chat.After(lines, s.lobbyChatUntil))
	if len(fresh) > 0 {
		s.lobbyChatUntil = fresh[len(fresh)-1].At
	}
	s.printLines(fresh)
}

func (s *session) printLines(lines []chat.Line) {
	for _, line := range lines {
		if line.From.Name == "" {
			s.printf("%s", line.Text)
		} else {
			s.printf("%s says: %s", line.From.Label(), line.Text)
		}
	}
}

// handleRedirect moves the player to the table that the lobby sends them to, such as a quick match or a rematch.
// A tournament doesn't take the player away from a game in progress, and only says how to get there.
func (s *session) handleRedirect(redirect notify.Redirect) {
	c := redirect.Table.Code
	if s.current != nil && s.current.table.Code == c {
		return
	}
	if redirect.Reason == notify.TournamentGame && s.isPlaying() {
		s.visit.Tables.Unwatch(c)
		s.printf("%s To go there, type: join %s", wording.Redirect(redirect), c)
		return
	}
	if redirect.Reason == notify.TournamentGame {
		s.printf("%s", wording.Redirect(redirect))
	}
	s.enterTable(redirect.Table)
}

func (s *session) isPlaying() bool {
	if s.current == nil {
		return false
	}
	t := s.current.table
	return t.Status == table.Playing && len(t.SeatsOf(s.visit.Me.IDAt(t.Code))) > 0
}

func (s *session) playsPerson() bool {
	return s.current != nil && s.current.table.PlaysPerson(s.visit.Me.IDAt(s.current.table.Code))
}

// printTournament prints how a tournament stands for the player, if that has changed. It prints nothing while they
// have a game in it, since the redirect to that game says so.
func (s *session) printTournament(t *tournament.Tournament) {
	id := s.visit.Me.IDAt(t.Code)
	outlook := t.OutlookOf(id)
	previous, known := s.outlooks[t.Code]
	s.outlooks[t.Code] = outlook
	if outlook.Added && !previous.Added {
		s.printf("%s To withdraw, type: tournament leave %s", wording.TournamentAddition(t), t.Code)
	}
	if known && outlook == previous || t.TableOf(t.SeedOf(id)) != "" {
		return
	}
	text := wording.TournamentOutlook(t, id)
	if t.Status == tournament.Waiting {
		text = wording.TournamentStage(t.Stage()) + ". " + text
	}
	if t.Status != tournament.Finished {
		text = t.Name() + ". " + text
	}
	s.printf("%s", text)
}
