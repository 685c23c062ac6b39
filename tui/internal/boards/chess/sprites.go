package chess

import (
	"strings"

	"arcade/internal/game/chess"
)

// sprites has one sheet for each size of square, from 7×3 up. An = stands for the band across a piece.
var sprites = [...]sheet{
	parseSheet(
		"  ▄▇▄  | ▖ ▄ ▗ | ▗▖▄▗▖ |  ▗╱▖  |  ▃▅▆▖ |   ▃   ",
		" ▆▅=▅▆ | ▝▙=▟▘ |  ▜=▛  |  ▜=▛  | ▀▀▟=▌ |  ▝=▘  ",
		" ▝▀▀▀▘ | ▝▀▀▀▘ | ▝▀▀▀▘ | ▝▀▀▀▘ | ▝▀▀▀▀ |  ▀▀▀  ",
	),
	parseSheet(
		"   ▄▇▄   | ▗  ▅  ▖ |  ▃ ▃ ▃  |   ▗▆▖   |   ▂▃▆▂  |    ▃    ",
		" ▗▇▅█▅▇▖ | ▝▙▟█▙▟▘ |  ▜███▛  |  ▐█╱█▌  | ▗▟•███▌ |   ▝█▘   ",
		"  ▜===▛  |  ▝===▘  |  ▐===▌  |   ▜=▛   | ▝▀▗===▌ |   ▟=▙   ",
		" ▝▀▀▀▀▀▘ | ▝▀▀▀▀▀▘ | ▝▀▀▀▀▀▘ |  ▀▀▀▀▀  |  ▀▀▀▀▀▀ |  ▝▀▀▀▘  ",
	),
	parseSheet(
		"    ▄▇▄    |   ▗ ▄ ▖   |  ▄▖▗▄▖▗▄  |     ▄     |    ▁▂▅▁   |           ",
		"  ▄▅▃█▃▅▄  | ▝▙▐▌█▐▌▟▘ |  ▜█████▛  |   ▗██▘▖   |  ▗▟•███▙  |    ▄▆▄    ",
		" ▝███████▘ |  ▜█████▛  |   ▐███▌   |   ██▙▟█   | ▐██▀▜███▌ |    ▀█▀    ",
		"  ▝▜===▛▘  |   ▜===▛   |   ▟===▙   |   ▝===▘   |   ▗▟====▌ |    ▟=▙    ",
		"  ▀▀▀▀▀▀▀  |  ▀▀▀▀▀▀▀  |  ▀▀▀▀▀▀▀  |  ▀▀▀▀▀▀▀  |  ▝▀▀▀▀▀▀▀ |   ▀▀▀▀▀   ",
	),
}

// outlines draws the pieces in ASCII themes and without colour. A # stands for the inside of a piece, and a ? for its
// letter.
var outlines = parseSheet(
	` _+_ |\\^//|[_=_]|  o  | _/) |  _  `,
	`(#?#)| )?( | [?] | (?) |<_?#)| (?) `,
	`/###\|/###\|/###\|/###\| /##\| /#\ `,
)

// sheet holds each kind's rows, in kindOrder.
type sheet [len(kindOrder)][][]rune

// parseSheet splits rows that hold six drawings side by side, with a | between them.
func parseSheet(rows ...string) sheet {
	var s sheet
	for _, row := range rows {
		for kind, part := range strings.Split(row, "|") {
			s[kind] = append(s[kind], []rune(part))
		}
	}
	return s
}

func (s *sheet) of(piece chess.Piece) [][]rune {
	return s[strings.IndexByte(kindOrder, byte(piece.Kind()))]
}
