package table

import (
	"slices"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

// MaxMoveLength is the most bytes in a typed move.
const MaxMoveLength = 1024

var (
	errNotSeated  = refusal.New(refusal.NotSeated, "You have no seat at this table.")
	errNotStarted = refusal.New(refusal.NotStarted, "The game has not started. Wait for the other players.")
	errGameOver   = refusal.New(refusal.GameOver, "The game is over. Ask for a rematch to play again.")

	errMoveTooLong = game.Unreadable("That is too long to be a move. The limit is %d bytes.", MaxMoveLength)
)

// Move is a move as a player sends it.
type Move struct {
	Text string
	Seq  *int       // if set, the move is refused unless the table is still at this sequence number
	Seat *game.Seat // for a player who has several seats that may act
}

// Play makes a move.
func Play(m Move) Action {
	return func(id account.ID) Operation {
		return func(d *draft) error { return d.playFor(id, m) }
	}
}

func (d *draft) playFor(id account.ID, m Move) error {
	seat, err := d.moverOf(id, m)
	if err != nil {
		return err
	}
	if m.Seq != nil && *m.Seq != d.Seq && !d.Game.Info().Simultaneous {
		return refusal.New(refusal.Stale, "The table has moved on to seq %d. Look again before you move.", d.Seq)
	}
	if d.Paused && seat != game.Host {
		d.record(Entry{Kind: entryResume, Seat: seat})
	}
	return d.play(seat, m.Text)
}

func (d *draft) moverOf(id account.ID, m Move) (game.Seat, error) {
	if hosted, ok := d.state.(game.Hosted); ok && hosted.ForHost(m.Text) {
		if !d.IsHost(id) {
			return 0, refusal.New(refusal.Forbidden, "Only the table's host can change that.")
		}
		return game.Host, d.requirePlaying()
	}
	return d.actingSeat(id, m.Seat)
}

func (d *draft) play(seat game.Seat, typed string) error {
	if err := d.requireTurn(seat); err != nil {
		return err
	}
	if len(typed) > MaxMoveLength {
		return errMoveTooLong
	}
	move, err := d.state.Check(seat, typed)
	if err != nil {
		return err
	}
	d.record(Entry{Kind: entryMove, Seat: seat, Move: move})
	return d.checkLogLength()
}

// Resign takes a player's seat out of the game: in hot seat, the one to act. With three or more, the rest play on.
func Resign(id account.ID) Operation {
	return func(d *draft) error {
		seat, err := d.actingSeat(id, nil)
		if err == nil {
			d.retire(game.Resigned, seat)
		}
		return err
	}
}

// actingSeat is the seat from which a player acts in a game that is under way.
func (d *draft) actingSeat(id account.ID, named *game.Seat) (game.Seat, error) {
	mine := d.SeatsOf(id)
	if len(mine) == 0 {
		return 0, errNotSeated
	}
	if named != nil {
		if !slices.Contains(mine, *named) {
			return 0, refusal.New(refusal.NotSeated, "Seat %d is not yours.", *named)
		}
		mine = []game.Seat{*named}
	}
	if err := d.requirePlaying(); err != nil {
		return 0, err
	}
	mine = slices.DeleteFunc(mine, func(seat game.Seat) bool { return d.Seats[seat].Out != "" })
	if len(mine) == 0 {
		return 0, refusal.New(refusal.GameOver, "You are out of this game. You can watch the others finish.")
	}
	if preferred := d.SeatOf(id); slices.Contains(mine, preferred) {
		return preferred, nil
	}
	return mine[0], nil
}

func (d *draft) requirePlaying() error {
	switch d.Status {
	case Waiting:
		return errNotStarted
	case Finished:
		return errGameOver
	default:
		return nil
	}
}

func (d *draft) requireTurn(seat game.Seat) error {
	if toAct := d.ToAct(); seat != game.Host && !slices.Contains(toAct, seat) {
		return refusal.New(refusal.NotYourTurn, "It is not your turn. Wait for %s.", d.NamesOf(toAct))
	}
	return nil
}
