package table

import (
	"fmt"
	"slices"

	"arcade/internal/game"
)

// Games finds a game by its id.
type Games interface {
	Game(id string) (game.Game, error)
}

// replay folds a log into the table that it describes. It checks no move again.
func replay(games Games, log Log) (*Snapshot, error) {
	g, err := games.Game(log.Entries[0].Setup.Game)
	if err != nil {
		return nil, err
	}
	s := &Snapshot{Code: log.Code, Game: g, Opened: log.Opened, downtime: log.Downtime}
	return s, s.applyAll(log)
}

func (s *Snapshot) applyAll(log Log) error {
	if log.Ratings != nil {
		s.Ratings = log.Ratings
	}
	for _, entry := range log.Entries {
		if err := s.apply(entry); err != nil {
			return fmt.Errorf("replay entry %d: %w", entry.Seq, err)
		}
	}
	return nil
}

// apply is the only code that changes what a log decides.
func (s *Snapshot) apply(e Entry) error {
	s.passTime(e.At)
	s.Seq = e.Seq
	switch e.Kind {
	case entryOpen:
		s.Terms, s.Host, s.Status, s.waitFrom = e.Setup.Terms, e.Setup.Host, Waiting, e.At
		return s.arrange(e.Setup.Seats, e.Setup.Options)
	case entrySit:
		s.tellOfSeat(e.Seat, e.Seats[e.Seat])
		return s.arrange(e.Seats, e.Options)
	case entryStart:
		s.Status, s.Started, s.waitFrom = Playing, true, e.At
		return s.arrange(e.Seats, e.Options)
	case entryOpening:
		s.take(step{seat: e.Seat, move: e.Move, opening: true})
	case entryMove:
		s.applyMove(e.Seat, e.Move)
	case entryOffer:
		s.applyOffer(e.Seat, e.Offer)
	case entryDecline:
		s.applyDecline(e.Seat)
	case entryUndo:
		s.applyUndo(e.Seat)
	case entryPause:
		s.Paused, s.Offer = true, nil
		s.tell(game.Chance, "The game is paused")
	case entryResume:
		s.Paused, s.waitFrom = false, e.At
		s.tell(e.Seat, "resumes the game")
	case entryRetire:
		s.applyRetire(e.Seat, e.Reason)
	case entryEnd:
		s.applyEnd(e.Outcome)
	case entryRematch:
		s.Next, s.Offer = e.Next, nil
	case entryRename:
		s.applyRename(*e.Rename)
	default:
		return fmt.Errorf("unknown kind of entry %q", e.Kind)
	}
	return nil
}

// arrange sets the table for a game that has not begun.
func (s *Snapshot) arrange(occupants []Occupant, options game.Options) (err error) {
	s.Seats = make([]Seat, len(occupants))
	for i, occupant := range occupants {
		s.Seats[i] = Seat{Occupant: occupant, Online: occupant.Kind == Bot, left: s.Terms.Clock.Base}
	}
	s.options = options
	s.initial, err = s.Game.Start(len(occupants), options)
	s.state = s.initial
	return err
}

func (s *Snapshot) applyMove(seat game.Seat, move game.Move) {
	if seat >= 0 {
		mover := &s.Seats[seat]
		if s.ClocksRun() {
			mover.left = s.Terms.Clock.AfterMove(mover.left)
		}
		mover.moved, mover.idle = true, 0
		// A bot moves too soon for anyone to have answered an offer.
		if s.Offer != nil && mover.IsPerson() && !mover.HeldBy(s.Seats[s.Offer.By].Player) {
			s.Offer = nil
		}
	}
	s.take(step{seat: seat, move: move})
}

// take advances the game by a step, and tells of it.
func (s *Snapshot) take(next step) {
	round, _ := s.round()
	if caption := s.advance(next); caption.Words != "" {
		s.Story = append(s.Story, Event{Seq: s.Seq, Move: true, Who: s.NameOf(caption.By), Words: caption.Words})
	}
	if now, _ := s.round(); now != round {
		s.inRound = 0
	}
}

func (s *Snapshot) advance(next step) game.Caption {
	s.state, s.steps = next.after(s.state), append(s.steps, next)
	if next.seat != game.Host {
		s.turn++
	}
	if next.move == "" {
		return game.Caption{}
	}
	caption := s.state.Caption()
	if caption.Short != "" {
		s.Captions = append(s.Captions, caption)
	}
	return caption
}

// restart goes back to the first position, in new slices so that older snapshots keep theirs.
func (s *Snapshot) restart() []step {
	steps := s.steps
	s.state, s.steps, s.Captions = s.initial, nil, nil
	s.turn++
	return steps
}

func (s *Snapshot) applyUndo(asker game.Seat) {
	last := s.lastMoveOf(s.Seats[asker].Player)
	s.tell(s.steps[last].seat, "takes back a move")
	for i, kept := range s.restart() {
		if i < last || kept.move == "" { // whoever has left stays out
			s.advance(kept)
		}
	}
	s.Offer = nil
	for i := range s.Seats {
		if s.Terms.Clock.PerMove {
			s.Seats[i].left = s.Terms.Clock.Base
		}
	}
}

func (s *Snapshot) applyRetire(seat game.Seat, reason game.Reason) {
	s.Seats[seat].Out, s.Seats[seat].outAt, s.Offer = reason, s.at, nil
	if len(s.stillIn()) >= 2 {
		s.tell(seat, leavingWords(reason))
		s.take(step{seat: seat})
	}
}

func (s *Snapshot) applyEnd(outcome *game.Outcome) {
	s.Status, s.Outcome, s.Offer, s.Paused = Finished, outcome, nil, false
	for i := range s.Seats {
		seat := &s.Seats[i]
		seat.endedGame = seat.Out == outcome.Reason && seat.outAt.Equal(s.at)
	}
	s.reveal()
}

// reveal shows what a finished game had hidden.
func (s *Snapshot) reveal() {
	if concealing, ok := s.state.(game.Concealing); ok && s.Started {
		s.state = concealing.Revealed()
	}
}

func (s *Snapshot) tellOfSeat(seat game.Seat, next Occupant) {
	event := Event{Seq: s.Seq, Who: next.Name, Words: "takes a seat"}
	if next.Kind == Open {
		event.Who, event.Words = s.Seats[seat].Name, "gives up a seat"
	} else if s.Seats[seat].HeldBy(next.Player) {
		event.Words = "chooses " + next.Symbol
	}
	s.Story = append(s.Story, event)
}

func (s *Snapshot) tell(seat game.Seat, words string) {
	s.Story = append(s.Story, Event{Seq: s.Seq, Who: s.NameOf(seat), Words: words})
}

func (s *Snapshot) chanceIsToAct() bool { return slices.Contains(s.ToAct(), game.Chance) }
