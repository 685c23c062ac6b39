package linemode

import (
	"arcade/internal/command"
	"arcade/internal/lobby"
	"arcade/internal/table"
	"arcade/internal/tournament"
)

// answer goes to the table of a call. A tournament doesn't take the player from a game that they are playing.
func (s *session) answer(call lobby.Call) {
	c := call.Table.Code
	if s.at != nil && s.at.table.Code == c {
		return
	}
	if call.Why != "" && s.isPlaying() {
		s.visit.Unwatch(c)
		s.sayf("%s To go there, type: join %s", call.Why, c)
		return
	}
	if call.Why != "" {
		s.sayf("%s", call.Why)
	}
	s.arrive(call.Table)
}

func (s *session) isPlaying() bool {
	return s.at != nil && s.at.table.Status == table.Playing && len(s.at.table.SeatsOf(s.visit.As(s.at.table.Code))) > 0
}

// tellTournament tells how a tournament stands for the player, when that has changed. A call tells of their own game.
func (s *session) tellTournament(t *tournament.Tournament) {
	id := s.visit.As(t.Code)
	outlook := t.Outlook(id)
	if t.Status == tournament.Waiting {
		outlook = t.Stage() + ". " + outlook
	}
	if t.Status != tournament.Finished {
		outlook = t.Name() + ". " + outlook
	}
	if outlook != s.outlooks[t.Code] && t.TableOf(t.SeedOf(id)) == "" {
		s.sayf("%s", outlook)
	}
	s.outlooks[t.Code] = outlook
}

// followPlayer goes where watch @NAME has led.
func (s *session) followPlayer(reply command.Reply) {
	s.sayf("Following %s from table to table. Type unfollow to stop.", reply.Following)
	if reply.Table != nil {
		s.arrive(reply.Table.Snapshot())
	} else {
		s.sayf("%s is at no public table just now.", reply.Following)
	}
}
