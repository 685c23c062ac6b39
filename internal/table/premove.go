package table

import (
	"errors"
	"slices"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

// maxForeseen is the most replies after which a new premove is tried. That is all of them in almost any game of chess,
// and keeps the cost down on a large grid, where one reply is as good as another.
const maxForeseen = 80

// Premove is a move that a player has ready for their next turn. It is stored as JSON.
type Premove struct {
	// Text is the move as it was typed. It is read again when the turn comes.
	Text string `json:"text"`
	// Move is what Text most likely means, for a board to show. It is empty if no reply would make it legal.
	Move game.Move `json:"move,omitempty"`
	// Seat is the first of the player's seats. The premove is for whichever of them is next to act.
	Seat game.Seat `json:"seat"`
	// Seq is the table's sequence number when the premove was made.
	Seq int `json:"seq"`
}

// DroppedPremove is a premove that could not be played when its turn came.
type DroppedPremove struct {
	Premove
	Why *refusal.Error
}

// Premoves is the latest premove of each player at a table. It is stored beside the log, so it is no part of Seq.
// A premove stays in the list once it is spent, since the log shows that: see Seat.premovesFrom.
type Premoves struct {
	Version int // grows by one with each change
	List    []Premove
}

// SetPremove keeps a move for the player's next turn, in place of any other, or cancels it if the text is blank.
// If it is their turn already, as it is when the other player's move arrived just before, the move is played.
func SetPremove(typed string) Action {
	return func(id account.ID) Operation {
		return func(d *draft) error { return d.setPremove(id, typed) }
	}
}

func (d *draft) setPremove(id account.ID, typed string) error {
	seat, err := d.actingSeat(id, nil)
	if err != nil {
		return err
	}
	if info := d.Game.Info(); info.Simultaneous {
		return refusal.New(refusal.Forbidden, "%s has no turns, so it has no premoves.", info.Title)
	}
	if len(typed) > MaxMoveLength {
		return errMoveTooLong
	}
	owner := premoveRules{d.Snapshot}.firstSeatOf(seat)
	text := strings.Join(strings.Fields(typed), " ")
	if text == "" {
		if _, kept := (premoveRules{d.Snapshot}).unspentPremove(seat); kept {
			d.premoves = d.premoves.replace(owner)
		}
		return nil
	}
	if d.IsTurnOf(id) {
		return d.playFor(id, Move{Text: text})
	}
	move, err := premoveRules{d.Snapshot}.foresee(seat, text)
	if err != nil {
		return err
	}
	d.premoves = d.premoves.replace(owner, Premove{Text: text, Move: move, Seat: owner, Seq: d.Seq})
	return nil
}

// replace returns the next version, in which a seat has the given premove, or none.
func (p Premoves) replace(owner game.Seat, with ...Premove) Premoves {
	others := slices.DeleteFunc(slices.Clone(p.List), func(old Premove) bool { return old.Seat == owner })
	return Premoves{Version: p.Version + 1, List: append(others, with...)}
}

// Premove is the move that the viewer has ready for their next turn.
func (p Perspective) Premove() (Premove, bool) {
	if _, dropped := p.DroppedPremove(); dropped {
		return Premove{}, false
	}
	return premoveRules{p.s}.unspentPremove(p.viewer)
}

// DroppedPremove is the viewer's premove, if their turn has come and it could not be played. It is reported for the
// whole of that turn, so a front end that skips a snapshot doesn't miss it.
func (p Perspective) DroppedPremove() (DroppedPremove, bool) {
	premove, ok := premoveRules{p.s}.unspentPremove(p.viewer)
	if !ok || !slices.Contains(p.s.ToAct(), p.viewer) {
		return DroppedPremove{}, false
	}
	_, err := p.s.state.Check(p.viewer, premove.Text)
	if err == nil {
		return DroppedPremove{}, false
	}
	return DroppedPremove{Premove: premove, Why: refusal.From(err)}, true
}

// spendPremove ends the premove of whoever has a seat.
func (b builder) spendPremove(seat game.Seat) {
	if s := b.s; s.Seats[seat].IsPerson() {
		s.Seats[premoveRules{s}.firstSeatOf(seat)].premovesFrom = s.Seq
	}
}

// savePremoves stores the next version of the premoves, and only then lets their owners see it.
func (t *liveTable) savePremoves(premoves Premoves) error {
	err := t.registry.Store.SavePremoves(t.registry.ctx, t.code, t.current.Seq, premoves)
	if errors.Is(err, ErrOvertaken) {
		return err
	} else if err != nil {
		t.stale = true // It may have been stored all the same.
		return t.registry.internalError("save that", err)
	}
	t.publishPremoves(premoves)
	t.broadcast(ReplicaMessage{})
	return nil
}

// publishPremoves replaces the premoves, and tells only the players whose own have changed.
func (t *liveTable) publishPremoves(premoves Premoves) {
	before, s := t.current, t.current.clone()
	s.premoves = premoves
	t.current = s
	for i, seat := range s.Seats {
		old, _ := premoveRules{before}.unspentPremove(game.Seat(i))
		if latest, _ := (premoveRules{s}).unspentPremove(game.Seat(i)); latest != old {
			t.audience.deliverTo(seat.Player, s)
		}
	}
}

// playOverduePremove plays a premove whose turn came by a move on a node of release 1, which knows of none.
func (t *liveTable) playOverduePremove(now time.Time) error {
	if _, _, due := (premoveRules{t.current}).duePremove(); !due || t.current.Timing().Stopped() {
		return nil
	}
	return t.commit(now, func(*draft) error { return nil })
}
