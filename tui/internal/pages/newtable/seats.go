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
		count := game.Option{
			Label: "Players",
			Help:  "How many play.",
			Type:  game.Number,
			Min:   info.MinSeats,
			Max:   info.MaxSeats,
		}
		fields = append(fields, form.FieldOf(count, strconv.Itoa(len(p.seats)), func(typed string) {
			if n, err := strconv.Atoi(typed); err == nil {
				p.setSeatCount(n)
			}
		}))
	}
	seat := form.Field{
		Help:    "You may take several seats, and pass the keyboard.",
		Choices: append([]string{"me"}, Bots(info)...),
		Spell:   seatLabel,
	}
	if !p.session.Local() {
		seat.Help, seat.Limit = "You, anyone or a bot. Or type a player's name to challenge them.", 64
		seat.Choices = slices.Insert(seat.Choices, 1, "open")
	}
	for i, word := range p.seats {
		seat.Label, seat.Value = fmt.Sprint("Seat ", i+1), word
		seat.Set = func(typed string) { p.setSeat(i, typed) }
		fields = append(fields, seat)
	}
	return fields
}

func (p *page) setSeatCount(count int) {
	info, spare := p.game.Info(), "open"
	if p.session.Local() {
		spare = DefaultBot
	}
	count = min(max(count, info.MinSeats), info.MaxSeats)
	p.seats = append(p.seats, slices.Repeat([]string{spare}, count)...)[:count]
}

// setSeat reads what was typed for a seat. Any word that is not a kind of seat is taken as a player's name.
func (p *page) setSeat(i int, typed string) {
	word := strings.Join(strings.Fields(strings.ReplaceAll(typed, ",", " ")), "")
	switch lower := strings.ToLower(word); {
	case word == "":
	case lower == "bot":
		p.seats[i] = DefaultBot
	case lower == "me" || lower == "open" || strings.HasPrefix(lower, "bot:"):
		p.seats[i] = lower
	default:
		p.seats[i] = "@" + strings.TrimPrefix(word, "@")
	}
}

func seatLabel(word string) string {
	switch {
	case word == "open":
		return "open to anyone"
	case strings.HasPrefix(word, "bot:"):
		return "bot, " + Level(word)
	}
	return word
}

// count counts the seats of a kind, such as "me" or "bot".
func (p *page) count(word string) (n int) {
	for _, seat := range p.seats {
		if seat == word || strings.HasPrefix(seat, word+":") {
			n++
		}
	}
	return n
}
