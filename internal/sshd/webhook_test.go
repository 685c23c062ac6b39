package sshd_test

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/hosting"
	"arcade/internal/testkit/arcadetest"
	"arcade/internal/webhook"
)

func postingTo(t *testing.T, url string) func(*hosting.Config) {
	to, err := webhook.ParseURL(url)
	require.NoError(t, err)
	return func(c *hosting.Config) { c.Webhook = to }
}

func TestTheTeamChatHearsOnlyOfWhatIsPublic(t *testing.T) {
	t.Parallel()
	chat := arcadetest.NewTeamChat(t)
	server := arcadetest.Serve(t, postingTo(t, chat.URL))
	ada, grace := server.Dial(t, "a_b.com"), server.Dial(t, "grace").API()
	for _, unheard := range []string{"new chess clock=1d private=true", "new chess clock=5+3 seats=me,@grace"} {
		grace.Must(`{"op":"whoami"}`)
		grace.Do("join", ada.Must(unheard).FirstLine())
	}
	ada.Must("new chess clock=1d seats=me,me")
	ada.Must("tournament cancel " + ada.Must("tournament new chess private=true").FirstLine())

	code := ada.Must("new connect4 clock=1d order=listed").FirstLine()
	grace.Do("join", code)
	ada.Must("move " + code + " 4")
	chat.Expect(t, "Your turn, `grace`")
	want := strings.NewReplacer(
		"NAME", "`a_b\u2024com`",
		"GAME", "Connect Four (`1d`)",
		"JOIN", "`ssh -t -p 23234 play.example.com join "+code+"`",
	).Replace("NAME has opened a table of GAME. Take a seat: JOIN\n" +
		"Your turn, NAME, at GAME: JOIN\n" +
		"Your turn, `grace`, at GAME: JOIN\n")
	assert.Equal(t, want, chat.String())
}

func TestAWebhookThatNeverAnswersDelaysNoGame(t *testing.T) {
	t.Parallel()
	asked := make(chan context.Context, 2)
	silent := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body) // The server notices a hang-up only once the body has been read.
		asked <- r.Context()
		<-r.Context().Done()
	}))
	t.Cleanup(silent.Close)
	ada := arcadetest.Serve(t, postingTo(t, silent.URL)).Dial(t, "ada").API()
	ada.New("tictactoe", "")
	post := <-asked

	ada.New("tictactoe", "")

	assert.NoError(t, post.Err(), "both tables were made while the first post was waiting")
}
