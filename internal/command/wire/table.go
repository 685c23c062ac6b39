package wire

import (
	"slices"
	"strconv"
	"time"

	"arcade/internal/calendar"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/lobby"
)

// Table is a table as one caller may see it.
type Table struct {
	Code    code.Code        `json:"code"`
	Game    string           `json:"game"`
	Options map[string]Value `json:"options"`
	Status  table.Status     `json:"status"`
	Seq     int              `json:"seq"`
	Seats   []Seat           `json:"seats"`
	You     []game.Seat      `json:"you"`
	ToAct   []game.Seat      `json:"to_act"`
	Last    game.Move        `json:"last,omitempty"`
	Legal   []game.Move      `json:"legal,omitzero"`
	Moves   []game.Move      `json:"moves,omitzero"`
	View    game.View        `json:"view"`
	Result  *game.Outcome    `json:"result,omitempty"`

	Host       string        `json:"host,omitempty"`
	Opened     time.Time     `json:"opened"`
	Steps      int           `json:"steps"` // the lines of the move list, which replay counts
	Paused     bool          `json:"paused,omitempty"`
	Offer      *table.Offer  `json:"offer,omitempty"`
	Claimable  game.Reason   `json:"claimable,omitempty"` // why draw would end the game at once
	Rematch    code.Code     `json:"rematch,omitempty"`
	Tournament code.Code     `json:"tournament,omitempty"`
	Imported   bool          `json:"imported,omitempty"`
	Daily      calendar.Date `json:"daily,omitempty"` // the date of the daily that this is a go at
	Watchers   int           `json:"watchers"`
	Chat       []Line        `json:"chat,omitempty"`
	ChatHeld   bool          `json:"chat_held,omitempty"` // the players can't hear the watchers yet

	Premove        string          `json:"premove,omitempty"` // the caller's own, as they typed it
	DroppedPremove *DroppedPremove `json:"dropped_premove,omitempty"`

	snapshot *table.Snapshot
	viewer   game.Seat
}

// DroppedPremove is the caller's premove that could not be played in this turn, and the refusal that it met.
type DroppedPremove struct {
	Move    string       `json:"move"`
	Code    refusal.Code `json:"code"`
	Message string       `json:"message"`
}

// Seat is a seat at a Table.
type Seat struct {
	Name    string     `json:"name"`
	Kind    table.Kind `json:"kind"`
	Online  bool       `json:"online"`
	ClockMS *int64     `json:"clock_ms,omitempty"`

	Invited      string      `json:"invited,omitempty"` // for whom an open seat is kept
	Program      bool        `json:"program,omitempty"`
	Level        game.Level  `json:"level,omitempty"`
	Symbol       string      `json:"symbol,omitempty"`
	Rating       int         `json:"rating,omitempty"`
	RatingChange *int        `json:"rating_change,omitempty"`
	Score        float64     `json:"score"`
	Out          game.Reason `json:"out,omitempty"`
}

// Snapshot is the state from which the description was made.
func (t *Table) Snapshot() *table.Snapshot { return t.snapshot }

// Viewer is the seat from which the table is described.
func (t *Table) Viewer() game.Seat { return t.viewer }

// NewTable describes a table for a visitor. The view is from the named seat if that is one of theirs, and otherwise
// from their usual seat or as a watcher.
func NewTable(v *lobby.Visit, s *table.Snapshot, named *int) *Table {
	id := v.Me.IDAt(s.Code)
	viewer, mine := s.SeatOf(id), s.SeatsOf(id)
	if named != nil && slices.Contains(mine, game.Seat(*named)) {
		viewer = game.Seat(*named)
	}
	seen := s.SeenBy(viewer)
	claimable, _ := s.ClaimableDraw()
	premove, _ := seen.Premove()
	return &Table{
		Code:       s.Code,
		Game:       s.Game.Info().ID,
		Options:    optionsOf(s),
		Status:     s.Status,
		Seq:        s.Seq,
		Seats:      seatsOf(s),
		You:        append([]game.Seat{}, mine...),
		ToAct:      append([]game.Seat{}, s.ToAct()...),
		Last:       seen.Last(),
		Legal:      seen.Legal(),
		View:       seen.View(),
		Result:     s.Outcome,
		Host:       s.Host.Name,
		Opened:     s.Opened.UTC().Truncate(time.Second),
		Steps:      s.CaptionCount(),
		Paused:     s.Paused,
		Offer:      s.Offer,
		Claimable:  claimable,
		Rematch:    s.Next,
		Tournament: s.Terms.Tournament.Code,
		Daily:      s.Terms.Daily,
		Imported:   s.Import != nil,
		Watchers:   s.Watchers,
		Chat:       newChat(v, s.Chat.HeardBy(id)),
		ChatHeld:   s.Chat.Held(),

		Premove:        premove.Text,
		DroppedPremove: droppedPremoveOf(seen),

		snapshot: s,
		viewer:   viewer,
	}
}

func droppedPremoveOf(seen table.Perspective) *DroppedPremove {
	dropped, ok := seen.DroppedPremove()
	if !ok {
		return nil
	}
	return &DroppedPremove{Move: dropped.Text, Code: dropped.Why.Code, Message: dropped.Why.Message}
}

func optionsOf(s *table.Snapshot) map[string]Value {
	values := map[string]Value{
		"clock":   {s.Terms.Clock.String(), game.Text},
		"private": {strconv.FormatBool(s.Terms.Private), game.Flag},
		"rated":   {strconv.FormatBool(s.Terms.Rated), game.Flag},
	}
	options := s.Options()
	for _, declared := range s.Game.Info().Options {
		values[declared.Name] = Value{options.Text(declared.Name), declared.Type}
	}
	return values
}

func seatsOf(s *table.Snapshot) []Seat {
	now := time.Now()
	seats := make([]Seat, len(s.Seats))
	for i, from := range s.Seats {
		seat := Seat{
			Name:    from.Name,
			Kind:    from.Kind,
			Online:  from.Online,
			Program: from.Program,
			Level:   from.Level,
			Symbol:  from.Symbol,
			Rating:  from.Rating,
			Score:   s.Score(game.Seat(i)),
			Out:     from.Out,
		}
		if from.Kind == table.Open {
			seat.Name, seat.Invited = "", from.Name
		}
		if !s.Terms.Clock.None() {
			seat.ClockMS = new(s.Timing().TimeLeft(game.Seat(i), now).Milliseconds())
		}
		if s.Ratings != nil {
			seat.Rating, seat.RatingChange = s.Ratings[i].After, new(s.Ratings[i].After-s.Ratings[i].Before)
		}
		seats[i] = seat
	}
	return seats
}
