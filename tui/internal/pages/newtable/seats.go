package newtable

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/tui/internal/form"
)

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
