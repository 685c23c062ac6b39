package table

import (
	"slices"
	"strings"

	"arcade/internal/game"
)

// assignSymbols gives each seat the symbol that the options list for it, and the host the one that they chose.
func (s *Setup) assignSymbols(g game.Game, chosen string) error {
	symbolic, ok := g.(game.Symbolic)
	if !ok {
		return nil
	}
	standard, err := game.Resolve(g.Info().Options, nil)
	if err != nil {
		return err
	}
	listed := symbolic.Symbols(len(s.Seats), s.Options)
	custom := !slices.Equal(listed, symbolic.Symbols(len(s.Seats), standard))
	for i := range s.Seats {
		s.Seats[i].Symbol, s.Seats[i].Chosen = listed[i], custom
	}
	if chosen == "" {
		return nil
	}
	mine := slices.IndexFunc(s.Seats, func(o Occupant) bool { return o.HeldBy(s.Host.ID) })
	if mine < 0 {
		return game.BadOption("symbol is for your own seat. Add me to seats.")
	}
	s.Options, err = chooseSymbol(symbolic, s.Options, s.Seats, mine, chosen)
	return err
}

// checkSymbol refuses a symbol that no seat could have. An empty symbol means that none was chosen.
func checkSymbol(g game.Game, o game.Options, symbol string) error {
	if symbol == "" {
		return nil
	}
	symbolic, ok := g.(game.Symbolic)
	if !ok {
		return game.BadOption("%s has no symbols to choose. Leave out symbol.", g.Info().Title)
	}
	_, err := symbolic.WithSymbols(o, []string{symbol})
	return err
}

// chooseSymbol gives a seat a symbol. If another seat has it then the two swap, unless that seat is another person's.
func chooseSymbol(
	symbolic game.Symbolic, o game.Options, seats []Occupant, seat int, symbol string,
) (game.Options, error) {
	symbol = strings.TrimSpace(symbol)
	for i, other := range seats {
		if i == seat || !strings.EqualFold(other.Symbol, symbol) {
			continue
		}
		if other.IsPerson() && other.Player != seats[seat].Player {
			return nil, game.BadOption("%s plays %s. Choose another symbol.", other.Name, other.Symbol)
		}
		seats[i].Symbol = seats[seat].Symbol
	}
	seats[seat].Symbol, seats[seat].Chosen = symbol, true
	o, err := symbolic.WithSymbols(o, symbolsOf(seats))
	if err != nil {
		return nil, err
	}
	seats[seat].Symbol = symbolic.Symbols(len(seats), o)[seat]
	return o, nil
}

// reorderSymbols updates the symbols after the seats have changed order. They move with their players if anyone chose
// one. Otherwise they stay in order, so that X still goes first.
func reorderSymbols(g game.Game, o game.Options, seats []Occupant) (game.Options, error) {
	symbolic, ok := g.(game.Symbolic)
	if !ok {
		return o, nil
	}
	if slices.ContainsFunc(seats, func(o Occupant) bool { return o.Chosen }) {
		return symbolic.WithSymbols(o, symbolsOf(seats))
	}
	for i, symbol := range symbolic.Symbols(len(seats), o) {
		seats[i].Symbol = symbol
	}
	return o, nil
}

func symbolsOf(seats []Occupant) []string {
	symbols := make([]string, len(seats))
	for i, seat := range seats {
		symbols[i] = seat.Symbol
	}
	return symbols
}
