package tiles

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade/internal/game"
	"arcade/internal/game/tiles/crossword"
	"arcade/internal/game/tiles/words"
)

type state struct {
	list     *words.List
	deal     string    // the value of the deal option
	count    int       // how many tiles each player has drawn; 0 before the deal
	players  []*player // shared between states, so a move copies only the mover
	caption  game.Caption
	outcome  *game.Outcome
	revealed bool
}

type player struct {
	tiles   string // all that were dealt, in the order of drawing
	board   *crossword.Board
	placed  int
	calls   int
	retired bool
}

func (s state) ToAct() []game.Seat {
	if s.outcome != nil {
		return nil
	}
	if s.count == 0 {
		return []game.Seat{game.Chance}
	}
	seats := make([]game.Seat, 0, len(s.players))
	for seat, p := range s.players {
		if !p.retired {
			seats = append(seats, game.Seat(seat))
		}
	}
	return seats
}

// Apply never consults the word list, so a new list can't break an old game.
func (s state) Apply(seat game.Seat, move game.Move) game.State {
	s.players, s.caption = slices.Clone(s.players), game.Caption{}
	verb, rest := splitMove(move)
	switch verb {
	case verbDeal:
		return s.applyDeal(strings.Fields(rest))
	case verbLapse:
		return s.applyLapse()
	}
	mover := *s.players[seat]
	s.players[seat] = &mover
	mover.board = boardAfter(mover.board, move)
	mover.placed = len(mover.board.Letters())
	if verb == verbGo {
		mover.calls++
		return s.applyGo(seat)
	}
	return s
}

// applyDeal gives out the tiles. There is either a set for each seat, or one set that all seats get.
func (s state) applyDeal(sets []string) state {
	for seat, p := range s.players {
		holder := *p
		holder.tiles = sets[seat%len(sets)]
		s.players[seat] = &holder
	}
	s.count = FirstCount
	s.caption = game.Caption{By: game.Chance, Short: "deal", Words: fmt.Sprintf("Everyone draws %d tiles", FirstCount)}
	return s
}

// applyGo ends the round, or the game, after a seat's valid call of go.
func (s state) applyGo(seat game.Seat) state {
	s.caption = game.Caption{By: seat, Short: fmt.Sprintf("go at %d", s.count)}
	if s.count == LastCount {
		s.caption.Words = fmt.Sprintf("calls go with all %d tiles", LastCount)
		return s.withOutcome(game.Win(seat, game.Finish))
	}
	s.caption.Words = fmt.Sprintf("calls go with %d tiles, so everyone draws", s.count)
	s.count++
	return s
}

// applyLapse ends a round in which nobody called go in time.
func (s state) applyLapse() state {
	s.caption = game.Caption{
		By:    game.Chance,
		Short: fmt.Sprintf("no call at %d", s.count),
		Words: "Nobody called for two minutes",
	}
	if s.count == LastCount {
		return s.withOutcome(game.Draw(game.Timeout))
	}
	s.caption.Words += ", so everyone draws a tile"
	s.count++
	return s
}

func (s state) withOutcome(outcome game.Outcome) state {
	s.outcome, s.revealed = &outcome, true
	return s
}

func (s state) rack(seat game.Seat) string { return s.players[seat].tiles[:s.count] }

func (s state) Caption() game.Caption { return s.caption }

func (s state) Outcome() (game.Outcome, bool) {
	if s.outcome == nil {
		return game.Outcome{}, false
	}
	return *s.outcome, true
}

func (s state) Round() (int, time.Duration) { return max(0, s.count-FirstCount+1), roundLimit }

func (state) Lapse() game.Move { return verbLapse }

func (s state) Retire(seat game.Seat) game.State {
	leaver := *s.players[seat]
	leaver.retired = true
	s.players, s.caption = slices.Clone(s.players), game.Caption{}
	s.players[seat] = &leaver
	return s
}

func (s state) Revealed() game.State {
	s.revealed = true
	return s
}
