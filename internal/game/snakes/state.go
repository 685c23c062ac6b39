package snakes

import (
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

const (
	maxSeats = 4
	swapVerb = "dice"
)

type state struct {
	board     *board // nil until Chance has laid out a random one
	die       die
	fair      bool // only a fair die has been in use
	turns     game.Rotation
	positions [maxSeats]int
	rolling   bool // a player has moved Roll, and Chance has yet to give the face
	trip      *Trip
	caption   game.Caption
}

func (s state) ToAct() []game.Seat {
	if _, over := s.Outcome(); over {
		return nil
	}
	if s.board == nil || s.rolling {
		return []game.Seat{game.Chance}
	}
	return []game.Seat{s.turns.Turn()}
}

func (s state) Check(seat game.Seat, typed string) (game.Move, error) {
	if seat == game.Host {
		spec, _ := cutSwap(typed)
		d, err := parseDie(spec)
		if err != nil {
			return "", game.Unreadable("%s", err)
		}
		return Swap(d.String()), nil
	}
	if !strings.EqualFold(strings.TrimSpace(typed), string(Roll)) {
		return "", game.Unreadable("%s is not a move. Type roll.", refusal.Quote(typed))
	}
	return Roll, nil
}

func (s state) Apply(seat game.Seat, move game.Move) game.State {
	switch {
	case seat == game.Host:
		spec, _ := cutSwap(string(move))
		s.die, _ = parseDie(spec)
		s.fair = s.fair && s.die.String() == FairDie
		s.caption = game.Caption{By: game.Chance, Short: string(move), Words: "The host swaps in " + s.die.describe()}
	case seat != game.Chance:
		s.rolling, s.caption = true, game.Caption{}
	case s.board == nil:
		s.board, _ = parseBoard(string(move))
	default:
		return s.applyRoll(move)
	}
	return s
}

func (state) Legal(game.Seat) []game.Move { return []game.Move{Roll} }

func (s state) Caption() game.Caption { return s.caption }

func (s state) Outcome() (game.Outcome, bool) {
	if winner := slices.Index(s.positions[:], Goal); winner >= 0 {
		return game.Win(game.Seat(winner), game.Finish), true
	}
	return game.Outcome{}, false
}

// Retire leaves the seat's token where it is.
func (s state) Retire(seat game.Seat) game.State {
	s.rolling = s.rolling && s.turns.Turn() != seat
	s.turns, s.caption = s.turns.Retire(seat), game.Caption{}
	return s
}

func (state) ForHost(typed string) bool {
	_, ok := cutSwap(typed)
	return ok
}

func (s state) Fair() bool { return s.fair }

// Swap is the host's move that changes the die to one spelled as in the dice option.
func Swap(spec string) game.Move { return game.Move(swapVerb + " " + spec) }

// cutSwap returns the die that typed text names after "dice" or "dice=". It reports false for any other text.
func cutSwap(typed string) (spec string, ok bool) {
	words := strings.Fields(strings.Replace(typed, "=", " ", 1))
	if len(words) == 0 || !strings.EqualFold(words[0], swapVerb) {
		return "", false
	}
	return strings.Join(words[1:], " "), true
}
