package webhook

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"time"

	"arcade/internal/clock"
)

const (
	timeout     = 10 * time.Second
	maxAttempts = 4
	// maxMaybeGone is how many posts in a row may fail with errMaybeGone before the webhook counts as gone.
	maxMaybeGone = 3
)

// These stand in for the HTTP client's errors, which spell out the URL or parts of it.
var (
	errUnreachable = errors.New("could not connect")
	errUntrusted   = errors.New("its certificate is not trusted")
	errNoAnswer    = errors.New("no answer came")
)

// body has Slack's and Mattermost's text, and the same as Discord's content with every mention switched off.
type body struct {
	Text     string `json:"text"`
	Content  string `json:"content"`
	Mentions struct {
		Parse [0]string `json:"parse"`
	} `json:"allowed_mentions"`
}

func newClient() *http.Client {
	return &http.Client{
		Timeout:       timeout,
		Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, IdleConnTimeout: timeout},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// deliver sends one post, and tries again only when the chat has not taken it. One that got no answer may have arrived.
func (p *Poster) deliver(ctx context.Context, post []Message) error {
	backOff := gap
	for attempt := 1; len(post) > 0; attempt++ {
		err := p.send(ctx, p.heading()+join(post))
		failure, isTemporary := errors.AsType[temporaryError](err)
		if !isTemporary {
			return p.countMaybeGone(err)
		}
		// The wait comes even after the last attempt, so that the next post respects it too.
		wait := max(backOff, failure.retryAfter)
		p.log.Warn("the webhook did not take a post, so posting is paused", "reason", err, "wait", wait.String())
		slept := clock.Sleep(ctx, wait)
		if !slept || attempt == maxAttempts {
			return err
		}
		backOff *= 2
		post = withoutStale(ctx, post)
	}
	return nil
}

// countMaybeGone passes on the outcome of a post, but turns a run of errMaybeGone into errGone.
func (p *Poster) countMaybeGone(err error) error {
	if !errors.Is(err, errMaybeGone) {
		p.maybeGone = 0
		return err
	}
	p.maybeGone++
	if p.maybeGone >= maxMaybeGone {
		return errGone
	}
	return err
}

func (p *Poster) send(ctx context.Context, text string) error {
	payload, _ := json.Marshal(body{Text: text, Content: text}) // Strings always marshal.
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, *p.url.secret, bytes.NewReader(payload))
	if err != nil {
		return errUnreachable
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := p.client.Do(request)
	if err != nil {
		return withoutURL(err)
	}
	defer response.Body.Close()
	return readAnswer(response)
}

func withoutURL(err error) error {
	if cause, ok := errors.AsType[*net.OpError](err); ok && cause.Op == "dial" {
		return temporaryError{error: errUnreachable}
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return errUntrusted
	}
	return errNoAnswer
}
