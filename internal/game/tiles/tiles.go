// Package tiles is Speed Tiles, in which everyone races to build a crossword of their own letters.
package tiles

import (
	"strings"
	"time"

	"arcade/internal/game"
	"arcade/internal/game/tiles/crossword"
	"arcade/internal/game/tiles/words"
	"arcade/internal/refusal"
)

// A player starts with FirstCount tiles and draws one a round, up to LastCount.
const (
	FirstCount = 7
	LastCount  = 15
)

const roundLimit = 2 * time.Minute

// The deal option, and its values other than letters.
const (
	dealOption = "deal"
	ownDeal    = "own"
	sameDeal   = "same"
	fixedDeal  = "fixed" // shown in place of the letters
)

type rules struct {
	list *words.List
}

// New is Speed Tiles with a list of words.
func New(list *words.List) game.Game { return rules{list} }

var info = game.Info{
	ID:      "tiles",
	Title:   "Speed Tiles",
	Summary: "Race to build a crossword.",
	Rules: []string{
		"Everyone plays at once, on a private board. Arrange all your tiles in one connected crossword, " +
			"in which every run of two or more letters, across or down, is a word. Then call go.",
		"You start with 7 tiles. Each valid call gives everyone one more, " +
			"and you may rearrange as much as you like. The first valid crossword of all 15 wins.",
		"If nobody calls for two minutes, everyone draws a tile. At 15 tiles the game is then drawn.",
	},
	Moves:    movesHelp,
	Minutes:  5,
	MinSeats: 1,
	MaxSeats: 32,
	Options: []game.Option{{
		Name: dealOption, Label: "Deal", Type: game.Text,
		Help:    "own letters for each player, the same for all, or 15 letters that all get in order",
		Choices: []string{ownDeal, sameDeal}, Default: ownDeal, Competitive: sameDeal, Tidy: tidyDeal,
	}},
	QuickClock:   "5m",
	Random:       true,
	Simultaneous: true,
}

func (rules) Info() game.Info { return info }

func tidyDeal(typed string) (string, error) {
	letters := strings.Join(strings.Fields(words.Fold(typed)), "")
	if name := strings.ToLower(letters); !isFixed(name) {
		return name, nil
	}
	if len(letters) != LastCount || !words.OnTiles(letters) {
		return "", game.BadOption("deal must be own, same or exactly %d letters, not %s.", LastCount, refusal.Quote(typed))
	}
	return letters, nil
}

func (r rules) Start(seats int, o game.Options) (game.State, error) {
	s := state{list: r.list, deal: o.Text(dealOption), players: make([]*player, seats)}
	for seat := range s.players {
		s.players[seat] = &player{board: new(crossword.Board)}
	}
	return s, nil
}

// Reveal shows players their own moves, and of other players only that they called.
func (rules) Reveal(viewer, mover game.Seat, move game.Move) (game.Move, bool) {
	verb, _ := splitMove(move)
	switch {
	case verb == verbGo && viewer != mover:
		return verbGo, true
	case viewer == mover && mover != game.Chance:
		return move, true
	}
	return "", false
}

// PublicOptions hides the letters of a fixed deal.
func (rules) PublicOptions(o game.Options) game.Options {
	if isFixed(o.Text(dealOption)) {
		return o.With(dealOption, fixedDeal)
	}
	return o
}

func isFixed(deal string) bool { return deal != ownDeal && deal != sameDeal }
