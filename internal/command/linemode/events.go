package linemode

import (
	"context"
	"time"

	"arcade/internal/chat"
	"arcade/internal/lobby"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/wording"
)

// handleNews prints what has happened in the arcade since the last news.
func (s *session) handleNews(ctx context.Context, news lobby.News) {
	for _, t := range news.Tables {
		if s.current != nil && t.Code == s.current.table.Code {
			s.printChanges(t, false)
		}
	}
	for _, redirect := range news.Calls {
		s.handleRedirect(redirect)
	}
	for _, t := range news.Tournaments {
		s.printTournament(t)
	}
	for _, other := range news.Elsewhere {
		switch c := other.Table.Code; {
		case other.Alert == "":
		case other.Table.Invites(s.visit.Player().ID):
			s.printf("%s Type join %s or decline %s.", other.Alert, c, c)
		default:
			s.printf("%s To go there, type: watch %s", other.Alert, c)
		}
	}
	if news.Overview != nil && s.current == nil {
		s.printChat(news.Overview.Chat, &s.lobbyChatUntil)
	}
	for _, text := range news.Announcements {
		s.printf("Announcement: %s", text)
	}
	for _, outage := range news.Outages {
		s.printf("%s", outage.Text())
	}
	if news.Account {
		fingerprint, _ := s.visit.AskingKey(ctx) // The lobby logs a failure.
		if fingerprint != "" {
			s.printf("A key asks to join your account. If it is yours, type: confirm %s. If not, type: deny",
				fingerprint)
		}
	}
}

// printChat prints the lines that are later than *printedUntil, and advances that time.
func (s *session) printChat(lines []chat.Line, printedUntil *time.Time) {
	for _, line := range s.visit.Heard(chat.After(lines, *printedUntil)) {
		*printedUntil = line.At
		if line.From.Name == "" {
			s.printf("%s", line.Text)
		} else {
			s.printf("%s says: %s", line.From.Name, line.Text)
		}
	}
}

// handleRedirect moves the player to the table that the lobby sends them to, such as a quick match or a rematch.
// A tournament doesn't take the player away from a game in progress, and only says how to get there.
func (s *session) handleRedirect(redirect lobby.Call) {
	c := redirect.Table.Code
	if s.current != nil && s.current.table.Code == c {
		return
	}
	if redirect.Why != "" && s.isPlaying() {
		s.visit.Unwatch(c)
		s.printf("%s To go there, type: join %s", redirect.Why, c)
		return
	}
	if redirect.Why != "" {
		s.printf("%s", redirect.Why)
	}
	s.enterTable(redirect.Table)
}

func (s *session) isPlaying() bool {
	if s.current == nil {
		return false
	}
	t := s.current.table
	return t.Status == table.Playing && len(t.SeatsOf(s.visit.As(t.Code))) > 0
}

// printTournament prints how a tournament stands for the player, if that has changed. It prints nothing while they
// have a game in it, since the redirect to that game says so.
func (s *session) printTournament(t *tournament.Tournament) {
	id := s.visit.As(t.Code)
	outlook := wording.TournamentOutlook(t, id)
	if t.Status == tournament.Waiting {
		outlook = wording.TournamentStage(t.TypedStage()) + ". " + outlook
	}
	if t.Status != tournament.Finished {
		outlook = t.Name() + ". " + outlook
	}
	if outlook != s.lastPrinted[t.Code] && t.TableOf(t.SeedOf(id)) == "" {
		s.printf("%s", outlook)
	}
	s.lastPrinted[t.Code] = outlook
}
