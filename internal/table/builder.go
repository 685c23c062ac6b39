package table

import (
	"context"
	"fmt"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
)

// Games finds a game by its id.
type Games interface {
	Game(id string) (game.Game, error)
}

// replay builds a table from its whole log, which it also returns. It checks no move again, so a change of rules can't
// break an old game.
func (r *Registry) replay(ctx context.Context, c code.Code) (*Snapshot, Log, error) {
	log, err := r.Store.Load(ctx, c, 0)
	if err != nil {
		return nil, log, err
	}
	g, err := r.Games.Game(log.Entries[0].Setup.Game)
	if err != nil {
		return nil, log, err
	}
	s := &Snapshot{Code: log.Code, Game: g, Opened: log.Opened, downtime: log.Downtime, openings: r.openings}
	return s, log, builder{s}.applyAll(ctx, log)
}

// builder applies log entries to a snapshot. It is the only code that changes the fields that the log decides.
// Published snapshots are shared, so it must be given a new one or a clone.
type builder struct{ s *Snapshot }

func (b builder) applyAll(ctx context.Context, log Log) error {
	b.s.premoves = log.Premoves
	if log.Ratings != nil {
		b.s.Ratings = log.Ratings
	}
	for _, entry := range log.Entries {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err := b.apply(entry); err != nil {
			return fmt.Errorf("replay entry %d: %w", entry.Seq, err)
		}
	}
	return nil
}

func (b builder) apply(e Entry) error {
	s := b.s
	b.chargeTime(e.At)
	s.Seq = e.Seq
	switch e.Kind {
	case entryOpen:
		s.Terms, s.Host, s.Import = e.Setup.Terms, e.Setup.Host, e.Setup.Import
		s.Status, s.waitFrom = Waiting, e.At
		return b.setSeats(e.Setup.Seats, e.Setup.Options)
	case entrySit:
		b.addSeatingEvent(e.Seat, e.Seats[e.Seat])
		return b.setSeats(e.Seats, e.Options)
	case entryStart:
		s.Status, s.Started, s.waitFrom = Playing, true, e.At
		return b.setSeats(e.Seats, e.Options)
	case entryOpening:
		b.applyStep(step{seat: e.Seat, move: e.Move, opening: true})
	case entryLongOpening:
		b.applyLongOpening()
	case entryMove:
		b.applyMove(e.Seat, e.Move)
	case entryOffer:
		b.applyOffer(e.Seat, e.Offer)
	case entryDecline:
		b.applyDecline(e.Seat)
	case entryUndo:
		b.applyUndo(e.Seat)
	case entryPause:
		s.Paused, s.Offer = true, nil
		b.addEvent(EventPaused, "", "")
	case entryResume:
		s.Paused, s.waitFrom = false, e.At
		b.addEventBy(e.Seat, EventResumed)
	case entryRetire:
		b.applyRetire(e.Seat, e.Reason)
	case entryEnd:
		b.applyEnd(e.Outcome)
	case entryRematch:
		s.Next, s.Offer = e.Next, nil
	case entryRename:
		b.applyRename(*e.Rename)
	default:
		return fmt.Errorf("unknown kind of entry %q", e.Kind)
	}
	return nil
}

// chargeTime charges the time since the last entry to the seats that were to act.
func (b builder) chargeTime(now time.Time) {
	s := b.s
	passed := now.Sub(s.at)
	s.at = now
	if !s.Timing().running() {
		return
	}
	s.played += passed
	s.inRound += passed
	clocksRun := s.Timing().ClocksRun()
	for _, i := range s.playersToAct() {
		seat := &s.Seats[i]
		seat.idle += passed
		if clocksRun {
			seat.left -= passed
		} else if !seat.moved {
			seat.waited += passed
		}
	}
}

// setSeats replaces the seats and options of a game that has not begun, and sets up its first position again.
func (b builder) setSeats(occupants []Occupant, options game.Options) (err error) {
	s := b.s
	s.Seats = make([]Seat, len(occupants))
	for i, occupant := range occupants {
		s.Seats[i] = Seat{Occupant: occupant, Online: occupant.Kind == Bot, left: s.Terms.Clock.Base}
	}
	s.options = options
	s.state, err = s.Game.Start(len(occupants), options)
	s.history = newHistory(s.state)
	return err
}

func (b builder) applyMove(seat game.Seat, move game.Move) {
	s, next := b.s, step{seat: seat, move: move}
	if seat >= 0 {
		mover := &s.Seats[seat]
		if s.Timing().ClocksRun() {
			mover.left = s.Terms.Clock.AfterMove(mover.left)
		}
		mover.moved, mover.idle = true, 0
		next.left = mover.left
		b.spendPremove(seat)
		// Another person's move declines an offer. A bot's doesn't, because it comes before anyone could answer.
		if s.Offer != nil && mover.IsPerson() && !mover.HeldBy(s.Seats[s.Offer.By].Player) {
			s.Offer = nil
		}
	}
	b.applyStep(next)
}

// applyStep advances the game by a new step, adds its event, and restarts the round's timer if a round began.
func (b builder) applyStep(next step) {
	s := b.s
	roundBefore, _ := s.Timing().round()
	caption := b.advance(next)
	if caption.Words != "" {
		b.addEvent(EventMoved, s.NameOf(caption.By), caption.Words)
	}
	if round, _ := s.Timing().round(); round != roundBefore {
		if roundBefore > 0 {
			s.roundTimes = append(slices.Clip(s.roundTimes), s.inRound)
		}
		s.inRound = 0
	}
}

func (b builder) applyUndo(asker game.Seat) {
	s := b.s
	if s.Status == Finished {
		s.Status, s.Outcome, s.waitFrom = Playing, nil, s.at
		s.Retractions++
	}
	last := s.TakeBacks().lastMoveOf(s.Seats[asker].Player)
	b.addEventBy(s.steps[last].seat, EventTookBackMove)
	// Retirements are never taken back: whoever has left stays out.
	retirements := slices.DeleteFunc(slices.Clone(s.steps[last:]), func(old step) bool { return old.move != "" })
	b.takeBack(last)
	for _, retirement := range retirements {
		b.advance(retirement)
	}
	s.Offer = nil
	for i := range s.Seats {
		b.spendPremove(game.Seat(i))
		if s.Terms.Clock.PerMove {
			s.Seats[i].left = s.Terms.Clock.Base
		}
	}
}

func (b builder) applyOffer(seat game.Seat, kind OfferKind) {
	s := b.s
	offer := Offer{Kind: kind, By: seat}
	if s.offered(kind) {
		offer = *s.Offer
		b.addEventBy(seat, EventAgreed)
	} else {
		b.addEventBy(seat, kind.EventKind())
	}
	offer.Agreed = slices.Concat(offer.Agreed, s.SeatsOf(s.Seats[seat].Player))
	s.Offer = &offer
}

func (b builder) applyDecline(seat game.Seat) {
	s := b.s
	switch {
	case s.Offer == nil:
		s.Seats[seat].Out = game.Aborted
		b.addEventBy(seat, EventDeclinedChallenge)
	case s.Seats[s.Offer.By].HeldBy(s.Seats[seat].Player):
		b.addEventBy(seat, EventWithdrewOffer)
	default:
		b.addEventBy(seat, EventDeclinedOffer)
	}
	s.Offer = nil
}

func (b builder) applyRetire(seat game.Seat, reason game.Reason) {
	s := b.s
	s.Seats[seat].Out, s.Seats[seat].outAt = reason, s.at
	b.spendPremove(seat)
	s.Offer = nil
	if len(s.stillIn()) >= 2 {
		b.addEventBy(seat, departureKind(reason))
		b.applyStep(step{seat: seat})
	}
}

func (b builder) applyEnd(outcome *game.Outcome) {
	s := b.s
	s.Status, s.Outcome = Finished, outcome
	s.Offer, s.Paused = nil, false
	for i := range s.Seats {
		seat := &s.Seats[i]
		seat.endedGame = seat.Out == outcome.Reason && seat.outAt.Equal(s.at)
	}
	b.reveal()
}

// reveal uncovers what a finished game had hidden.
func (b builder) reveal() {
	if concealing, ok := b.s.state.(game.Concealing); ok && b.s.Started {
		b.s.state = concealing.Revealed()
	}
}

func (b builder) applyRename(r Rename) {
	s := b.s
	s.Host = r.ofPlayer(s.Host)
	for i := range s.Seats {
		seat := &s.Seats[i]
		if seat.Player == r.From && r.To.Name == account.FormerName {
			b.renameInStory(seat.Label(), r.To.Label())
		}
		seat.Occupant = r.ofOccupant(seat.Occupant)
	}
}

// renameInStory spares a table that is in memory from showing an erased name until its rewritten log is read again.
func (b builder) renameInStory(from, to string) {
	story := slices.Clone(b.s.Story)
	for i := range story {
		if story[i].Who == from {
			story[i].Who = to
		}
	}
	b.s.Story = story
}

// addSeatingEvent adds the event for a seat that is about to get the next occupant.
func (b builder) addSeatingEvent(seat game.Seat, next Occupant) {
	switch {
	case next.Kind == Open:
		b.addEvent(EventGaveUpSeat, b.s.Seats[seat].Label(), "")
	case b.s.Seats[seat].HeldBy(next.Player):
		b.addEvent(EventChoseSymbol, next.Label(), next.Symbol)
	default:
		b.addEvent(EventTookSeat, next.Label(), "")
	}
}

func (b builder) addEventBy(seat game.Seat, kind EventKind) { b.addEvent(kind, b.s.NameOf(seat), "") }

func (b builder) addEvent(kind EventKind, who, detail string) {
	event := Event{Seq: b.s.Seq, Kind: kind, Who: who, Detail: detail}
	b.s.Story = append(b.s.Story, event)
}
