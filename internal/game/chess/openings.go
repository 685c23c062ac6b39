package chess

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/corentings/chess/v2/opening"

	"arcade/internal/game"
)

// bookPlies is how far into a game openings are looked for. No named line is longer.
const bookPlies = 40

// OpeningOf names the last position of a game that is in lichess's list of openings, whatever moves led there.
func (rules) OpeningOf(course game.Course) (named game.NamedOpening, found bool) {
	if len(course.Moves) == 0 {
		return named, false
	}
	book, first := openingBook(), course.Positions[0].(*state)
	position := bookPosition{first.board, first.turn}
	for _, move := range course.Moves[:min(len(course.Moves), bookPlies)] {
		position.play(string(move))
		if later, ok := book[position]; ok {
			named, found = later, true
		}
	}
	return named, found
}

// openingBook indexes the library's openings by position, because its own search goes by the order of the moves.
// That takes a tenth of a second, so it waits until it is needed.
var openingBook = sync.OnceValue(func() map[bookPosition]game.NamedOpening {
	lines := opening.NewBookECO().Possible(nil)
	// The library lists them in a random order, and where two lines meet every node must choose the same name.
	slices.SortFunc(lines, func(a, b *opening.Opening) int { return cmp.Compare(a.PGN(), b.PGN()) })
	usual, _ := start(nil) // Only a FEN can be refused.
	book := make(map[bookPosition]game.NamedOpening, len(lines))
	for _, line := range lines {
		position := bookPosition{usual.board, usual.turn}
		for move := range strings.FieldsSeq(line.PGN()) { // Despite its name, this is in UCI.
			position.play(move)
		}
		// The names are copied, or each would keep its whole row of the library's list in memory.
		book[position] = game.NamedOpening{ECO: strings.Clone(line.Code()), Name: strings.Clone(line.Title())}
	}
	return book
})

// bookPosition is as much of a position as it takes to name it. Moves are played on it without generating any, so a
// game's opening can be looked up again for every move and viewer.
type bookPosition struct {
	board Board
	turn  game.Seat
}

// play makes a legal move, which is given in UCI.
func (p *bookPosition) play(uci string) {
	from, to := SquareNamed(uci), SquareNamed(uci[2:])
	piece := p.board[from]
	switch promotion := kindNamed(uci[4:]); {
	case promotion != 0:
		piece = promotion.Of(p.turn)
	case piece.Kind() == Pawn && from.File() != to.File() && p.board[to] == 0:
		p.board[At(to.File(), from.Rank())] = 0
	case piece.Kind() == King && distance(from.File(), to.File()) == 2:
		rook := castlingRook(Move{From: from, To: to})
		p.board[rook], p.board[(from+to)/2] = 0, p.board[rook]
	}
	p.board[from], p.board[to] = 0, piece
	p.turn = opponent(p.turn)
}
