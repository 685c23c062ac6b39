package tictactoe

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

const (
	defaultSymbols = "X,O,A,H,S,T,V,Z"

	maxSymbolRunes  = 10 // the longest emoji
	maxSymbolMarks  = 3  // more accents than this spill into the next row
	zeroWidthJoiner = '\u200d'
	blankBraille    = '\u2800'
)

// Symbols lists each seat's symbol. If the options hold too few it returns a short list, and Start refuses them.
func (preset) Symbols(seats int, o game.Options) []string {
	symbols := strings.Split(o.Text("symbols"), ",")
	return symbols[:min(seats, len(symbols))]
}

func (preset) WithSymbols(o game.Options, symbols []string) (game.Options, error) {
	value, err := joinSymbols(symbols)
	if err != nil {
		return nil, err
	}
	return o.With("symbols", value), nil
}

func (p preset) SymbolName(o game.Options, symbol string) string {
	return symbolName(symbol, p.hasStones(o))
}

// hasStones reports whether X and O are the black and the white stone, as on a flat Gomoku board.
func (p preset) hasStones(o game.Options) bool { return p.stones && o.Number("dims") == 2 }

func symbolName(symbol string, stones bool) string {
	switch {
	case stones && symbol == "X":
		return "Black"
	case stones && symbol == "O":
		return "White"
	}
	return symbol
}

func tidySymbols(typed string) (string, error) { return joinSymbols(strings.Split(typed, ",")) }

// joinSymbols checks symbols and spells them as the option's value.
func joinSymbols(typed []string) (string, error) {
	if len(typed) > maxSeats {
		return "", game.BadOption("There are %d symbols. Give at most %d, one for each seat.", len(typed), maxSeats)
	}
	var symbols, appearances []string
	for _, symbol := range typed {
		symbol = norm.NFC.String(strings.TrimSpace(symbol))
		switch {
		case !visibleCharacter(symbol):
			return "", game.BadOption("%s can't be a symbol. Choose one visible character, such as X.", refusal.Quote(symbol))
		case slices.Contains([]string{".", "·", ","}, appearance(symbol)):
			return "", game.BadOption("A dot or a comma can't be a symbol. Choose another character, such as X.")
		case slices.Contains(appearances, appearance(symbol)):
			return "", game.BadOption("The symbol %s is taken. Each player needs a different one.", symbol)
		}
		symbols = append(symbols, symbol)
		appearances = append(appearances, appearance(symbol))
	}
	return strings.Join(symbols, ","), nil
}

// visibleCharacter reports whether text is a single visible character that fits in one cell of a board and has no other
// effect on a terminal.
func visibleCharacter(text string) bool {
	runes := []rune(text)
	if len(runes) > maxSymbolRunes || uniseg.GraphemeClusterCount(text) != 1 || uniseg.StringWidth(text) > 2 {
		return false
	}
	marks := 0
	for i, r := range runes {
		switch {
		case i > 0 && unicode.IsMark(r):
			marks++
		case r == zeroWidthJoiner && i > 0 && i < len(runes)-1:
		case !isVisible(r):
			return false
		}
	}
	// A symbol that fused with its neighbour, as half of a flag does, would shift the row.
	return marks <= maxSymbolMarks && uniseg.GraphemeClusterCount(text+text) == 2
}

func isVisible(r rune) bool {
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) &&
		!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) && r != blankBraille && r != utf8.RuneError
}

// appearance normalises a symbol for comparison. It is equal for symbols that differ only in case, width or invisible
// marks.
func appearance(symbol string) string {
	return strings.Map(func(r rune) rune {
		if r == zeroWidthJoiner || unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, cases.Fold().String(norm.NFKC.String(symbol)))
}
