// Package webhook posts the arcade's news to a team chat, in one body that Slack, Mattermost and Discord each read.
package webhook

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"arcade/internal/clock"
)

const (
	// queueLength is how many messages may wait. When it is full, new ones are dropped and counted in the log.
	queueLength = 256
	// gap is the least time between two posts: Slack takes one a second.
	gap = time.Second
)

// URL is where to post. It is a secret, so it prints as none. The zero URL is no webhook.
type URL struct{ secret *string }

// oldDiscordAPI matches a URL as Discord hands it out, with no version, or with one before 8. Those versions may give
// Retry-After in milliseconds, so ParseURL asks for a later one.
var oldDiscordAPI = regexp.MustCompile(`(?i)^(https://(?:\w+\.)?discord(?:app)?\.com)/api(?:/v[67])?/webhooks/`)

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
	typed = oldDiscordAPI.ReplaceAllString(typed, "${1}/api/v10/webhooks/")
	return URL{&typed}, nil
}

// Message is one piece of news.
type Message struct {
	Key  string // the same whenever, and on whichever node, the same news is told
	Text string // with all that a player chose passed through Literal
	// Follows is the key of a message without which this one makes no sense, if there is one.
	Follows string
	// Stale reports whether the news has stopped being true while it waited. It is nil for news that stays true.
	Stale func(context.Context) bool
}

func (m Message) isStale(ctx context.Context) bool { return m.Stale != nil && m.Stale(ctx) }

func withoutStale(ctx context.Context, post []Message) []Message {
	return slices.DeleteFunc(post, func(m Message) bool { return m.isStale(ctx) })
}

// Claims makes sure that each message is sent at most once.
type Claims interface {
	// Claim reports true the first time that it is given a key.
	Claim(ctx context.Context, key string) (bool, error)
}

// Poster sends messages in order, from a queue.
type Poster struct {
	// Heading, if it is set before Run, is the first line of every post. It says which arcade is speaking.
	Heading string

	url     URL
	claims  Claims
	log     *slog.Logger
	client  *http.Client
	queue   chan Message
	dropped atomic.Int64

	maybeGone int // how many posts in a row have failed with errMaybeGone; only Run touches it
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
			for i, post := range split(p.gather(ctx, first), maxLength-len(p.heading())) {
				if i > 0 {
					post = withoutStale(ctx, post)
				}
				err := p.deliver(ctx, post)
				if errors.Is(err, errGone) {
					p.log.Error("the chat doesn't know the webhook, so nothing more is posted; check --webhook and restart")
					return
				}
				if err != nil && ctx.Err() == nil {
					p.log.Warn("a message to the webhook was lost", "reason", err)
				}
				if !clock.Sleep(ctx, gap) {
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

// gather claims about one post's worth of the waiting messages.
func (p *Poster) gather(ctx context.Context, next Message) (messages []Message) {
	length := 0
	for {
		ours, err := p.claim(ctx, next)
		if ours {
			messages, length = append(messages, next), length+len(next.Text)
		} else if err != nil && ctx.Err() == nil {
			p.log.Error("could not claim a message for the webhook", "error", err)
		}
		if len(p.queue) == 0 || length > maxLength/2 {
			return messages
		}
		next = <-p.queue
	}
}

// claim reports whether this poster should send a message.
func (p *Poster) claim(ctx context.Context, m Message) (bool, error) {
	if m.isStale(ctx) {
		return false, nil
	}
	ours, err := p.claims.Claim(ctx, m.Key)
	if !ours || m.Follows == "" {
		return ours, err
	}
	// If the earlier message can still be claimed, no node has sent it, and now none will.
	neverSent, err := p.claims.Claim(ctx, m.Follows)
	return !neverSent && err == nil, err
}
