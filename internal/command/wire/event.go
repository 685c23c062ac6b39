package wire

import (
	"context"

	"arcade/internal/notify"
	"arcade/internal/table"
	"arcade/internal/wording"
	"arcade/lobby"
)

// Event is a message that is not the reply to a request. Its kind says which of the other fields are set.
type Event struct {
	Event      EventKind   `json:"event"`
	Table      *Table      `json:"table,omitempty"`
	Lobby      *Lobby      `json:"lobby,omitempty"`
	Tournament *Tournament `json:"tournament,omitempty"`
	Link       *Link       `json:"link,omitempty"`
	Message    string      `json:"message,omitempty"`
}

// EventKind says what an event is about. The values are part of the public API.
type EventKind string

// The kinds of event.
const (
	TableEvent        EventKind = "table"        // Table has changed
	ChallengeEvent    EventKind = "challenge"    // a seat at Table is kept for the caller
	TournamentEvent   EventKind = "tournament"   // Tournament has changed
	LobbyEvent        EventKind = "lobby"        // Lobby has changed
	LinkEvent         EventKind = "link"         // the key in Link asks to join the account
	AnnouncementEvent EventKind = "announcement" // Message is from an admin, or about a mute or an outage
	ClosingEvent      EventKind = "closing"      // the arcade is ending the connection, and Message says why
)

// Lobby is the lobby as one caller sees it.
type Lobby struct {
	Online  int            `json:"online"`
	Who     []Person       `json:"who"`
	Seeking map[string]int `json:"seeking"`
	Seeks   []Seek         `json:"seeks"`
	Chat    []Line         `json:"chat"`
}

// NewLobby describes the lobby for a visitor.
func NewLobby(v *lobby.Visit, o *notify.Overview) *Lobby {
	seeking := map[string]int{}
	for _, g := range v.Catalog.Games() {
		seeking[g.Info().ID] = o.Seeking[g.Info().ID]
	}
	return &Lobby{
		Online:  o.Online,
		Who:     NewPeople(o.People),
		Seeking: seeking,
		Seeks:   NewSeeks(o.Seeks),
		Chat:    newChat(v, o.Chat),
	}
}

// Seek is someone who waits for a quick match.
type Seek struct {
	Name   string     `json:"name"`
	Kind   table.Kind `json:"kind"`
	Rating int        `json:"rating,omitempty"`
	Game   string     `json:"game"`
	Clock  string     `json:"clock"`
}

// NewSeeks describes some seeks. The list is never nil.
func NewSeeks(seeks []notify.Seek) []Seek {
	described := make([]Seek, len(seeks))
	for i, s := range seeks {
		described[i] = Seek{
			Name:   s.Seat.Name,
			Kind:   s.Seat.Kind,
			Rating: s.Seat.Rating,
			Game:   s.Game,
			Clock:  s.Clock.String(),
		}
	}
	return described
}

// Events turns a visit's news into the events of the public API.
func Events(ctx context.Context, v *lobby.Visit, news notify.News) []Event {
	var events []Event
	for _, s := range news.Tables {
		events = append(events, Event{Event: TableEvent, Table: NewTable(v, s, nil)})
	}
	for _, r := range news.Redirects {
		events = append(events, Event{Event: TableEvent, Table: NewTable(v, r.Table, nil), Message: wording.Redirect(r)})
	}
	for _, t := range news.Tournaments {
		events = append(events, Event{Event: TournamentEvent, Tournament: NewTournament(v, t)})
	}
	events = append(events, unwatchedEvents(ctx, v, news.TableAlerts)...)
	if news.Overview != nil {
		events = append(events, Event{Event: LobbyEvent, Lobby: NewLobby(v, news.Overview)})
	}
	for _, text := range news.Announcements {
		events = append(events, Event{Event: AnnouncementEvent, Message: text})
	}
	if news.AdminMute != nil {
		events = append(events, Event{Event: AnnouncementEvent, Message: wording.AdminMute(*news.AdminMute)})
	}
	for _, outage := range news.Outages {
		events = append(events, Event{Event: AnnouncementEvent, Message: wording.Outage(outage)})
	}
	if news.AccountChanged {
		fingerprint, _ := v.Keys.AskingKey(ctx) // The lobby logs a failure.
		if fingerprint != "" {
			link := &Link{Account: v.Me.Player().Name, Fingerprint: fingerprint}
			events = append(events, Event{Event: LinkEvent, Link: link})
		}
	}
	return events
}
