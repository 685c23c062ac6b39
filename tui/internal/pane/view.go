// Package pane holds the parts from which a page about a game is built: the board, the players, the moves and the
// chat. Each pane keeps its own state and caches its own picture, and a Set arranges all four in a window.
//
// Panes work in two steps. Layout makes every change that a later key may rely on, such as creating the board or
// clamping a scroll position. Draw then only paints, and registers the areas that respond to the mouse.
package pane

import (
	"cmp"
	"slices"

	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/board"
	"arcade/tui/internal/pace"
)

// Live is the Step of a view that shows the table as it is now.
const Live = -1

// View is a table as one visitor sees it. The page owns it, and the panes read it.
type View struct {
	Info  game.Info
	Table *table.Snapshot // the newest snapshot

	// Revealed is the snapshot that the text describes. It lags behind Table while the board animates a roll or a
	// last move, so that the text does not give the result away.
	Revealed *table.Snapshot

	// Step is how many moves into the game a replay or a look back is, or Live. Past is the table at that step.
	Step int
	Past *table.Snapshot

	Viewer account.ID
	Seat   game.Seat // the seat whose view is shown, or game.Watcher

	Entry
}

// NewView returns the live view of a table.
func NewView(snap *table.Snapshot, viewer account.ID) View {
	return View{
		Info:     snap.Game.Info(),
		Table:    snap,
		Revealed: snap,
		Step:     Live,
		Viewer:   viewer,
		Seat:     snap.SeatOf(viewer),
	}
}

// Replaying reports whether the view shows a step of a game that has finished.
func (v *View) Replaying() bool { return v.Step != Live && v.Table.Status == table.Finished }

// LookingBack reports whether the view shows an earlier step of a game that goes on.
func (v *View) LookingBack() bool { return v.Step != Live && v.Table.Status != table.Finished }

// Seek shows a step, or the nearer end of the game if there is no such step. The last step of a game that goes on is
// the live view.
func (v *View) Seek(step int) {
	last := len(v.Table.Captions)
	step = min(max(step, 0), last)
	switch {
	case v.Table.Status != table.Finished && (step == last || v.Info.Simultaneous):
		v.GoLive()
	case step != v.Step:
		v.Step, v.Past = step, v.Table.Rewind(step)
	}
}

// Shift moves a number of steps on, or with a negative number back.
func (v *View) Shift(steps int) {
	if v.Step != Live {
		v.Seek(v.Step + steps)
	} else if steps < 0 {
		v.Seek(len(v.Table.Captions) + steps)
	}
}

// GoLive shows the table as it is now.
func (v *View) GoLive() { v.Step, v.Past = Live, nil }

// Premove is the move that the viewer has ready for their next turn.
func (v *View) Premove() (table.Premove, bool) { return v.Table.SeenBy(v.Seat).Premove() }

// Seated reports whether the viewer has a seat.
func (v *View) Seated() bool { return v.Table.SeatOf(v.Viewer) != game.Watcher }

// HotSeat reports whether the viewer has several seats.
func (v *View) HotSeat() bool { return len(v.Table.SeatsOf(v.Viewer)) > 1 }

// Playing reports whether the game is in progress and the viewer is still in it.
func (v *View) Playing() bool { return IsPlaying(v.Table, v.Viewer) }

// IsPlaying reports whether a game is in progress and a player is still in it.
func IsPlaying(snap *table.Snapshot, id account.ID) bool {
	stillIn := func(seat game.Seat) bool { return snap.Seats[seat].Out == "" }
	return snap.Status == table.Playing && slices.ContainsFunc(snap.SeatsOf(id), stillIn)
}

// SeatsToAct lists the viewer's seats that may act now. Only a simultaneous game in hot seat has more than one.
func (v *View) SeatsToAct() []game.Seat {
	toAct := v.Table.ToAct()
	mustWait := func(seat game.Seat) bool { return !slices.Contains(toAct, seat) }
	return slices.DeleteFunc(v.Table.SeatsOf(v.Viewer), mustWait)
}

// Chat is as much of the table's chat as the viewer may hear.
func (v *View) Chat() []chat.Line { return v.Table.Chat.HeardBy(v.Viewer) }

// InLargeAudience reports whether the viewer is one of many watchers. Their screens are redrawn less often, so that
// they do not delay the players' screens.
func (v *View) InLargeAudience() bool {
	return v.Table.Watchers > pace.SmallAudience && v.Step == Live && !v.Seated()
}

// activeSeat is the viewer's seat if it may act, or else the first seat that may.
func (v *View) activeSeat() game.Seat {
	seat, toAct := v.Seat, v.Table.ToAct()
	if len(toAct) > 0 && !slices.Contains(toAct, seat) {
		seat = toAct[0]
	}
	return max(seat, 0)
}

// Version identifies the position that Scene describes.
func (v *View) Version() Version {
	version := Version{Seq: v.Table.Seq, Step: v.Step, Seat: v.Seat, Preview: !v.Table.Started}
	if v.Step == Live {
		premove, _ := v.Premove()
		version.Typed, version.Premove = v.Typed, cmp.Or(string(premove.Move), premove.Text)
	}
	return version
}

// Scene describes the position for a board. The Board pane adds the theme, the size and the time.
func (v *View) Scene() board.Scene {
	snap, seat := v.Table, v.Seat
	if v.Step != Live {
		snap = v.Past
	}
	scene := board.Scene{
		View:    snap.SeenBy(seat).View(),
		Seat:    seat,
		Legal:   func() []game.Move { return snap.SeenBy(seat).Legal() },
		Host:    snap.IsHost(v.Viewer) && snap.Status == table.Playing && v.Step == Live,
		Past:    v.LookingBack(),
		ToAct:   snap.ToAct(),
		Over:    snap.Status == table.Finished,
		Moves:   len(snap.Captions),
		Preview: !snap.Started,
		Motion:  !v.InLargeAudience(),
	}
	scene.CanAct = seat != game.Watcher && slices.Contains(scene.ToAct, seat) && !scene.Past
	scene.MayPremove = !scene.CanAct && !scene.Past && !v.Info.Simultaneous && v.Playing()
	version := v.Version()
	scene.Typed, scene.Premove = version.Typed, version.Premove
	if v.Info.Random {
		// A game of chance does not have exactly one caption for each move.
		scene.Moves = len(snap.SeenBy(seat).Moves())
	}
	for i := range snap.Seats {
		scene.Names = append(scene.Names, snap.NameOf(game.Seat(i)))
	}
	return scene
}

// MoveList returns the moves that have been revealed.
func (v *View) MoveList() MoveList {
	return MoveList{
		Captions: v.Revealed.Captions,
		Seq:      v.Revealed.Seq,
		Step:     v.Step,
		Paired:   len(v.Table.Seats) == 2 && !v.Info.Random,
	}
}
