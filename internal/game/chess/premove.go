package chess

import "arcade/internal/game"

// Premoves lists the moves that a side might have after its opponent's next move. Any of the opponent's pieces may
// have gone by then, and any of its own but the king may have been captured, so only its own pieces block the way.
func (b *Board) Premoves(side game.Seat) []Move {
	var own Board
	for square, piece := range b {
		if piece.Is(side) {
			own[square] = piece
		}
	}
	var moves []Move
	for from := range Square(len(own)) {
		for to := range Square(len(own)) {
			if own[from] == 0 || from == to || own[to].Kind() == King || !own.reaches(from, to, side) {
				continue
			}
			if own[from].Kind() != Pawn || to.Rank() != homeRank(opponent(side)) {
				moves = append(moves, Move{From: from, To: to})
				continue
			}
			for _, kind := range []Kind{Queen, Rook, Bishop, Knight} {
				moves = append(moves, Move{From: from, To: to, Promotion: kind})
			}
		}
	}
	return moves
}

// reaches reports whether a side's piece could go to a square by a capture, a pawn's advance or castling.
func (b *Board) reaches(from, to Square, side game.Seat) bool {
	piece := b[from]
	switch {
	case b.attacks(from, to):
		return true
	case piece.Kind() == Pawn && from.File() == to.File():
		ranks := (to.Rank() - from.Rank()) * forward(piece)
		unmoved := from.Rank() == homeRank(side)+forward(piece)
		return (ranks == 1 || ranks == 2 && unmoved) && b[to] == 0 && b.clearBetween(from, to)
	case piece.Kind() == King && from == At(kingFile, homeRank(side)) && (to == from-2 || to == from+2):
		corner := castlingRook(Move{From: from, To: to})
		return b[corner].Kind() == Rook && b.clearBetween(from, corner)
	}
	return false
}
