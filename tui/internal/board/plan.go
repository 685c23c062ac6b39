package board

import (
	"image"

	"github.com/charmbracelet/x/ansi"
)

// Plan describes the grid that a board wants its Geometry to lay out.
type Plan struct {
	Cols, Rows int
	Sizes      []image.Point // the sizes that a square may have, smallest first; nil for Squares()
	Gap        image.Point   // between neighbouring squares, for lines
	Frame      image.Point   // on each side of the squares, inside the labels
	Margin     Margin        // outside the labels, for whatever else the board draws

	// Squares may come in square blocks, such as the layers of a cube, with a further gap between blocks.
	Block  int
	Gutter image.Point

	// ColLabel and RowLabel name a column and a row, and may be nil. No row label may be longer than both the first
	// and the last, because only those two are measured.
	ColLabel, RowLabel func(int) string
	LabelsOnTop        bool // column labels go above the squares, not below
	LabelsLow          bool // a row label goes on the lower of a square's two middle lines
	Flipped            bool // turned half round, so that the first cell is at the bottom right
	Preview            bool // no labels and no scroll bars
}

// Margin is room kept on each side.
type Margin struct{ Top, Right, Bottom, Left int }

// Squares lists the usual sizes of a square, each about as high as it is wide.
func Squares() []image.Point {
	return []image.Point{{3, 1}, {5, 2}, {7, 3}, {9, 4}, {11, 5}}
}

// Extent is the space that the whole board takes with squares of this size.
func (p Plan) Extent(square image.Point) image.Point {
	before, after := p.padding()
	return before.Add(p.span(square, p.whole())).Add(after)
}

// largestSquare returns the largest size of square with which the whole board fits, or the smallest if none does.
func (p Plan) largestSquare(space image.Point) image.Point {
	sizes := p.Sizes
	if sizes == nil {
		sizes = Squares()
	}
	best := sizes[0]
	for _, size := range sizes {
		if extent := p.Extent(size); extent.X <= space.X && extent.Y <= space.Y {
			best = size
		}
	}
	return best
}

func (p Plan) whole() image.Rectangle { return image.Rect(0, 0, p.Cols, p.Rows) }

// span is the space that a window of squares takes, with the gaps between them.
func (p Plan) span(square image.Point, window image.Rectangle) image.Point {
	return p.offset(square, window.Max.Sub(image.Pt(1, 1))).Sub(p.offset(square, window.Min)).Add(square)
}

// offset returns the distance from the first square to the square at a position.
func (p Plan) offset(square, position image.Point) image.Point {
	offset := image.Pt(position.X*(square.X+p.Gap.X), position.Y*(square.Y+p.Gap.Y))
	if p.Block == 0 {
		return offset
	}
	return offset.Add(image.Pt(position.X/p.Block*p.Gutter.X, position.Y/p.Block*p.Gutter.Y))
}

// padding returns the room that the frame, labels and margin take before the squares and after them.
func (p Plan) padding() (before, after image.Point) {
	before = p.Frame.Add(image.Pt(p.Margin.Left, p.Margin.Top))
	after = p.Frame.Add(image.Pt(p.Margin.Right, p.Margin.Bottom))
	if p.Preview {
		return before, after
	}
	if p.RowLabel != nil {
		before.X += max(ansi.StringWidth(p.RowLabel(0)), ansi.StringWidth(p.RowLabel(p.Rows-1))) + 1
	}
	switch {
	case p.ColLabel == nil:
	case p.LabelsOnTop:
		before.Y++
	default:
		after.Y++
	}
	return before, after
}
