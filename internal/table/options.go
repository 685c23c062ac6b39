package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/clock"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

const (
	maxOpeningLength = 64 << 10 // room for every cell of the largest board
	defaultStrength  = 4
)

// OptionsFor declares every option of a new table: the game's own, then those that all tables have.
func OptionsFor(g game.Game) []game.Option {
	info := g.Info()
	options := slices.Concat(info.Options, []game.Option{
		{
			Name:    "seats",
			Label:   "Seats",
			Type:    game.Text,
			Default: "me,open",
			Help:    "Who plays: a list of me, open, @NAME, bot and " + botChoices(info) + ".",
			Choices: []string{"me,open", "me,bot", "me,me"},
		},
		{
			Name:    "order",
			Label:   "Order",
			Type:    game.Choice,
			Derive:  defaultOrder,
			Help:    "Shuffle the seats at the start, or play in the order listed.",
			Choices: []string{"random", "listed"},
		},
		{
			Name:    "clock",
			Label:   "Clock",
			Type:    game.Text,
			Default: "none",
			Tidy:    normalizeClock,
			Help:    "Minutes and seconds added a move, like 5+3; or a time a move, like 30s or 3d.",
			Choices: []string{"none", "1+0", "3+2", "5+3", "10+5", "15+10", "30s", "1m", "1d", "3d"},
		},
		{
			Name:    "private",
			Label:   "Private",
			Type:    game.Flag,
			Default: "false",
			Help:    "Unlisted, and entered only by its code.",
		},
		{
			Name:    "rated",
			Label:   "Rated",
			Type:    game.Flag,
			Default: "false",
			Help:    "Standard rules between accounts, with no bots, hints or take-backs.",
		},
	})
	if _, ok := g.(game.Symbolic); ok {
		options = append(options, game.Option{
			Name:  "symbol",
			Label: "Your symbol",
			Type:  game.Text,
			Help:  "The character that you play with.",
		})
	}
	if !info.Random {
		options = append(options, game.Option{
			Name:      "from",
			Label:     "Opening",
			Type:      game.Text,
			MaxLength: maxOpeningLength,
			Help:      "Moves to start from, separated by spaces, or a game as export writes it.",
		})
	}
	return options
}

// BotSeats lists a game's bots as they are typed in the seats option, from the weakest up.
func BotSeats(info game.Info) []string {
	var seats []string
	for _, level := range game.Levels {
		seats = append(seats, "bot:"+string(level))
	}
	if info.Engine {
		seats = append(seats, "bot:engine")
	}
	return seats
}

// botChoices names a game's bots for a sentence.
func botChoices(info game.Info) string {
	choices := fmt.Sprintf("bot:1 to bot:%d, bot:easy, bot:medium, bot:hard", len(game.Levels))
	if info.Engine {
		choices += ", bot:engine"
	}
	return choices
}

// defaultOrder shuffles the seats unless they are all the host's own.
func defaultOrder(earlier game.Options) string {
	notMe := func(word string) bool { return !strings.EqualFold(word, "me") }
	if slices.ContainsFunc(seatWords(earlier.Text("seats")), notMe) {
		return "random"
	}
	return "listed"
}

func normalizeClock(typed string) (string, error) {
	control, err := clock.Parse(typed)
	return control.String(), err
}

func seatWords(list string) []string {
	return strings.Fields(strings.ReplaceAll(list, ",", " "))
}

// ParseBot reads "bot", "bot:hard", "bot:4" or "bot:engine:6".
func ParseBot(info game.Info, typed string) (Occupant, error) {
	word := strings.ToLower(strings.TrimSpace(typed))
	if word == "bot" {
		return botAt(game.Medium, 0), nil
	}
	for _, level := range game.Levels {
		if word == fmt.Sprint("bot:", level.Number()) {
			return botAt(level, 0), nil
		}
	}
	if typedStrength, ok := strings.CutPrefix(word, "bot:engine:"); ok && info.Engine {
		strength, err := strconv.Atoi(typedStrength)
		if err != nil || strength < 1 || strength > game.MaxStrength {
			return Occupant{}, game.BadOption("An engine's strength is from 1 to %d, like bot:engine:%d.",
				game.MaxStrength, defaultStrength)
		}
		return botAt(game.Engine, strength), nil
	}
	if !slices.Contains(BotSeats(info), word) {
		return Occupant{}, game.BadOption("%s has no %s. Choose from %s.",
			info.Title, refusal.Quote(typed), botChoices(info))
	}
	if level := game.Level(strings.TrimPrefix(word, "bot:")); level != game.Engine {
		return botAt(level, 0), nil
	}
	return botAt(game.Engine, defaultStrength), nil
}
