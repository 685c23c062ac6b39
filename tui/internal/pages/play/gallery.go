package play

import (
	"time"

	"arcade/tui/internal/pace"
	"arcade/tui/internal/screen"
)

// galleryTicks is the most times a second that the clocks of all a table's watchers are redrawn.
const galleryTicks = 200

// InGallery reports whether the viewer is one of many watchers, whose screens must not crowd out the players'.
func (t *Table) InGallery() bool {
	return t.snap.Watchers > pace.SmallAudience && t.replay == nil && !t.seated()
}

// motion reports whether a move that has just been made may be animated.
func (t *Table) motion() bool {
	return t.session.Motion && !t.InGallery() && t.session.Budget.RoomForMotion()
}

// tickSlowlyInGallery counts from this screen's own frame, so that the watchers' clocks don't all turn at once.
func (t *Table) tickSlowlyInGallery(f *screen.Frame) {
	if t.InGallery() {
		f.FreshUntil(f.Now.Add(time.Second * time.Duration(max(t.snap.Watchers, galleryTicks)) / galleryTicks))
	}
}
