package lobby

import (
	"context"
	"time"

	"arcade/internal/follow"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/visitor"
)

// redirectRetry is the pause before another try at a table that could not be read, so that nobody misses their game.
const redirectRetry = time.Second

// newsReader implements frontend.News. It watches the table of each redirect before it hands the redirect over.
type newsReader struct {
	visitor   *visitor.Visitor
	tables    tablesHandle
	following *follow.Handle
}

func (r newsReader) Next(ctx context.Context) (notify.News, error) {
	visit := r.visitor.Context()
	select {
	case <-r.visitor.Inbox.Ready():
		return r.Take(), nil
	case <-ctx.Done():
		return notify.News{}, ctx.Err()
	case <-visit.Done():
		return notify.News{}, context.Cause(visit)
	}
}

func (r newsReader) OnNews(notify func(notify.Topic)) { r.visitor.Inbox.OnNews(notify) }

// Take uses the visit's own context, since news that has left the inbox must not be lost to a caller's that ends.
func (r newsReader) Take() notify.News {
	news, pending := r.visitor.Inbox.Take()
	for _, p := range pending {
		if redirect, ok := r.complete(p); ok {
			news.Redirects = append(news.Redirects, redirect)
		}
	}
	for _, finished := range news.Tables {
		if !r.visitor.Watches.NoteRematch(finished) {
			continue
		}
		rematch, err := r.tables.watchRematch(r.visitor.Context(), finished)
		if err == nil {
			redirect := notify.Redirect{Reason: notify.Rematch, Table: rematch, Previous: finished.Code}
			news.Redirects = append(news.Redirects, redirect)
		}
	}
	for _, s := range news.Tables {
		r.tables.limitFinished(s)
	}
	return news
}

// complete watches the table of a pending redirect, and reports whether the visitor should be told of it.
func (r newsReader) complete(p notify.PendingRedirect) (notify.Redirect, bool) {
	ctx, isFollowing := r.visitor.Context(), p.Reason == notify.FollowedPlayer
	if isFollowing {
		previous := r.following.MoveTo(p.Table)
		if previous == p.Table {
			return notify.Redirect{}, false
		}
		r.tables.Unwatch(previous)
	}
	s, err := r.tables.watch(ctx, p.Table)
	if !isFollowing && refusal.Is(err, refusal.Unavailable) && ctx.Err() == nil {
		time.AfterFunc(redirectRetry, func() { r.visitor.Inbox.PutRedirect(p) })
	}
	return notify.Redirect{Reason: p.Reason, Table: s, Pairing: p.Pairing}, err == nil
}
