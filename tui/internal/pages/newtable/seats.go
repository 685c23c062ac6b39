package newtable

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/form"
	"arcade/tui/internal/screen"
)

// UsualBot is the bot that plays unless another is chosen.
const UsualBot = "bot:medium"

const engine = "bot:engine"

// Bots spells every bot that can sit at a game, from the weakest up, an engine at each of its strengths.
func Bots(info game.Info) []string {
	bots := table.BotSeats(info)
	if i := slices.Index(bots, engine); i >= 0 {
		bots = slices.Delete(bots, i, i+1)
		for strength := 1; strength <= game.MaxStrength; strength++ {
			bots = append(bots, fmt.Sprintf("%s:%d", engine, strength))
		}
	}
	return bots
}

// Level is a bot's level in words: "hard", "engine 3".
func Level(bot string) string { return strings.ReplaceAll(strings.TrimPrefix(bot, "bot:"), ":", " ") }

// Against starts the standard game at once. The player goes first, against a bot or, with "me", themselves.
func Against(s *screen.Session, g game.Game, opponent string) {
	s.Check(open(s, g, []game.Setting{{Name: "seats", Value: "me," + opponent}, {Name: "order", Value: "listed"}}))
}

// ForFriend opens the standard game at a private table, so that no stranger takes the seat first.
func ForFriend(s *screen.Session, g game.Game) {
	s.Check(open(s, g, []game.Setting{{Name: "private", Value: "true"}}))
}

func open(s *screen.Session, g game.Game, settings []game.Setting) error {
	return s.Go(func() (*table.Snapshot, error) { return s.Visit.New(s.Ctx, g.Info().ID, settings) })
}

// seatFields is a row for the number of seats, if that can change, and one for each seat.
func (p *page) seatFields() []form.Field {
	info := p.game.Info()
	var fields []form.Field
	if info.MinSeats < info.MaxSeats {
		count := game.Option{Label: "Players", Help: "How many play.", Type: game.Number, Min: info.MinSeats, Max: info.MaxSeats}
		fields = append(fields, form.FieldOf(count, strconv.Itoa(len(p.seats)), func(typed string) {
			if n, err := strconv.Atoi(typed); err == nil {
				p.setSeatCount(n)
			}
		}))
	}
	seat := form.Field{Help: "You may take several seats, and pass the keyboard.", Choices: append([]string{"me"}, Bots(info)...), Spell: spellSeat}
	if !p.session.Local() {
		seat.Help, seat.Limit = "You, anyone or a bot. Or type a player's name to challenge them.", 64
		seat.Choices = slices.Insert(seat.Choices, 1, "open")
	}
	for i, word := range p.seats {
		seat.Label, seat.Value, seat.Set = fmt.Sprint("Seat ", i+1), word, func(typed string) { p.setSeat(i, typed) }
		fields = append(fields, seat)
	}
	return fields
}

func (p *page) setSeatCount(count int) {
	info, spare := p.game.Info(), "open"
	if p.session.Local() {
		spare = UsualBot
	}
	count = min(max(count, info.MinSeats), info.MaxSeats)
	p.seats = append(p.seats, slices.Repeat([]string{spare}, count)...)[:count]
}

// setSeat takes any word that is not a kind of seat for a name.
func (p *page) setSeat(i int, typed string) {
	word := strings.Join(strings.Fields(strings.ReplaceAll(typed, ",", " ")), "")
	switch lower := strings.ToLower(word); {
	case word == "":
	case lower == "bot":
		p.seats[i] = UsualBot
	case lower == "me" || lower == "open" || strings.HasPrefix(lower, "bot:"):
		p.seats[i] = lower
	default:
		p.seats[i] = "@" + strings.TrimPrefix(word, "@")
	}
}

func spellSeat(word string) string {
	switch {
	case word == "open":
		return "open to anyone"
	case strings.HasPrefix(word, "bot:"):
		return "bot, " + Level(word)
	}
	return word
}

func (p *page) count(word string) (n int) {
	for _, seat := range p.seats {
		if seat == word || strings.HasPrefix(seat, word+":") {
			n++
		}
	}
	return n
}
