package chess

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	lib "github.com/corentings/chess/v2"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

const (
	startingFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	maxCounter  = 9999 // above the longest game that the rules allow
)

var enPassantPattern = regexp.MustCompile(`^(-|[a-h][36])$`)

// tidyFEN gives a FEN's canonical spelling, which for the usual position is empty.
func tidyFEN(typed string) (string, error) {
	bare, err := extractFEN(typed)
	if err != nil {
		return "", err
	}
	position, err := readFEN(bare)
	if err != nil {
		return "", err
	}
	if err := checkPossible(position); err != nil {
		return "", err
	}
	if fen := position.String(); fen != startingFEN {
		return fen, nil
	}
	return "", nil
}

// readFEN parses a FEN and fills in any missing fields. It checks each field before the library sees it, because the
// library's errors name no cause and a byte above 127 makes it panic.
func readFEN(typed string) (*lib.Position, error) {
	fields := strings.Fields(strings.Trim(typed, `"'`))
	if len(fields) == 0 {
		fields = strings.Fields(startingFEN)
	}
	if err := checkRanks(fields[0]); err != nil {
		return nil, err
	}
	defaults := []string{"", "", "-", "-", "0", "1"}
	if len(fields) > len(defaults) {
		return nil, game.BadOption("A FEN has six fields. Remove what starts at %s.",
			refusal.Quote(fields[len(defaults)]))
	}
	fields = append(fields, defaults[len(fields):]...)

	turn, enPassant := strings.ToLower(fields[1]), strings.ToLower(fields[3])
	if turn != "w" && turn != "b" {
		return nil, game.BadOption("The FEN must say who is to move. Put w or b after the pieces.")
	}
	castling, err := tidyCastling(fields[2])
	if err != nil {
		return nil, err
	}
	if !enPassantPattern.MatchString(enPassant) {
		return nil, game.BadOption("The FEN's en passant field must be - or a square on rank 3 or 6, not %s.",
			refusal.Quote(fields[3]))
	}
	for _, counter := range fields[4:] {
		if n, err := strconv.Atoi(counter); err != nil || n < 0 || n > maxCounter {
			return nil, game.BadOption("The FEN's move counters must be from 0 to %d, not %s.",
				maxCounter, refusal.Quote(counter))
		}
	}
	moveNumber, _ := strconv.Atoi(fields[5])
	moveNumber = max(moveNumber, 1) // Many programs write 0.

	position := new(lib.Position)
	fen := strings.Join([]string{fields[0], turn, castling, enPassant, fields[4], strconv.Itoa(moveNumber)}, " ")
	return position, position.UnmarshalText([]byte(fen))
}

func checkRanks(placement string) error {
	ranks := strings.Split(placement, "/")
	if len(ranks) != 8 {
		return game.BadOption("A FEN starts with 8 ranks separated by /, but %s has %d.",
			refusal.Quote(placement), len(ranks))
	}
	for i, rank := range ranks {
		squares := 0
		for _, letter := range rank {
			switch {
			case letter >= '1' && letter <= '8':
				squares += int(letter - '0')
			case strings.ContainsRune("KQRBNPkqrbnp", letter):
				squares++
			default:
				return game.BadOption(
					"%s on rank %d of the FEN is no piece. Use KQRBNP for White and kqrbnp for Black.",
					refusal.Quote(string(letter)), 8-i)
			}
		}
		if squares != 8 {
			return game.BadOption("Rank %d of the FEN has %d squares. It needs 8.", 8-i, squares)
		}
	}
	return nil
}

// rookFiles turns castling rights as Shredder-FEN has them, by the files of the rooks, into the usual ones.
var rookFiles = strings.NewReplacer("H", "K", "A", "Q", "h", "k", "a", "q")

func tidyCastling(typed string) (string, error) {
	rights := strings.Map(func(right rune) rune {
		if strings.ContainsRune(rookFiles.Replace(typed), right) {
			return right
		}
		return -1
	}, "KQkq")
	switch {
	case typed == "-":
		return typed, nil
	case len(rights) == len(typed):
		return rights, nil
	default:
		return "", game.BadOption("The FEN's castling field must be - or some of KQkq, not %s.", refusal.Quote(typed))
	}
}

const kingFile = 4

// checkPossible refuses a position that plainly can't arise in a game. The library accepts any.
func checkPossible(position *lib.Position) error {
	board := boardOf(position)
	if err := cmp.Or(checkPieceCounts(&board, White), checkPieceCounts(&board, Black)); err != nil {
		return err
	}
	turn := seatOf(position.Turn())
	return cmp.Or(
		checkChecks(&board, turn),
		checkCastlingRights(&board, position.CastleRights()),
		checkEnPassant(&board, turn, position.EnPassantSquare()),
	)
}

func impossible(format string, args ...any) error {
	return game.BadOption("That position is impossible: %s. Correct the FEN.", fmt.Sprintf(format, args...))
}

func checkPieceCounts(board *Board, side game.Seat) error {
	count := func(kind Kind) int { return len(board.Find(kind.Of(side))) }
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

func checkEnPassant(board *Board, turn game.Seat, passed lib.Square) error {
	if passed == lib.NoSquare {
		return nil
	}
	square, pawn := Square(passed), Pawn.Of(opponent(turn))
	step := At(0, forward(pawn))
	if distance(square.Rank(), homeRank(opponent(turn))) != 2 ||
		board[square+step] != pawn || board[square] != 0 || board[square-step] != 0 {
		return impossible("no pawn of %s's has just passed the en passant square %s", SideName(opponent(turn)), square)
	}
	return nil
}
