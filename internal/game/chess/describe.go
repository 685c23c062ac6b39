package chess

import (
	"fmt"
	"regexp"
	"strings"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

var squareName = regexp.MustCompile(`^[a-h][1-8]$`)

// Lines gives a diagram of the board, and then the position in words.
func (v View) Lines(names game.Names) []string {
	var lines []string
	for rank := 7; rank >= 0; rank-- {
		line := []byte{'1' + byte(rank), ' '}
		for _, piece := range v.Board[At(0, rank) : At(7, rank)+1] {
			line = append(line, ' ', max(byte(piece), '.'))
		}
		lines = append(lines, string(line))
	}
	lines = append(lines, "   a b c d e f g h")
	return append(lines, v.Spoken(names)...)
}

// Spoken lists the pieces, and says whether there is a check or a draw to claim.
func (v View) Spoken(names game.Names) []string {
	lines := v.Pieces(names)
	if v.Check {
		lines = append(lines, playerOf(v.Turn, names)+" is in check.")
	}
	switch v.Claim {
	case game.Repetition:
		lines = append(lines, "This position has stood three times. Either player may claim a draw.")
	case game.FiftyMoves:
		lines = append(lines, "Fifty moves have passed with no capture or pawn move. Either player may claim a draw.")
	}
	return lines
}

// Pieces has a line for each side.
func (v View) Pieces(names game.Names) []string {
	return []string{v.describePieces(White, names), v.describePieces(Black, names)}
}

// At names the piece on a square.
func (v View) At(place string, names game.Names) (string, error) {
	name := strings.ToLower(strings.Join(strings.Fields(place), ""))
	if !squareName.MatchString(name) {
		return "", game.Unreadable("%s is not a square. Type one from a1 to h8.", refusal.Quote(place))
	}
	piece := v.Board[SquareNamed(name)]
	if piece == 0 {
		return name + " is empty.", nil
	}
	side := White
	if piece.Is(Black) {
		side = Black
	}
	owner := "a"
	if playerOf(side, names) != SideName(side) {
		owner = names[side] + "'s"
	}
	return fmt.Sprintf("%s has %s %s %s.", name, owner, strings.ToLower(SideName(side)), piece.Kind().Name()), nil
}

func (v View) describePieces(side game.Seat, names game.Names) string {
	var groups []string
	for _, kind := range []Kind{King, Queen, Rook, Bishop, Knight, Pawn} {
		squares := v.Board.Find(kind.Of(side))
		if len(squares) == 0 {
			continue
		}
		group := []string{kind.Name()}
		if len(squares) > 1 {
			group[0] += "s"
		}
		for _, square := range squares {
			group = append(group, square.String())
		}
		groups = append(groups, strings.Join(group, " "))
	}
	return playerOf(side, names) + ": " + strings.Join(groups, ", ") + "."
}

// playerOf names a side with its player, as in "ada as White". In hot seat the name is the side already.
func playerOf(side game.Seat, names game.Names) string {
	if names == nil || names[side] == SideName(side) {
		return SideName(side)
	}
	return names[side] + " as " + SideName(side)
}
