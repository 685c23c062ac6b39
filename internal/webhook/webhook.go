// Package webhook posts the arcade's news to a team chat, in one body that Slack, Mattermost and Discord each read.
package webhook

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"
)

const (
	// queueLength is how many messages may wait. When it is full, new ones are dropped and counted in the log.
	queueLength = 256
	// gap is the least time between two posts: Slack takes one a second.
	gap = time.Second
)

// URL is where to post. It is a secret, so it prints as none. The zero URL is no webhook.
type URL struct{ secret *string }

// ParseURL reads a URL, and never repeats it in an error. Empty text is no webhook.
func ParseURL(typed string) (URL, error) {
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return URL{}, nil
	}
	if u, err := url.Parse(typed); err != nil || u.Hostname() == "" || u.Scheme != "https" && u.Scheme != "http" {
		return URL{}, errors.New(
			"it must start with https:// or http:// and a host; copy the whole URL from your chat's settings")
	}
	return URL{&typed}, nil
}

// Message is one piece of news.
type Message struct {
	Key  string // the same whenever, and on whichever node, the same news is told
	Text string // with all that a player chose passed through Literal
}

// Claims makes sure that each message is sent at most once.
type Claims interface {
	// ClaimMessage reports true the first time that it is given a key.
	ClaimMessage(ctx context.Context, key string) (bool, error)
}

// Poster sends messages in order, from a queue.
type Poster struct {
	url     URL
	claims  Claims
	log     *slog.Logger
	client  *http.Client
	queue   chan Message
	dropped atomic.Int64
}

// NewPoster returns nil for the zero URL.
func NewPoster(to URL, claims Claims, log *slog.Logger) *Poster {
	if to.secret == nil {
		return nil
	}
	return &Poster{url: to, claims: claims, log: log, client: newClient(), queue: make(chan Message, queueLength)}
}

// Post queues a message. It never waits.
func (p *Poster) Post(m Message) {
	select {
	case p.queue <- m:
	default:
		p.dropped.Add(1)
	}
}

// Run sends what is queued until the context ends, or the chat says that the webhook is gone.
func (p *Poster) Run(ctx context.Context) {
	defer p.client.CloseIdleConnections()
	for {
		select {
		case first := <-p.queue:
			for _, post := range split(p.gather(ctx, first)) {
				err := p.deliver(ctx, post)
				if errors.Is(err, errGone) {
					p.log.Error("the chat doesn't know the webhook, so nothing more is posted; check --webhook and restart")
					return
				}
				if err != nil && ctx.Err() == nil {
					p.log.Warn("a message to the webhook was lost", "reason", err)
				}
				if !sleep(ctx, gap) {
					return
				}
			}
			dropped := p.dropped.Swap(0)
			if dropped > 0 {
				p.log.Warn("the webhook is too slow, so messages were dropped", "messages", dropped)
			}
		case <-ctx.Done():
			return
		}
	}
}

// gather claims about one post's worth of the waiting messages, and joins them.
func (p *Poster) gather(ctx context.Context, next Message) string {
	var text strings.Builder
	for {
		ours, err := p.claims.ClaimMessage(ctx, next.Key)
		if ours {
			text.WriteString(next.Text + "\n")
		} else if err != nil && ctx.Err() == nil {
			p.log.Error("could not claim a message for the webhook", "error", err)
		}
		if len(p.queue) == 0 || text.Len() > maxLength/2 {
			return text.String()
		}
		next = <-p.queue
	}
}

// sleep reports false if the context ends first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
