package httpd

import (
	"net/http"
	"slices"

	"arcade/internal/code"
	"arcade/internal/command/wire"
	"arcade/internal/lobby"
	"arcade/internal/table"
)

const (
	tableEventsPath = "/v1/tables/{code}/events"
	eventsPath      = "/v1/events"
)

// openTableFeed opens the feed of one table, now and as it changes. It doesn't go on to a rematch.
func openTableFeed(r *http.Request, v *lobby.Visit) (feed, error) {
	ctx := r.Context()
	watched, err := v.Watch(ctx, code.Read(r.PathValue("code")))
	if err != nil {
		return feed{}, err
	}
	translate := func(news lobby.News) []wire.Event {
		for _, rematch := range news.Calls {
			v.Unwatch(rematch.Table.Code)
		}
		tables := slices.DeleteFunc(news.Tables, func(s *table.Snapshot) bool { return s.Code != watched.Code })
		return wire.Events(ctx, v, lobby.News{Tables: tables})
	}
	initial := translate(lobby.News{Tables: []*table.Snapshot{watched}})
	return feed{initial, translate}, nil
}

// openPlayerFeed opens the feed of all the player's unfinished tables and challenges, including any that come later.
func openPlayerFeed(r *http.Request, v *lobby.Visit) (feed, error) {
	ctx := r.Context()
	v.Browse(r.URL.Query().Get("lobby") == "true")
	mine, err := v.Mine(ctx)
	if err != nil {
		return feed{}, err
	}
	tables, err := v.Expand(ctx, mine)
	if err != nil {
		return feed{}, err
	}
	var now lobby.News
	for _, s := range tables {
		now.Elsewhere = append(now.Elsewhere, lobby.Elsewhere{Table: s, Alert: "It waits for you."})
	}
	translate := func(news lobby.News) []wire.Event {
		for _, own := range news.Elsewhere {
			if own.Table.Invites(v.Player().ID) {
				continue
			}
			// Watching is what shows the player online there. If it fails, the table's changes still arrive, as
			// news of a table that is not watched.
			if s, err := v.Watch(ctx, own.Table.Code); err == nil {
				own.Table = s
			}
			news.Tables = append(news.Tables, own.Table)
		}
		for _, s := range news.Tables {
			if s.Status == table.Finished {
				v.Unwatch(s.Code)
			}
		}
		return wire.Events(ctx, v, news)
	}
	return feed{translate(now), translate}, nil
}
