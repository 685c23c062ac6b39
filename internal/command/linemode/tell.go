package linemode

import (
	"context"
	"time"

	"arcade/internal/chat"
	"arcade/internal/lobby"
)

func (s *session) tell(ctx context.Context, news lobby.News) {
	for _, t := range news.Tables {
		if s.at != nil && t.Code == s.at.table.Code {
			s.tellTable(t, false)
		}
	}
	for _, call := range news.Calls {
		s.answer(call)
	}
	for _, t := range news.Tournaments {
		s.tellTournament(t)
	}
	for _, other := range news.Elsewhere {
		switch c := other.Table.Code; {
		case other.Alert == "":
		case other.Table.Invites(s.visit.Player().ID):
			s.sayf("%s Type join %s or decline %s.", other.Alert, c, c)
		default:
			s.sayf("%s To go there, type: watch %s", other.Alert, c)
		}
	}
	if news.Overview != nil && s.at == nil {
		s.tellChat(news.Overview.Chat, &s.lobbyChat)
	}
	for _, text := range news.Announcements {
		s.sayf("Announcement: %s", text)
	}
	for _, outage := range news.Outages {
		s.sayf("%s", outage.Text())
	}
	if news.Account {
		if fingerprint, _ := s.visit.AskingKey(ctx); fingerprint != "" { // the lobby logs a failure
			s.sayf("A key asks to join your account. If it is yours, type: confirm %s. If not, type: deny", fingerprint)
		}
	}
}

// tellChat tells the lines after a time, and moves that time on.
func (s *session) tellChat(lines []chat.Line, told *time.Time) {
	for _, line := range s.visit.Heard(chat.After(lines, *told)) {
		if *told = line.At; line.From.Name == "" {
			s.sayf("%s", line.Text)
		} else {
			s.sayf("%s says: %s", line.From.Name, line.Text)
		}
	}
}
