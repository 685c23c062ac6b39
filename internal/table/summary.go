package table

import (
	"slices"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/calendar"
	"arcade/internal/clock"
	"arcade/internal/code"
	"arcade/internal/game"
)

// Summary is a table's row in the index: enough for a list, with no log to read. It is stored as JSON.
type Summary struct {
	Code       code.Code      `json:"code"`
	Game       string         `json:"game"`
	Variations []game.Setting `json:"variations,omitempty"`
	Clock      clock.Control  `json:"clock"`
	Private    bool           `json:"private,omitempty"`
	Rated      bool           `json:"rated,omitempty"`
	Imported   bool           `json:"imported,omitempty"`
	Daily      calendar.Date  `json:"daily,omitempty"`
	Host       account.Player `json:"host,omitzero"`
	Opened     time.Time      `json:"opened"`

	Status  Status        `json:"status"`
	Seats   []Occupant    `json:"seats"`
	ToAct   []game.Seat   `json:"to_act,omitempty"`
	Outcome *game.Outcome `json:"outcome,omitempty"`
	Drawn   []game.Seat   `json:"drawn,omitempty"` // the seats that shared a draw

	// BotBeaten is the level of the bot that has lost a standard game of skill to one person, who took no move back.
	BotBeaten int `json:"bot_beaten,omitempty"`
	// Lapses counts the rounds of a finished daily that ran out of time.
	Lapses int `json:"lapses,omitempty"`
	// Unmoved lists the seats that made no move in a tournament's finished game.
	Unmoved []game.Seat `json:"unmoved,omitempty"`
}

// Summary is the table's row in the index.
func (s *Snapshot) Summary() Summary {
	info := s.Game.Info()
	summary := Summary{
		Code:       s.Code,
		Game:       info.ID,
		Variations: s.Options().Variations(info.Options),
		Clock:      s.Terms.Clock,
		Private:    s.Terms.Private,
		Rated:      s.Terms.Rated,
		Imported:   s.Import != nil,
		Daily:      s.Terms.Daily,
		Host:       s.Host,
		Opened:     s.Opened,
		Status:     s.Status,
		Seats:      s.occupants(),
		ToAct:      s.ToAct(),
		Outcome:    s.Outcome,
	}
	for seat := range game.Seat(len(s.Seats)) {
		if s.Outcome != nil && s.drew(seat) {
			summary.Drawn = append(summary.Drawn, seat)
		}
	}
	if s.Outcome != nil {
		summary.BotBeaten, summary.Lapses = botBeaten(s), dailyLapses(s)
		summary.Unmoved = s.seatsWhere(s.yetToTurnUp)
	}
	return summary
}

func botBeaten(s *Snapshot) int {
	if len(s.Seats) != 2 || len(s.Outcome.Winners) != 1 || s.Game.Info().Luck {
		return 0
	}
	winner, loser := s.Seats[s.Outcome.Winners[0]], s.Seats[1-s.Outcome.Winners[0]]
	if !winner.IsPerson() || loser.Kind != Bot || !s.IsStandard() {
		return 0
	}
	if slices.ContainsFunc(s.Story, func(e Event) bool { return e.Kind == EventTookBackMove }) {
		return 0
	}
	return loser.Level.Number()
}

func dailyLapses(s *Snapshot) (lapses int) {
	rounds, ok := s.state.(game.Rounds)
	if !ok || s.Terms.Daily == "" {
		return 0
	}
	for _, step := range s.steps {
		if step.seat == game.Chance && step.move == rounds.Lapse() {
			lapses++
		}
	}
	return lapses
}

// Describe names the game and its terms: "Chess, 5+3, rated".
func (s Summary) Describe(info game.Info) string {
	return strings.Join(append([]string{info.Title}, s.Details()...), ", ")
}

// Details lists, in a word or two each, how the table differs from the plain game.
func (s Summary) Details() []string {
	const longestValue = 12
	if s.Daily != "" {
		return []string{"daily"}
	}
	var details []string
	for _, setting := range s.Variations {
		if len(setting.Value) > longestValue {
			setting.Value = "custom"
		}
		details = append(details, setting.Name+" "+setting.Value)
	}
	if !s.Clock.None() {
		details = append(details, s.Clock.String())
	}
	if s.Rated {
		details = append(details, "rated")
	}
	if s.Imported {
		details = append(details, "imported")
	} else if s.Private {
		details = append(details, "private")
	}
	return details
}

// Members lists whose table this is: the people in its seats and, until it ends, the host and the invited.
func (s Summary) Members() []account.ID {
	if s.Status == Finished {
		return members(s.Seats, "")
	}
	return members(s.Seats, s.Host.ID)
}

// HasMember reports whether Members would list a player.
func (s *Summary) HasMember(id account.ID) bool {
	isHost := s.Status != Finished && s.Host.ID == id
	return id != "" && (isHost || slices.ContainsFunc(s.Seats, func(o Occupant) bool { return o.Player == id }))
}

// Members lists the host, the people in the seats and the invited.
func (s *Snapshot) Members() []account.ID { return members(s.occupants(), s.Host.ID) }

// PlaysPerson reports whether a player is in the middle of this game, and has another person in it.
func (s *Snapshot) PlaysPerson(id account.ID) bool {
	stillIn := func(seat Seat) bool { return seat.HeldBy(id) && seat.Out == "" }
	other := func(seat Seat) bool { return seat.IsPerson() && seat.Player != id }
	return s.Status == Playing && slices.ContainsFunc(s.Seats, stillIn) && slices.ContainsFunc(s.Seats, other)
}

func members(seats []Occupant, host account.ID) []account.ID {
	var members []account.ID
	if host != "" {
		members = append(members, host)
	}
	for _, seat := range seats {
		if seat.Player != "" && !slices.Contains(members, seat.Player) {
			members = append(members, seat.Player)
		}
	}
	return members
}

// Seated reports whether a player has a seat.
func (s Summary) Seated(id account.ID) bool {
	return slices.ContainsFunc(s.Seats, func(o Occupant) bool { return o.HeldBy(id) })
}

// Solo reports whether the game is being played by one person: alone, in hot seat or against bots.
func (s Summary) Solo() bool { return s.Status == Playing && len(members(s.Seats, "")) == 1 }

// Invites reports whether a seat is kept for a player who has yet to take it.
func (s Summary) Invites(id account.ID) bool {
	return s.Status == Waiting && slices.ContainsFunc(s.Seats, func(o Occupant) bool { return o.KeptFor(id) })
}

// WaitsFor reports whether a player has a move to make or a challenge to answer.
func (s Summary) WaitsFor(id account.ID) bool {
	holds := func(seat game.Seat) bool { return s.Seats[seat].HeldBy(id) }
	return s.Invites(id) || slices.ContainsFunc(s.ToAct, holds)
}

// Joinable reports whether anybody may take a seat.
func (s Summary) Joinable() bool {
	return s.Status == Waiting && slices.ContainsFunc(s.Seats, Occupant.Free)
}

// Names lists who is in the seats, or is invited to one.
func (s Summary) Names() []string {
	var names []string
	for _, seat := range s.Seats {
		if seat.Name != "" {
			names = append(names, seat.Label())
		}
	}
	return names
}

// ResultFor says how a finished game went for one of its players.
func (s Summary) ResultFor(id account.ID) game.Result {
	holds := func(seat game.Seat) bool { return s.Seats[seat].HeldBy(id) }
	switch {
	case s.Outcome != nil && slices.ContainsFunc(s.Outcome.Winners, holds):
		return game.Won
	case slices.ContainsFunc(s.Drawn, holds):
		return game.Drawn
	}
	return game.Lost
}
