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
	owner := d.firstSeatOf(seat)
	text := strings.Join(strings.Fields(typed), " ")
	if text == "" {
		if _, kept := d.unspentPremove(seat); kept {
			d.premoves = d.premoves.replace(owner)
		}
		return nil
	}
	if d.IsTurnOf(id) {
		return d.playFor(id, Move{Text: text})
	}
	move, err := d.foresee(seat, text)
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

// foresee reads a premove in the positions that the next move can lead to, and returns its meaning in the first where
// it is legal. It refuses only text that is unreadable in all of them, so that a typing mistake is caught at once.
func (s *Snapshot) foresee(seat game.Seat, text string) (game.Move, error) {
	var unreadable error
	readable := false
	mover := s.ToAct()[0]
	replies := s.state.Legal(mover)
	for _, reply := range replies[:min(len(replies), maxForeseen)] {
		move, err := s.state.Apply(mover, reply).Check(seat, text)
		switch {
		case err == nil:
			return move, nil
		case refusal.Is(err, refusal.BadMove):
			unreadable = err
		default:
			readable = true
		}
	}
	if readable {
		return "", nil
	}
	return "", unreadable
}

// firstSeatOf is the first seat of the person who has this one.
func (s *Snapshot) firstSeatOf(seat game.Seat) game.Seat {
	id := s.Seats[seat].Player
	return game.Seat(slices.IndexFunc(s.Seats, func(other Seat) bool { return other.HeldBy(id) }))
}

// unspentPremove finds the premove of whoever has a seat, unless the log has overtaken it. It may have been dropped.
func (s *Snapshot) unspentPremove(seat game.Seat) (Premove, bool) {
	if len(s.premoves.List) == 0 || s.Status != Playing || seat < 0 || !s.Seats[seat].IsPerson() {
		return Premove{}, false
	}
	owner := s.firstSeatOf(seat)
	for _, premove := range s.premoves.List {
		if premove.Seat == owner && premove.Seq >= s.Seats[owner].premovesFrom {
			return premove, true
		}
	}
	return Premove{}, false
}

// duePremove finds a legal premove whose turn has come.
func (s *Snapshot) duePremove() (game.Seat, game.Move, bool) {
	if len(s.premoves.List) == 0 || !s.Timing().running() || s.Seq >= MaxEntries {
		return 0, "", false
	}
	for _, seat := range s.ToAct() {
		if premove, ok := s.unspentPremove(seat); ok {
			move, err := s.state.Check(seat, premove.Text)
			return seat, move, err == nil
		}
	}
	return 0, "", false
}

// Premove is the move that the viewer has ready for their next turn.
func (p Perspective) Premove() (Premove, bool) {
	if _, dropped := p.DroppedPremove(); dropped {
		return Premove{}, false
	}
	return p.s.unspentPremove(p.viewer)
}

// DroppedPremove is the viewer's premove, if their turn has come and it could not be played. It is reported for the
// whole of that turn, so a front end that skips a snapshot doesn't miss it.
func (p Perspective) DroppedPremove() (DroppedPremove, bool) {
	premove, ok := p.s.unspentPremove(p.viewer)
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
		s.Seats[s.firstSeatOf(seat)].premovesFrom = s.Seq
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
		old, _ := before.unspentPremove(game.Seat(i))
		if latest, _ := s.unspentPremove(game.Seat(i)); latest != old {
			t.audience.deliverTo(seat.Player, s)
		}
	}
}

// playOverduePremove plays a premove whose turn came by a move on a node of release 1, which knows of none.
func (t *liveTable) playOverduePremove(now time.Time) error {
	if _, _, due := t.current.duePremove(); !due || t.current.Timing().Stopped() {
		return nil
	}
	return t.commit(now, func(*draft) error { return nil })
}
