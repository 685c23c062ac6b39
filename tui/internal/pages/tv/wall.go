package tv

import (
	"image"
	"slices"
	"time"

	"arcade/internal/code"
	"arcade/internal/table"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const (
	maxBoards = 12
	// resultTime is how long a finished game keeps its place, so that its result can be read.
	resultTime = 5 * time.Second
)

// leastTile is the room in which a board can still be followed from across a room.
var leastTile = image.Pt(27, 12)

// wall is the grid of live boards. A game keeps its place for as long as it is wanted, so that nothing jumps about.
type wall struct {
	session *screen.Session
	tiles   []*tile
}

func (w *wall) isEmpty() bool { return len(w.tiles) == 0 }

func (w *wall) shows(c code.Code) bool {
	return slices.ContainsFunc(w.tiles, func(t *tile) bool { return t.snap.Code == c })
}

func (w *wall) update(snap *table.Snapshot) {
	for _, t := range w.tiles {
		if t.snap.Code == snap.Code {
			t.snap = snap
		}
	}
}

func (w *wall) clear() { w.layout(nil, image.Rectangle{}, time.Time{}) }

// gridOf is the most columns and rows of boards that an area has room for.
func gridOf(area image.Rectangle) image.Point {
	return image.Pt(area.Dx()/leastTile.X, area.Dy()/leastTile.Y)
}

func capacityOf(area image.Rectangle) int { return min(gridOf(area).X*gridOf(area).Y, maxBoards) }

// layout gives the places that are free to the best of the wanted games, and divides an area between them all.
func (w *wall) layout(wanted []code.Code, area image.Rectangle, now time.Time) {
	capacity := capacityOf(area)
	waiting := slices.DeleteFunc(slices.Clone(wanted), w.shows)
	// next returns nil once no game waits for a place.
	next := func() *tile {
		for len(waiting) > 0 {
			snap, err := w.session.Visit.Tables.Watch(w.session.Ctx, waiting[0])
			if waiting = waiting[1:]; err == nil {
				return &tile{snap: snap}
			}
		}
		return nil
	}
	for i, t := range w.tiles {
		if slices.Contains(wanted, t.snap.Code) {
			t.leavesAt = time.Time{}
		} else if t.leavesAt.IsZero() {
			t.leavesAt = now.Add(resultTime)
		}
		if i >= capacity || !t.leavesAt.IsZero() && !t.leavesAt.After(now) {
			w.session.Visit.Tables.Unwatch(t.snap.Code)
			if w.tiles[i] = nil; i < capacity {
				w.tiles[i] = next()
			}
		}
	}
	w.tiles = slices.DeleteFunc(w.tiles, func(t *tile) bool { return t == nil })
	for len(w.tiles) < capacity && len(waiting) > 0 {
		if t := next(); t != nil {
			w.tiles = append(w.tiles, t)
		}
	}
	w.place(area)
}

// place chooses the number of columns that makes the boards largest. A cell is twice as high as it is wide.
func (w *wall) place(area image.Rectangle) {
	most := gridOf(area)
	var best image.Point
	var bestColumns int
	for columns := 1; columns <= min(most.X, len(w.tiles)); columns++ {
		rows := (len(w.tiles) + columns - 1) / columns
		size := image.Pt(area.Dx()/columns, area.Dy()/rows)
		if rows <= most.Y && min(size.X, 2*size.Y) > min(best.X, 2*best.Y) {
			best, bestColumns = size, columns
		}
	}
	for i, t := range w.tiles {
		t.area = ui.Area(area.Min.Add(image.Pt(i%bestColumns*best.X, i/bestColumns*best.Y)), best.X, best.Y)
	}
}

func (w *wall) draw(f *screen.Frame) {
	for _, t := range w.tiles {
		t.draw(f)
		if !t.leavesAt.IsZero() {
			f.RedrawAt(t.leavesAt)
		}
	}
}
