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
	translate := func(news notify.News) []wire.Event {
		for _, rematch := range news.Redirects {
			v.Tables.Unwatch(rematch.Table.Code)
		}
		tables := slices.DeleteFunc(news.Tables, func(s *table.Snapshot) bool { return s.Code != watched.Code })
		return wire.Events(ctx, v, notify.News{Tables: tables})
	}
	initial := translate(notify.News{Tables: []*table.Snapshot{watched}})
	return feed{initial, translate}, nil
}

// openPlayerFeed opens the feed of all the player's unfinished tables and challenges, including any that come later.
func openPlayerFeed(r *http.Request, v *lobby.Visit) (feed, error) {
	ctx := r.Context()
	v.Overview.Browse(r.URL.Query().Get("lobby") == "true")
	mine, err := v.Tables.Mine(ctx)
	if err != nil {
		return feed{}, err
	}
	tables, err := v.Tables.Expand(ctx, mine)
	if err != nil {
		return feed{}, err
	}
	var now notify.News
	for _, s := range tables {
		alert := notify.Alert{}
		if me := v.Me.Player().ID; s.Invites(me) {
			alert = notify.Alert{Kind: notify.Challenged, Player: me, Table: s}
		}
		now.TableAlerts = append(now.TableAlerts, notify.TableAlert{Table: s, Alert: alert})
	}
	translate := func(news notify.News) []wire.Event {
		for _, own := range news.TableAlerts {
			if own.Table.Invites(v.Me.Player().ID) {
				continue
			}
			// Watching is what shows the player online there. If it fails, the table's changes still arrive, as
			// news of a table that is not watched.
			if s, err := v.Tables.Watch(ctx, own.Table.Code); err == nil {
				own.Table = s
			}
			news.Tables = append(news.Tables, own.Table)
		}
		for _, s := range news.Tables {
			if s.Status == table.Finished {
				v.Tables.Unwatch(s.Code)
			}
		}
		return wire.Events(ctx, v, news)
	}
	return feed{translate(now), translate}, nil
}
