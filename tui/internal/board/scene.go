package board

import (
	"time"

	"arcade/internal/game"
	"arcade/tui/internal/theme"
)

// Scene is everything that a board needs to know in order to draw itself.
type Scene struct {
	View   game.View          // of the board's own game, never nil
	Seat   game.Seat          // whose view it is, or Watcher. In hot seat, the seat to act
	CanAct bool               // Seat may move now
	Legal  func() []game.Move // Seat's moves, worked out on demand; may be nil unless CanAct
	Host   bool               // the viewer may change the resources
	Names  []string           // by seat
	ToAct  []game.Seat
	Over   bool
	Moves  int // how many moves by players led to View; those of Chance and the Host don't count

	MayPremove bool   // Seat waits for its turn, and a move that the board sends is kept until then
	Premove    string // the move that is kept: in its canonical spelling if that is known, or else as it was typed
	Typed      string // the text in the prompt for a move
	Past       bool   // the viewer is looking at an earlier position

	Annotation Annotation

	Theme         *theme.Theme
	Width, Height int  // the space on offer
	Preview       bool // a small still picture: no cursor and no labels
	Motion        bool
	Now           time.Time
}

// Playing reports whether the viewer has a seat in an unfinished game, and so needs a cursor.
func (s Scene) Playing() bool { return s.Seat >= 0 && !s.Over && !s.Preview && !s.Past }

// TakesMoves reports whether the viewer may make a move or a premove.
func (s Scene) TakesMoves() bool { return s.Playing() && (s.CanAct || s.MayPremove) }

// Follows reports whether this scene is exactly one move after another. It is false for a board's first scene, a
// take-back and a jump in a replay, none of which is animated.
func (s Scene) Follows(before Scene) bool { return before.View != nil && s.Moves == before.Moves+1 }

// Frame is the time between two pictures of an animation.
const Frame = 40 * time.Millisecond

// Motion is the start and length of one animation. The zero Motion has already finished.
type Motion struct {
	Start  time.Time
	Length time.Duration
}

// Animate starts an animation at the scene's time. If the viewer has turned motion off, it returns a finished one.
func (s Scene) Animate(length time.Duration) Motion {
	if !s.Motion {
		return Motion{}
	}
	return Motion{s.Now, length}
}

// Running reports whether the motion is still under way in a scene.
func (m Motion) Running(s Scene) bool { return m.Progress(s) < 1 }

// Progress says how far the motion has come in a scene, from 0 to 1.
func (m Motion) Progress(s Scene) float64 {
	if !s.Motion || m.Length <= 0 {
		return 1
	}
	return min(max(float64(s.Now.Sub(m.Start))/float64(m.Length), 0), 1)
}
