package webhook

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
)

const secretPath = "/hooks/s3cret"

type claimed map[string]bool

func (c claimed) Claim(_ context.Context, key string) (bool, error) {
	first := !c[key]
	c[key] = true
	return first, nil
}

// chat answers without a socket, so that the tests can skip through time.
type chat struct {
	answer func(w http.ResponseWriter, r *http.Request, number int)
	stale  func(text string) bool
	posts  []string
	times  []time.Duration
	begun  time.Time
	log    strings.Builder
}

func (c *chat) RoundTrip(r *http.Request) (*http.Response, error) {
	var got body
	if err := json.NewDecoder(r.Body).Decode(&got); err != nil {
		return nil, err
	}
	c.posts, c.times = append(c.posts, got.Text), append(c.times, time.Since(c.begun))
	w := httptest.NewRecorder()
	if c.answer != nil {
		c.answer(w, r, len(c.posts))
	}
	return w.Result(), r.Context().Err()
}

// hear queues each batch of texts a minute after the last, and gives the poster a day in all.
func (c *chat) hear(t *testing.T, batches ...[]string) {
	synctest.Test(t, func(t *testing.T) {
		p := newPoster(t, "http://127.0.0.1"+secretPath, &c.log)
		p.client.Transport, c.begun = c, time.Now()
		ctx, stop := context.WithTimeout(t.Context(), 24*time.Hour)
		defer stop()
		post := func(batch []string) {
			for _, text := range batch {
				stale := func(context.Context) bool { return c.stale != nil && c.stale(text) }
				p.Post(Message{Key: text, Text: text, Stale: stale})
			}
		}
		post(batches[0])
		for i, batch := range batches[1:] {
			defer time.AfterFunc(time.Duration(i+1)*time.Minute, func() { post(batch) }).Stop()
		}
		p.Run(ctx)
	})
	assert.NotContains(t, c.log.String(), "s3cret")
}

func newPoster(t *testing.T, address string, log io.Writer) *Poster {
	to, err := ParseURL(address)
	require.NoError(t, err)
	return NewPoster(to, claimed{}, slog.New(slog.NewTextHandler(log, nil)))
}

func TestBodyOverHTTP(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		got, _ := io.ReadAll(r.Body)
		assert.Equal(t, "POST "+secretPath+" application/json", r.Method+" "+r.URL.Path+" "+r.Header.Get("Content-Type"))
		assert.JSONEq(t, `{"text":"hi","content":"hi","allowed_mentions":{"parse":[]}}`, string(got))
		w.WriteHeader(http.StatusNoContent)
	}))
	defer server.Close()
	assert.NoError(t, newPoster(t, server.URL+secretPath, io.Discard).deliver(t.Context(), []Message{{Text: "hi"}}))
}

func TestErrorsHoldNoPartOfTheURL(t *testing.T) {
	hangsUp := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		panic(http.ErrAbortHandler)
	}))
	defer hangsUp.Close()
	unknown := httptest.NewTLSServer(nil)
	defer unknown.Close()
	for address, want := range map[string]error{hangsUp.URL: errNoAnswer, unknown.URL: errUntrusted} {
		assert.Equal(t, want, newPoster(t, address+secretPath, io.Discard).deliver(t.Context(), []Message{{Text: "hi"}}))
	}
	dialFailure := fmt.Errorf("%s: %w", secretPath, &net.OpError{Op: "dial"})
	assert.Equal(t, temporaryError{error: errUnreachable}, withoutURL(dialFailure))
	for _, bad := range []string{"s3cret", "ftp://127.0.0.1/s3cret", "http://127.0.0.1:port/s3cret", "https:///s3cret"} {
		_, err := ParseURL(bad)
		require.Error(t, err)
		assert.NotContains(t, err.Error(), "s3cret")
	}
	to, _ := ParseURL(hangsUp.URL + secretPath)
	assert.NotContains(t, fmt.Sprintf("%v %+v %#v", to, to, to), "s3cret")
}

func TestEachMessageIsSentOnce(t *testing.T) {
	var c chat
	c.hear(t, []string{"a", "b", "a"}, []string{"b"}, []string{"c"})
	assert.Equal(t, []string{"a\nb", "c"}, c.posts)
}

func TestRetryAfter(t *testing.T) {
	for header, want := range map[string]time.Duration{
		"30": 30 * time.Second, "2.5": 2500 * time.Millisecond, "Sat, 01 Jan 2000 00:01:00 GMT": time.Minute,
		"": time.Second, "-1": time.Second, "NaN": time.Second, "1500": time.Minute, "1e99": time.Minute,
	} {
		c := chat{answer: func(w http.ResponseWriter, _ *http.Request, number int) {
			if number == 1 {
				w.Header().Set("Retry-After", header)
				w.WriteHeader(http.StatusTooManyRequests)
			}
		}}
		c.hear(t, []string{"a"})
		assert.Equal(t, []time.Duration{0, want}, c.times, header)
		assert.Contains(t, c.log.String(), "wait="+want.String())
	}
}

func TestFailures(t *testing.T) {
	for status, want := range map[int]string{500: "a a a a b b b b", 400: "a b", 302: "a b", 504: "a b", 404: "a"} {
		c := chat{answer: func(w http.ResponseWriter, _ *http.Request, _ int) {
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(status)
		}}
		c.hear(t, []string{"a"}, []string{"b"})
		assert.Equal(t, want, strings.Join(c.posts, " "), status)
		assert.Contains(t, c.log.String(), "webhook")
	}
}

func TestDiscordIsAskedForAVersionThatCountsInSeconds(t *testing.T) {
	for typed, want := range map[string]string{
		"https://discord.com/api/webhooks/1/k?thread_id=2": "https://discord.com/api/v10/webhooks/1/k?thread_id=2",
		"https://ptb.discordapp.com/api/v6/webhooks/1/k":   "https://ptb.discordapp.com/api/v10/webhooks/1/k",
		"https://discord.com/api/v9/webhooks/1/k":          "https://discord.com/api/v9/webhooks/1/k",
		"https://chat.example.com/api/webhooks/1/k":        "https://chat.example.com/api/webhooks/1/k",
	} {
		to, err := ParseURL(typed)
		require.NoError(t, err)
		assert.Equal(t, want, *to.secret)
	}
}

func TestAWebhookThatMattermostHasDeletedIsGivenUpOn(t *testing.T) {
	for _, id := range []string{"invalid", "general"} {
		c := chat{answer: func(w http.ResponseWriter, _ *http.Request, number int) {
			if number != 2 {
				w.WriteHeader(http.StatusBadRequest)
				fmt.Fprintf(w, `{"id":"web.incoming_webhook.%s.app_error","message":"webhook s3cret"}`, id)
			}
		}}
		c.hear(t, []string{"a"}, []string{"b"}, []string{"c"}, []string{"d"}, []string{"e"}, []string{"f"})
		assert.Equal(t, "a b c d e", strings.Join(c.posts, " "), "only three in a row count")
		assert.Contains(t, c.log.String(), "deleted webhook")
		assert.Contains(t, c.log.String(), "nothing more is posted")
	}
}

func TestNewsThatGoesStaleIsLeftOutOfARetry(t *testing.T) {
	c := chat{answer: func(w http.ResponseWriter, _ *http.Request, _ int) { w.WriteHeader(http.StatusTooManyRequests) }}
	c.stale = func(text string) bool { return len(c.posts) >= len(text) }
	c.hear(t, []string{"a", "bb"})
	assert.Equal(t, []string{"a\nbb", "bb"}, c.posts)
}

func TestAQuotaHoldsInAnyMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var q quota
		ada := account.Player{ID: "ada"}
		var allowed []int
		for second := range 70 {
			if q.allow(invitation, ada) {
				allowed = append(allowed, second)
			}
			time.Sleep(time.Second)
		}
		assert.Equal(t, []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69}, allowed)
		assert.True(t, q.allow(turn, ada))

		time.Sleep(2 * time.Minute)
		for i := range 12 {
			guest := account.Player{ID: account.NewID(), Guest: true}
			assert.Equal(t, i < 10, q.allow(invitation, guest), "guests share a quota")
		}
		assert.Len(t, q.recent, 1, "ada is forgotten")
	})
}

func TestASilentChatIsGivenUpOn(t *testing.T) {
	c := chat{answer: func(_ http.ResponseWriter, r *http.Request, _ int) { <-r.Context().Done() }}
	c.hear(t, []string{"a"}, []string{"b"})
	assert.Equal(t, []string{"a", "b"}, c.posts)
	assert.Contains(t, c.log.String(), "no answer came")
}

func TestAFloodIsCutShortSplitAndPaced(t *testing.T) {
	var flood []string
	for i := range queueLength + 10 {
		flood = append(flood, fmt.Sprint(i)+strings.Repeat("\n"+strings.Repeat("é", 100), i%20))
	}
	var c chat
	c.hear(t, flood)
	assert.Equal(t, strings.Join(flood[:queueLength], "\n"), strings.Join(c.posts, "\n"))
	for i, post := range c.posts {
		assert.LessOrEqual(t, len(post), 2000)
		assert.Equal(t, time.Duration(i)*time.Second, c.times[i])
	}
	assert.Contains(t, c.log.String(), "messages=10")
}

func FuzzLiteral(f *testing.F) {
	for _, chosen := range []string{
		"ada", "@everyone", "<!channel>", "`*x*`", "example.com", "[a](http://b)", "a\n# b", ":tada:", "a&amp;",
	} {
		f.Add(chosen)
	}
	f.Fuzz(func(t *testing.T, chosen string) {
		assert.Regexp(t, "^`[^`@<>&#*~|:/.\\\\\\[\\]()\n\r]*`$", Literal(chosen))
	})
}

func TestLiteralKeepsAName(t *testing.T) {
	assert.Equal(t, "`Zoë_李-2`", Literal("Zoë_李-2"))
}
