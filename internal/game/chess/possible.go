package chess

import (
	"cmp"
	"fmt"
	"slices"

	lib "github.com/corentings/chess/v2"

	"arcade/internal/game"
)

// checkPossible refuses a position that plainly can't arise in a game. The library accepts any.
func checkPossible(s *setup) error {
	board, turn := &s.board, White
	if s.turn == "b" {
		turn = Black
	}
	if err := cmp.Or(checkPieceCounts(board, White), checkPieceCounts(board, Black)); err != nil {
		return err
	}
	return cmp.Or(
		checkChecks(board, turn),
		checkCastlingRights(board, lib.CastleRights(s.castling)),
		checkEnPassant(board, turn, s.enPassant),
	)
}

func impossible(format string, args ...any) error {
	return game.BadOption("That position is impossible: %s. Correct the FEN.", fmt.Sprintf(format, args...))
}

func checkPieceCounts(board *Board, side game.Seat) error {
	var counts [256]int
	for _, piece := range board {
		counts[piece]++
	}
	count := func(kind Kind) int { return counts[kind.Of(side)] }
	if kings := count(King); kings != 1 {
		return impossible("%s has %d kings", SideName(side), kings)
	}
	for _, pawn := range board.Find(Pawn.Of(side)) {
		if pawn.Rank() == 0 || pawn.Rank() == 7 {
			return impossible("a pawn can't stand on %s", pawn)
		}
	}
	if pawns := count(Pawn); pawns > 8 {
		return impossible("%s has %d pawns", SideName(side), pawns)
	}
	promoted := max(count(Queen)-1, 0) + max(count(Rook)-2, 0) + max(count(Bishop)-2, 0) + max(count(Knight)-2, 0)
	if count(Pawn)+promoted > 8 {
		return impossible("%s has more pieces than promotions could give", SideName(side))
	}
	return nil
}

func checkChecks(board *Board, turn game.Seat) error {
	if waiting := opponent(turn); len(board.checkers(waiting)) > 0 {
		return impossible("%s is in check, but it is %s's turn", SideName(waiting), SideName(turn))
	}
	checkers := board.checkers(turn)
	if len(checkers) < 2 {
		return nil
	}
	// In a double check, one checker is a sliding piece that the other uncovered by moving. So one of them must slide,
	// and they can't both be in line with the king.
	king, a, b := board.Find(King.Of(turn))[0], checkers[0], checkers[1]
	slides := func(square Square) bool { return slices.Contains([]Kind{Queen, Rook, Bishop}, board[square].Kind()) }
	inLine := (a.File()-king.File())*(b.Rank()-king.Rank()) == (a.Rank()-king.Rank())*(b.File()-king.File())
	if len(checkers) > 2 || inLine || !slices.ContainsFunc(checkers, slides) {
		return impossible("no move could have given all those checks to %s", SideName(turn))
	}
	return nil
}

func checkCastlingRights(board *Board, rights lib.CastleRights) error {
	for _, side := range []game.Seat{White, Black} {
		for _, castling := range []Move{castlingMove(side, true), castlingMove(side, false)} {
			rook := castlingRook(castling)
			inPlace := board[castling.From] == King.Of(side) && board[rook] == Rook.Of(side)
			if hasRight(rights, side, castling) && !inPlace {
				return impossible("to castle %s, %s needs the king on %s and a rook on %s",
					wingName(castling), SideName(side), castling.From, rook)
			}
		}
	}
	return nil
}

func checkEnPassant(board *Board, turn game.Seat, passed string) error {
	if passed == "-" {
		return nil
	}
	square, pawn := SquareNamed(passed), Pawn.Of(opponent(turn))
	step := At(0, forward(pawn))
	if distance(square.Rank(), homeRank(opponent(turn))) != 2 ||
		board[square+step] != pawn || board[square] != 0 || board[square-step] != 0 {
		return impossible("no pawn of %s's has just passed the en passant square %s", SideName(opponent(turn)), square)
	}
	return nil
}
