package chess

import (
	"image"
	"strconv"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/game/grid"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

// spriteSquare is the smallest square that holds a sprite.
var spriteSquare = image.Pt(7, spriteHeight)

// fit lays the board out. The labels move onto the squares if that is what makes room for sprites.
// A square two lines high has no middle line for its piece,
// so where there is colour and a line to spare, the squares are drawn half a line up.
func (b *chessboard) fit() {
	plan, space := b.plan(), image.Pt(b.scene.Width, b.scene.Height)
	b.labelsInside = b.wantsSprites() && fits(b.PreferredSize(), space) && !fits(plan.Extent(spriteSquare), space)
	if b.labelsInside {
		plan.ColLabel, plan.RowLabel = nil, nil
	}
	b.geometry.Fit(plan, space.X, space.Y)
	size := b.geometry.SquareSize()
	b.staggered = size.Y == 2 && !b.scene.Theme.ASCII && !b.scene.Theme.Mono && plan.Extent(size).Y < space.Y
	if b.staggered {
		plan.Margin.Top, plan.Sizes = 1, []image.Point{size}
		b.geometry.Fit(plan, space.X, space.Y)
	}
}

func fits(size, space image.Point) bool { return size.X <= space.X && size.Y <= space.Y }

func (b *chessboard) plan() board.Plan {
	plan := board.Plan{Cols: 8, Rows: 8, Sizes: board.Squares(), Flipped: b.bottomSide == chess.Black}
	if b.scene.Theme.Pieces == theme.Symbols {
		plan.Sizes = plan.Sizes[:2] // A symbol would be lost on a larger square.
	}
	if b.scene.Preview {
		plan.Sizes = append([]image.Point{{2, 1}}, plan.Sizes...)
	} else {
		plan.ColLabel, plan.RowLabel = grid.ColumnName, rankName
	}
	return plan
}

func rankName(row int) string { return strconv.Itoa(8 - row) }

func (b *chessboard) wantsSprites() bool {
	return !b.scene.Preview && b.scene.Theme.Pieces != theme.Symbols
}

// MinWidth asks for squares two lines high if there is the height for them.
func (b *chessboard) MinWidth() int {
	if extent := b.plan().Extent(board.Squares()[1]); extent.Y <= b.scene.Height {
		return extent.X
	}
	return b.plan().Extent(board.Squares()[0]).X
}

// PreferredSize is the least space in which the pieces are sprites.
func (b *chessboard) PreferredSize() image.Point {
	if !b.wantsSprites() {
		return image.Point{}
	}
	return spriteSquare.Mul(8)
}

// BottomSeat is the side whose pieces start at the bottom.
func (b *chessboard) BottomSeat() game.Seat { return b.bottomSide }

// labelSquare names the rank on a square of the left edge, and the file on one of the bottom edge.
// It uses corners that no sprite reaches.
func (b *chessboard) labelSquare(c *canvas.Canvas, cell grid.Cell, area image.Rectangle) {
	style, whole := canvas.Style{FG: palettes(b.scene.Theme).marks}, b.geometry.Area()
	if area.Min.X == whole.Min.X {
		c.Text(area.Min.X, area.Min.Y, rankName(cell.Row), style)
	}
	if area.Max.Y == whole.Max.Y {
		c.Text(area.Max.X-1, area.Max.Y-1, grid.ColumnName(cell.Col), style)
	}
}
