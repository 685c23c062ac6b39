package chess

import (
	"regexp"
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/internal/game/movetext"
	"arcade/internal/refusal"
)

// nullMove passes the turn in an analysis. It is kept among the moves, to be refused there.
const nullMove = "--"

var (
	// standardVariants are the values that sites give the Variant tag for ordinary chess.
	standardVariants = []string{"", "standard", "from position", "normal", "chess"}
	// aside matches a word that books put between moves: a move number with no dot, a novelty's N, or half of "e. p.".
	aside = regexp.MustCompile(`^(?:[1-9]\d*|T?N|e|p|dis|dbl)$`)
	// commaBetweenMoves leaves a space behind. A comma is no part of a chess move, as it is of "2,2" in other games.
	commaBetweenMoves = strings.NewReplacer(",", " ")
)

// Import reads the main line of a game in PGN, with the position from which it starts.
func (rules) Import(typed string) (game.Opening, error) {
	text, err := movetext.Read(commaBetweenMoves.Replace(typed))
	if err != nil {
		return game.Opening{}, err
	}
	if variant := text.Tag("Variant"); !slices.Contains(standardVariants, strings.ToLower(variant)) {
		return game.Opening{}, game.BadOption("That game is of the variant %s. The arcade plays only standard chess.",
			refusal.Quote(variant))
	}
	var opening game.Opening
	if fen := text.Tag("FEN"); fen != "" {
		opening.Settings = []game.Setting{{Name: "fen", Value: fen}}
	}
	for _, word := range text.Words {
		if word == nullMove || !aside.MatchString(word) && stripAnnotations(word) != "" {
			opening.Moves = append(opening.Moves, word)
		}
	}
	return opening, nil
}
