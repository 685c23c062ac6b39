package chess

import (
	"fmt"
	"regexp"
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

// setup is what a FEN says. It is checked without the library, which would take seconds over a file of puzzles.
type setup struct {
	board                     Board
	turn, castling, enPassant string // as a FEN spells them
	halfMoves, moveNumber     int
}

// String is the canonical FEN.
func (s *setup) String() string {
	ranks := make([]byte, 0, len(s.board)+8)
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			switch piece := s.board[At(file, rank)]; {
			case piece != 0:
				ranks = append(ranks, byte(piece))
			case file > 0 && s.board[At(file-1, rank)] == 0:
				ranks[len(ranks)-1]++ // The run of empty squares is one longer.
			default:
				ranks = append(ranks, '1')
			}
		}
		ranks = append(ranks, '/')
	}
	return fmt.Sprintf("%s %s %s %s %d %d",
		ranks[:len(ranks)-1], s.turn, s.castling, s.enPassant, s.halfMoves, s.moveNumber)
}

// tidyFEN gives a FEN's canonical spelling, which for the usual position is empty.
func tidyFEN(typed string) (string, error) {
	s, err := parseFEN(typed)
	if err != nil {
		s, err = parsePastedFEN(typed)
	}
	if err != nil {
		return "", err
	}
	if err := checkPossible(s); err != nil {
		return "", err
	}
	if fen := s.String(); fen != startingFEN {
		return fen, nil
	}
	return "", nil
}

func parsePastedFEN(typed string) (*setup, error) {
	bare, err := extractFEN(typed)
	if err != nil {
		return nil, err
	}
	return parseFEN(bare)
}

// readFEN gives the library only a canonical FEN, because its errors name no cause and a byte above 127 makes it panic.
func readFEN(typed string) (*lib.Position, error) {
	s, err := parseFEN(typed)
	if err != nil {
		return nil, err
	}
	position := new(lib.Position)
	return position, position.UnmarshalText([]byte(s.String()))
}

// parseFEN checks the form of each field, and fills in any that are missing.
func parseFEN(typed string) (*setup, error) {
	fields := strings.Fields(strings.Trim(typed, `"'`))
	if len(fields) == 0 {
		fields = strings.Fields(startingFEN)
	}
	board, err := parseRanks(fields[0])
	if err != nil {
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
	s := &setup{board: board, turn: turn, castling: castling, enPassant: enPassant}
	s.halfMoves, _ = strconv.Atoi(fields[4])
	s.moveNumber, _ = strconv.Atoi(fields[5])
	s.moveNumber = max(s.moveNumber, 1) // Many programs write 0.
	return s, nil
}

func parseRanks(placement string) (board Board, err error) {
	ranks := strings.Split(placement, "/")
	if len(ranks) != 8 {
		return board, game.BadOption("A FEN starts with 8 ranks separated by /, but %s has %d.",
			refusal.Quote(placement), len(ranks))
	}
	for i, rank := range ranks {
		squares := 0
		for _, letter := range rank {
			switch {
			case letter >= '1' && letter <= '8':
				squares += int(letter - '0')
			case strings.ContainsRune("KQRBNPkqrbnp", letter):
				board[At(min(squares, 7), 7-i)] = Piece(letter) // A rank that is too long is refused below.
				squares++
			default:
				return board, game.BadOption(
					"%s on rank %d of the FEN is no piece. Use KQRBNP for White and kqrbnp for Black.",
					refusal.Quote(string(letter)), 8-i)
			}
		}
		if squares != 8 {
			return board, game.BadOption("Rank %d of the FEN has %d squares. It needs 8.", 8-i, squares)
		}
	}
	return board, nil
}

// rookFiles turns castling rights as Shredder-FEN has them, by the files of the rooks, into the usual ones.
var rookFiles = strings.NewReplacer("H", "K", "A", "Q", "h", "k", "a", "q")

func tidyCastling(typed string) (string, error) {
	usual := rookFiles.Replace(typed)
	rights := strings.Map(func(right rune) rune {
		if strings.ContainsRune(usual, right) {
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
