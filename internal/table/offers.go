package table

import (
	"slices"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

// OfferKind is what an offer proposes. The values are part of the public API.
type OfferKind string

// The kinds of offer.
const (
	OfferDraw    OfferKind = "draw"
	OfferUndo    OfferKind = "undo"
	OfferPause   OfferKind = "pause"
	OfferRematch OfferKind = "rematch"
)

// Offer is a proposal that waits for every other person's consent. A table has one at a time.
type Offer struct {
	Kind   OfferKind   `json:"kind"`
	By     game.Seat   `json:"by"`
	Agreed []game.Seat `json:"agreed"`
}

// EventKind is the kind of event that making this offer causes.
func (k OfferKind) EventKind() EventKind {
	switch k {
	case OfferDraw:
		return EventOfferedDraw
	case OfferUndo:
		return EventOfferedUndo
	case OfferPause:
		return EventOfferedPause
	default:
		return EventOfferedRematch
	}
}

// Draw claims a draw where the rules allow one, and otherwise offers or accepts it. Bots decline.
func Draw(id account.ID) Operation {
	return func(d *draft) error {
		seat, err := d.actingSeat(id, nil)
		if err != nil {
			return err
		}
		if reason, ok := d.ClaimableDraw(); ok {
			d.end(game.Draw(reason))
			return nil
		}
		agreed := d.agree(seat, OfferDraw)
		bots := d.seatsWhere(func(s Seat) bool { return s.Kind == Bot && s.Out == "" })
		if agreed && len(bots) > 0 {
			d.record(Entry{Kind: entryDecline, Seat: bots[0]})
		} else if agreed {
			d.end(game.Draw(game.Agreement))
			return nil
		}
		return d.checkLogLength()
	}
}

// ClaimableDraw reports whether the rules let a player end the game as a draw, and why.
func (s *Snapshot) ClaimableDraw() (game.Reason, bool) {
	if claimable, ok := s.state.(game.Claimable); ok && s.Status == Playing {
		return claimable.Claim()
	}
	return "", false
}

// Undo asks to go back to before the player's last move, or lets another player do so. After the move that ended
// the game it retracts the result too, where TakeBacks allows that.
func Undo(id account.ID) Operation {
	return func(d *draft) error {
		if d.Game.Info().Random {
			return refusal.New(refusal.Forbidden, "%s has no take-backs.", d.Game.Info().Title)
		}
		if d.Terms.Rated {
			return refusal.New(refusal.Forbidden, "A rated game has no take-backs.")
		}
		if d.Status == Finished {
			return d.retractResult(id)
		}
		seat, err := d.actingSeat(id, nil)
		if err != nil {
			return err
		}
		if !d.offered(OfferUndo) && d.TakeBacks().lastMoveOf(id) < 0 {
			return game.Illegal("You have no move to take back.")
		}
		agreed := d.agree(seat, OfferUndo)
		if agreed {
			d.record(Entry{Kind: entryUndo, Seat: d.Offer.By})
		}
		return d.checkLogLength()
	}
}

// UndoAs is Undo for a player who may have changed their name since the game ended.
func UndoAs(p account.Player) Operation {
	return func(d *draft) error {
		if err := Renamed(Rename{From: p.ID, To: p})(d); err != nil {
			return err
		}
		return Undo(p.ID)(d)
	}
}

func (d *draft) retractResult(id account.ID) error {
	seat := d.SeatOf(id)
	if seat == game.Watcher {
		return errNotSeated
	}
	if reason := d.TakeBacks().whyResultStands(id); reason != "" {
		return refusal.New(refusal.GameOver, "The game is over, and %s.", reason)
	}
	d.record(Entry{Kind: entryUndo, Seat: seat})
	d.retracted = true
	return d.checkLogLength()
}

// Pause asks to stop the clocks, or agrees to.
func Pause(id account.ID) Operation {
	return func(d *draft) error {
		seat, err := d.actingSeat(id, nil)
		if err != nil || d.Paused {
			return err
		}
		if d.Terms.InTournament() {
			return refusal.New(refusal.Forbidden, "A tournament game can't be paused, because the others wait for it.")
		}
		if d.Terms.Daily != "" {
			return refusal.New(refusal.Forbidden, "A daily can't be paused, because its stopwatch runs on.")
		}
		if !d.Timing().Timed() {
			return refusal.New(refusal.Forbidden, "This game has no clock to pause.")
		}
		agreed := d.agree(seat, OfferPause)
		if agreed {
			d.record(Entry{Kind: entryPause})
		}
		return d.checkLogLength()
	}
}

// Resume starts a paused game again. Any player may, and a move does it too.
func Resume(id account.ID) Operation {
	return func(d *draft) error {
		seat, err := d.actingSeat(id, nil)
		if err == nil && d.Paused {
			d.record(Entry{Kind: entryResume, Seat: seat})
		}
		return err
	}
}

// Decline turns down an offer or a challenge, or withdraws one's own offer.
func Decline(id account.ID) Operation {
	return func(d *draft) error {
		if d.Invites(id) {
			d.declineChallenge(id)
			return nil
		}
		seat := d.SeatOf(id)
		if seat == game.Watcher {
			return errNotSeated
		}
		if d.Offer == nil || d.Status == Playing {
			if _, err := d.actingSeat(id, nil); err != nil {
				return err
			}
		}
		if d.Offer == nil {
			return refusal.New(refusal.Stale, "There is no offer to decline.")
		}
		d.record(Entry{Kind: entryDecline, Seat: seat})
		return nil
	}
}

// declineChallenge closes a table for two, and at a larger one frees the seat.
func (d *draft) declineChallenge(id account.ID) {
	seat := d.seatsWhere(func(s Seat) bool { return s.KeptFor(id) })[0]
	if len(d.Seats) > 2 {
		d.setOccupant(seat, Occupant{Kind: Open})
		return
	}
	d.record(Entry{Kind: entryDecline, Seat: seat})
	d.end(game.Draw(game.Aborted))
}

// agree records a seat's consent, and reports whether every person has now given theirs.
func (d *draft) agree(seat game.Seat, kind OfferKind) bool {
	if !d.offered(kind) || !slices.Contains(d.Offer.Agreed, seat) {
		d.record(Entry{Kind: entryOffer, Seat: seat, Offer: kind})
	}
	return !slices.ContainsFunc(d.Seats, func(s Seat) bool { return s.IsPerson() && d.AwaitsAnswerFrom(s.Player) })
}

// AwaitsAnswerFrom reports whether the offer on the table waits for this player's answer.
func (s *Snapshot) AwaitsAnswerFrom(id account.ID) bool {
	return s.Offer != nil && slices.ContainsFunc(s.SeatsOf(id), func(seat game.Seat) bool {
		return !slices.Contains(s.Offer.Agreed, seat) && (s.Seats[seat].Out == "" || s.Status == Finished)
	})
}

func (s *Snapshot) offered(kind OfferKind) bool { return s.Offer != nil && s.Offer.Kind == kind }
