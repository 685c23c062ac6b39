package httpd

import (
	"net/http"
	"slices"

	"arcade/internal/code"
	"arcade/internal/command"
	"arcade/internal/lobby"
	"arcade/internal/table"
)

const (
	tableEventsPath = "/v1/tables/{code}/events"
	eventsPath      = "/v1/events"
)

// followTable is one table, now and as it changes.
func followTable(r *http.Request, v *lobby.Visit) ([]command.Event, func(lobby.News) []command.Event, error) {
	ctx := r.Context()
	watched, err := v.Watch(ctx, code.Read(r.PathValue("code")))
	if err != nil {
		return nil, nil, err
	}
	translate := func(news lobby.News) []command.Event {
		for _, rematch := range news.Calls {
			v.Unwatch(rematch.Table.Code)
		}
		tables := slices.DeleteFunc(news.Tables, func(s *table.Snapshot) bool { return s.Code != watched.Code })
		return command.Events(ctx, v, lobby.News{Tables: tables})
	}
	return translate(lobby.News{Tables: []*table.Snapshot{watched}}), translate, nil
}

// followOwn is all of the caller's unfinished tables and challenges, now and as they change, and any that they gain.
func followOwn(r *http.Request, v *lobby.Visit) ([]command.Event, func(lobby.News) []command.Event, error) {
	ctx := r.Context()
	v.Browse(r.URL.Query().Get("lobby") == "true")
	mine, err := v.Mine(ctx)
	if err != nil {
		return nil, nil, err
	}
	tables, err := v.Expand(ctx, mine)
	if err != nil {
		return nil, nil, err
	}
	var now lobby.News
	for _, s := range tables {
		now.Elsewhere = append(now.Elsewhere, lobby.Elsewhere{Table: s, Alert: "It waits for you."})
	}
	translate := func(news lobby.News) []command.Event {
		for _, own := range news.Elsewhere {
			if own.Table.Invites(v.Player().ID) {
				continue
			}
			// Watching is what shows the player online there. If it fails, the table's changes still arrive as news from elsewhere.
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
		return command.Events(ctx, v, news)
	}
	return translate(now), translate, nil
}
