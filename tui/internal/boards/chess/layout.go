package chess

import (
	"image"
	"strconv"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/game/grid"
	"arcade/tui/internal/board"
	"arcade/tui/internal/theme"
)

// spriteSquare is the smallest square that holds a sprite.
var spriteSquare = image.Pt(7, spriteHeight)

// layout is where a position's squares are on the screen, and which of them has the cursor.
type layout struct {
	position
	geometry     board.Geometry
	bottomSide   game.Seat
	staggered    bool // the squares are drawn half a line higher; see fit
	labelsInside bool // the files and ranks are named on the squares; see fit
}

// show lays a new position out. The board turns only when the viewer takes a seat. In hot seat the seat changes with
// every move, and the board must not turn each time.
func (l *layout) show(scene board.Scene) {
	before := l.scene
	l.position = position{scene: scene, view: scene.View.(chess.View)}
	tookSeat := before.View == nil || before.Seat < 0
	swappedSides := scene.Seat != before.Seat && scene.Moves == 0
	seated := scene.Seat >= 0 && (tookSeat || swappedSides)
	if seated {
		l.bottomSide = scene.Seat
	}
	l.fit()
	if seated {
		// The cursor starts on the king's pawn.
		l.geometry.MoveTo(cellOf(chess.At(4, 1+5*int(l.bottomSide))))
	}
}

func (l *layout) flip() {
	l.bottomSide = 1 - l.bottomSide
	l.fit()
}

func (l *layout) cursor() chess.Square { return squareOf(l.geometry.Cursor()) }

// fit lays the board out. The labels move onto the squares if that is what makes room for sprites.
// A square two lines high has no middle line for its piece,
// so where there is colour and a line to spare, the squares are drawn half a line up.
func (l *layout) fit() {
	plan, space := l.plan(), image.Pt(l.scene.Width, l.scene.Height)
	l.labelsInside = l.wantsSprites() && fits(l.PreferredSize(), space) && !fits(plan.Extent(spriteSquare), space)
	if l.labelsInside {
		plan.ColLabel, plan.RowLabel = nil, nil
	}
	l.geometry.Fit(plan, space.X, space.Y)
	size := l.geometry.SquareSize()
	l.staggered = size.Y == 2 && !l.scene.Theme.ASCII && !l.scene.Theme.Mono && plan.Extent(size).Y < space.Y
	if l.staggered {
		plan.Margin.Top, plan.Sizes = 1, []image.Point{size}
		l.geometry.Fit(plan, space.X, space.Y)
	}
}

func fits(size, space image.Point) bool { return size.X <= space.X && size.Y <= space.Y }

func (l *layout) plan() board.Plan {
	plan := board.Plan{Cols: 8, Rows: 8, Sizes: board.Squares(), Flipped: l.bottomSide == chess.Black}
	if l.scene.Theme.Pieces == theme.Symbols {
		plan.Sizes = plan.Sizes[:2] // A symbol would be lost on a larger square.
	}
	if l.scene.Preview {
		plan.Sizes = append([]image.Point{{2, 1}}, plan.Sizes...)
	} else {
		plan.ColLabel, plan.RowLabel = grid.ColumnName, rankName
	}
	return plan
}

func rankName(row int) string { return strconv.Itoa(8 - row) }

func (l *layout) wantsSprites() bool {
	return !l.scene.Preview && l.scene.Theme.Pieces != theme.Symbols
}

// MinWidth asks for squares two lines high if there is the height for them.
func (l *layout) MinWidth() int {
	if extent := l.plan().Extent(board.Squares()[1]); extent.Y <= l.scene.Height {
		return extent.X
	}
	return l.plan().Extent(board.Squares()[0]).X
}

// PreferredSize is the least space in which the pieces are sprites.
func (l *layout) PreferredSize() image.Point {
	if !l.wantsSprites() {
		return image.Point{}
	}
	return spriteSquare.Mul(8)
}

// BottomSeat is the side whose pieces start at the bottom.
func (l *layout) BottomSeat() game.Seat { return l.bottomSide }

func cellOf(square chess.Square) grid.Cell {
	return grid.Cell{Col: square.File(), Row: 7 - square.Rank()}
}

func squareOf(cell grid.Cell) chess.Square { return chess.At(cell.Col, 7-cell.Row) }
