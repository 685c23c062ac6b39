package webhook

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"time"
)

const (
	timeout     = 10 * time.Second
	maxAttempts = 4
	longestWait = time.Hour
)

// These stand in for the HTTP client's errors, which spell out the URL or parts of it.
var (
	errGone        = errors.New("the webhook is gone")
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

// deliver tries again only when the chat has not taken the post. One that got no answer may have arrived.
func (p *Poster) deliver(ctx context.Context, text string) error {
	backOff := gap
	for attempt := 1; ; attempt++ {
		status, retryAfter, err := p.send(ctx, text)
		switch {
		case err != nil:
		case status/100 == 2:
			return nil
		case status == http.StatusNotFound || status == http.StatusGone:
			return errGone
		default:
			err = fmt.Errorf("it answered with status %d", status)
		}
		serverError := status/100 == 5 && status != http.StatusGatewayTimeout
		temporary := errors.Is(err, errUnreachable) || status == http.StatusTooManyRequests || serverError
		if !temporary {
			return err
		}
		// The wait comes even after the last attempt, so that the next post respects it too.
		slept := sleep(ctx, max(backOff, retryAfter))
		if !slept || attempt == maxAttempts {
			return err
		}
		backOff *= 2
	}
}

func (p *Poster) send(ctx context.Context, text string) (status int, retryAfter time.Duration, err error) {
	payload, _ := json.Marshal(body{Text: text, Content: text}) // Strings always marshal.
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, *p.url.secret, bytes.NewReader(payload))
	if err != nil {
		return 0, 0, errUnreachable
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := p.client.Do(request)
	if err != nil {
		return 0, 0, withoutURL(err)
	}
	defer response.Body.Close()
	return response.StatusCode, readRetryAfter(response.Header.Get("Retry-After")), nil
}

func withoutURL(err error) error {
	if cause, ok := errors.AsType[*net.OpError](err); ok && cause.Op == "dial" {
		return errUnreachable
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return errUntrusted
	}
	return errNoAnswer
}

// readRetryAfter takes seconds, with or without a fraction, or a date.
func readRetryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseFloat(header, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, longestWait.Seconds()) * float64(time.Second))
	}
	if date, err := http.ParseTime(header); err == nil {
		return min(max(time.Until(date), 0), longestWait)
	}
	return 0
}
