package httpd

import (
	"net/http"
	"slices"

	"arcade/internal/code"
	"arcade/internal/command/wire"
	"arcade/internal/notify"
	"arcade/internal/table"
	"arcade/lobby"
)

const (
	tableEventsPath = "/v1/tables/{code}/events"
	eventsPath      = "/v1/events"
)

// openTableFeed opens the feed of one table, now and as it changes. It doesn't go on to a rematch.
func openTableFeed(r *http.Request, v *lobby.Visit) (feed, error) {
	ctx := r.Context()
	watched, err := v.Tables.Watch(ctx, code.Normalize(r.PathValue("code")))
	if err != nil {
		return feed{}, err
	}
	translate := func(news notify.News) batch {
		for _, rematch := range news.Redirects {
			v.Tables.Unwatch(rematch.Table.Code)
		}
		tables := slices.DeleteFunc(news.Tables, func(s *table.Snapshot) bool { return s.Code != watched.Code })
		return batch{events: wire.Events(ctx, v, notify.News{Tables: tables})}
	}
	initial := translate(notify.News{Tables: []*table.Snapshot{watched}})
	return feed{initial, translate}, nil
}

// openPlayerFeed opens the feed of all the player's unfinished tables and challenges, including any that come later.
// It begins with those that have ended since the client's last stream.
func (s *Server) openPlayerFeed(r *http.Request, v *lobby.Visit) (feed, error) {
	ctx, token := r.Context(), v.Me.Arrival.Token
	previous, resumes, err := s.cursors.of(r, token)
	if err != nil {
		return feed{}, err
	}
	v.Overview.Browse(r.URL.Query().Get("lobby") == "true")
	tables, err := wire.Subscribe(ctx, v)
	if err != nil {
		return feed{}, err
	}
	if resumes {
		missed, err := previous.missed(ctx, v, tables)
		if err != nil {
			return feed{}, err
		}
		tables = append(missed, tables...)
	}
	var initial []wire.Event
	for _, own := range tables {
		initial = append(initial, wire.OwnTableEvent(ctx, v, own))
	}

	var position cursor
	advance := func(events []wire.Event) batch {
		unwatchFinished(v, events)
		position = position.after(events, v.Me.Player().ID)
		return batch{events: events, id: position.String(), onSent: func() { s.cursors.save(token, position) }}
	}
	translate := func(news notify.News) batch { return advance(wire.Events(ctx, v, news)) }
	return feed{advance(initial), translate}, nil
}

// unwatchFinished keeps a long stream from holding on to its games. Any rematch still arrives, as the player's own.
func unwatchFinished(v *lobby.Visit, events []wire.Event) {
	for _, event := range events {
		if event.Table != nil && event.Table.Snapshot().Status == table.Finished {
			v.Tables.Unwatch(event.Table.Code)
		}
	}
}
