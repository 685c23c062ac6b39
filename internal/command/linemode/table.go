package linemode

import (
	"slices"
	"time"

	"arcade/internal/chat"
	"arcade/internal/command/text"
	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/internal/wording"
)

// currentTable is the table that the player is at, with how much of it has been printed.
type currentTable struct {
	table       *table.Snapshot // the latest one printed
	chatSeen    []time.Time     // the times of the latest lines of chat that were printed, or muted
	claimsUntil time.Time       // when the last absence that was printed as claimable became so

	warnedOfTime map[game.Seat]bool // the player's seats that have been told that their time is short
}

func (s *session) enterTable(t *table.Snapshot) {
	if s.current != nil && s.current.table.Code != t.Code {
		s.leaveTable()
	}
	s.reviews.close()
	s.puzzle = nil
	s.visit.Overview.Browse(false)
	s.current = &currentTable{table: t, warnedOfTime: map[game.Seat]bool{}}
	s.printLines(s.newChat(t))
	s.seeker.remindOrStop()
	s.printIntroduction()
	s.printOffer()
}

func (s *session) leaveTable() {
	if s.current != nil {
		s.visit.Tables.Unwatch(s.current.table.Code)
		s.current = nil
	}
}

func (s *session) printIntroduction() {
	t := s.current.table
	text.Heading(s.out, t)
	id := s.visit.Me.IDAt(t.Code)
	switch {
	case t.Status == table.Waiting:
		s.printf("To invite someone, send them: %s", s.visit.Address.Join(t.Code))
		if t.IsHost(id) {
			s.printf("As host, you can type bot to seat one, start to begin with fewer, or close.")
		} else if t.SeatOf(id) == game.Watcher && t.Summary().Joinable() {
			s.printf("To take a seat, type join.")
		}
	case t.Status == table.Playing && t.SeatOf(id) != game.Watcher:
		s.printf("A move is %s.", t.Game.Info().Moves)
		if s.visit.Me.Settings().Speech {
			s.printf(questionsHelp)
		}
	}
	if t.Chat.Unheard(id) {
		s.printf("%s", wording.WatchersUnheard)
	}
	s.printAbsences(nil)
	s.printPosition(true)
}

// printChanges prints what has changed since the last snapshot. Snapshots come both as news and in replies, so one may
// come twice or out of order. The argument moved says whether this one is the reply to the player's own move.
func (s *session) printChanges(t *table.Snapshot, moved bool) {
	before := s.current.table
	if id := s.visit.Me.IDAt(t.Code); before.Chat.HeldFrom(id) && !t.Chat.HeldFrom(id) {
		defer s.printHeldChat(t) // It follows the result.
	} else {
		s.printLines(s.newChat(t))
	}
	if t.Seq < before.Seq {
		return
	}
	s.current.table = t
	s.current.forgetWarnings()
	events := t.Story[len(before.Story):]
	if !before.Started && t.Started {
		s.printf("The game begins.")
		s.seeker.remindOrStop()
		s.printIntroduction()
		return
	}
	for _, event := range events {
		s.printf("%s", wording.TableEvent(event))
	}
	s.printAbsences(before.Timing().Absences(s.visit.Me.IDAt(t.Code)))
	// In a game where everyone plays at once, most moves have no description. The board is not printed for those.
	stepped := t.Steps() != before.Steps() && (moved || len(events) > 0)
	if stepped || t.Status != before.Status || t.Paused != before.Paused {
		s.printPosition(stepped && s.wantsBoard())
	}
	if len(events) > 0 {
		s.printOffer()
	}
}

// newChat returns the lines of a table's chat that the player has not had yet, and notes that they have. One time would
// not do as a bookmark, since lines that were held back are older than some that have been printed.
func (s *session) newChat(t *table.Snapshot) []chat.Line {
	const remembered = 4 * chat.Kept // more than a table keeps, since an older snapshot may still arrive
	seen := s.current.chatSeen
	var fresh []chat.Line
	for _, line := range t.Chat.HeardBy(s.visit.Me.IDAt(t.Code)) {
		if !slices.ContainsFunc(seen, line.At.Equal) {
			fresh, seen = append(fresh, line), append(seen, line.At)
		}
	}
	s.current.chatSeen = seen[max(0, len(seen)-remembered):]
	return s.visit.Chat.Unmuted(fresh)
}

// printHeldChat prints what the watchers said while the player could not hear them.
func (s *session) printHeldChat(t *table.Snapshot) {
	lines := s.newChat(t)
	if len(lines) > 0 {
		s.printf("While you played:")
		s.printLines(lines)
	}
}

// wantsBoard reports whether a move is followed by the position. With speech, a list of every piece would take longer
// to hear than a turn lasts, so the player asks for it when they want it.
func (s *session) wantsBoard() bool {
	t := s.current.table
	id := s.visit.Me.IDAt(t.Code)
	if s.visit.Me.Settings().Speech {
		if _, isGrid := t.SeenBy(t.SeatOf(id)).View().(game.Diagram); isGrid {
			return false
		}
	}
	return t.IsTurnOf(id) || t.SeatOf(id) == game.Watcher || t.Status == table.Finished
}

func (s *session) printPosition(withBoard bool) {
	t := s.current.table
	id := s.visit.Me.IDAt(t.Code)
	if withBoard && t.Started {
		text.Board(s.out, s.visit, t, t.SeatOf(id))
	}
	s.printf("%s", text.Status(t, id))
	if s.visit.Reviews.Offered(t) {
		s.printf("To learn from this game, type: review")
	}
	if t.Status == table.Finished && t.Started && t.SeatOf(id) != game.Watcher {
		switch {
		case t.Terms.Daily != "":
			s.printf("For the day's board and your lines to share, type: daily")
		case t.TakeBacks().AllowedFor(id):
			s.printf("Type rematch, undo, lobby or quit.")
		default:
			s.printf("Type rematch, lobby or quit.")
		}
	}
}

// printPremove answers the premove command. If the turn had already come, the move has been played instead.
func (s *session) printPremove(t *table.Snapshot) {
	steps := s.current.table.Steps()
	s.printChanges(t, true)
	if t.Steps() == steps {
		s.printf("%s", text.Premove(t.SeenBy(t.SeatOf(s.visit.Me.IDAt(t.Code)))))
	}
}

func (s *session) printOffer() {
	if t := s.current.table; t.AwaitsAnswerFrom(s.visit.Me.IDAt(t.Code)) {
		s.printf("To agree, type %s. Otherwise type decline.", t.Offer.Kind)
	}
}

// printAbsences prints who has left or come back, given the absences that were printed before.
func (s *session) printAbsences(was []table.Absence) {
	t := s.current.table
	for _, absence := range t.Timing().Absences(s.visit.Me.IDAt(t.Code)) {
		if !slices.ContainsFunc(was, func(a table.Absence) bool { return a.Seat == absence.Seat }) {
			s.printf("%s is not at the table.", t.NameOf(absence.Seat))
		}
	}
	for _, absence := range was {
		if t.Seats[absence.Seat].Online {
			s.printf("%s is at the table.", t.NameOf(absence.Seat))
		}
	}
}

// nextClaim finds an absent opponent from whom the player has not yet been invited to claim the game.
func (s *session) nextClaim() (table.Absence, bool) {
	if s.current != nil {
		t := s.current.table
		id := s.visit.Me.IDAt(t.Code)
		for _, absence := range t.Timing().Absences(id) {
			if t.SeatOf(id) != game.Watcher && absence.Claimable.After(s.current.claimsUntil) {
				return absence, true
			}
		}
	}
	return table.Absence{}, false
}

// claimTimer fires when the player can next claim the game. It is nil if there is nothing to claim.
func (s *session) claimTimer() <-chan time.Time {
	if absence, ok := s.nextClaim(); ok {
		return time.After(time.Until(absence.Claimable))
	}
	return nil
}

func (s *session) printClaimable() {
	absence, _ := s.nextClaim()
	s.current.claimsUntil = absence.Claimable
	s.printf("%s has been away for a minute. Type claim to take the game, or go on waiting.",
		s.current.table.NameOf(absence.Seat))
}
