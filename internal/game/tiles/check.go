package tiles

import (
	"strings"

	"arcade/internal/game"
	"arcade/internal/game/grid"
	"arcade/internal/game/tiles/crossword"
	"arcade/internal/game/tiles/words"
	"arcade/internal/refusal"
)

func (s state) Check(seat game.Seat, typed string) (game.Move, error) {
	before := s.players[seat].board
	move, err := parseMove(typed, before)
	if err != nil {
		return "", err
	}
	after := boardAfter(before, move)
	if verb, _ := splitMove(move); verb == verbGo {
		if fault := findFault(s.rack(seat), after, s.list); fault != nil {
			return "", fault.refusal
		}
	} else if extra := surplus(s.rack(seat), after); len(extra) > 0 {
		return "", game.Illegal("%s", missingLetterMessage(s.rack(seat), after.At(extra[0])))
	}
	return move, nil
}

// parseMove turns typed text into a canonical move, and checks that it fits the board. It doesn't check the rack or the
// words.
func parseMove(typed string, b *crossword.Board) (game.Move, error) {
	if fields := strings.Fields(words.Fold(typed)); len(fields) > 0 {
		switch verb, args := strings.ToLower(fields[0]), fields[1:]; {
		case len(args) == 0 && (verb == verbClear || verb == verbGo):
			return game.Move(verb), nil
		case verb == verbPlace:
			return parsePlace(args)
		case verb == verbRemove:
			return parseRemove(args, b)
		case verb == verbShift:
			return parseShift(args, b)
		case verb == verbGo || verb == verbLay:
			return parseRows(verb, args)
		}
	}
	return "", game.Unreadable("%s is not a move. Type %s.", refusal.Quote(typed), movesHelp)
}

func parsePlace(args []string) (game.Move, error) {
	const usage = "Give a cell and one letter, like place c4 T."
	last := len(args) - 1
	if last < 1 || len(args[last]) != 1 || !words.OnTiles(args[last]) {
		return "", game.Unreadable(usage)
	}
	c, err := parseCell(args[:last], usage)
	if err != nil {
		return "", err
	}
	return Place(c, args[last][0]), nil
}

func parseRemove(args []string, b *crossword.Board) (game.Move, error) {
	c, err := parseCell(args, "Give a cell, like remove c4.")
	if err != nil {
		return "", err
	}
	if b.At(c) == 0 {
		return "", game.Illegal("There is no tile on %s. Choose a cell that has one.", c)
	}
	return Remove(c), nil
}

func parseCell(args []string, usage string) (grid.Cell, error) {
	name := strings.ToLower(strings.Join(args, " "))
	c, ok := grid.ParseCell(name)
	if !ok {
		return c, game.Unreadable("%s", usage)
	}
	if !c.Within(crossword.Size, crossword.Size) {
		return c, game.Illegal("%s is off the board. Choose from a1 to o15.", refusal.Quote(name))
	}
	return c, nil
}

func parseShift(args []string, b *crossword.Board) (game.Move, error) {
	direction := strings.ToLower(strings.Join(args, " "))
	by, ok := shiftOffsets[direction]
	if !ok {
		return "", game.Unreadable("Say which way: shift left, right, up or down.")
	}
	if _, fits := b.Shifted(by.Col, by.Row); !fits {
		return "", game.Illegal("Your crossword is at the edge of the board. Shift it another way.")
	}
	return Shift(direction), nil
}

func parseRows(verb string, args []string) (game.Move, error) {
	rows := strings.Join(args, "")
	letters := strings.NewReplacer("/", "", ".", "").Replace(rows)
	// Refuse spaces without a slash, because it is unclear whether they are meant to separate rows.
	if letters == "" || !words.OnTiles(letters) || len(args) > 1 && !strings.Contains(rows, "/") {
		return "", game.Unreadable("Write rows with / between them and . for an empty cell, like %s CAT/..O/..P.",
			verb)
	}
	b, fits := crossword.Parse(rows)
	if !fits {
		return "", game.Illegal("Those rows go off the board. Keep to %d rows of %[1]d cells.", crossword.Size)
	}
	return joinMove(verb, b.String()), nil
}
