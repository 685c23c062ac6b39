package sshd_test

import (
	"context"
	"encoding/json"
	"fmt"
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
	chat.Expect(t, "has opened")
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

// heldChat starts an arcade whose webhook is busy with a first post, so that later news waits in the queue. The
// function that it returns lets the queue go, and returns all that was posted from it.
func heldChat(t *testing.T) (arcadetest.Server, func() string) {
	var posts arcadetest.Transcript
	held, release := context.WithCancel(t.Context())
	chat := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var post struct{ Text string }
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&post))
		fmt.Fprintln(&posts, post.Text)
		<-held.Done()
	}))
	t.Cleanup(chat.Close)
	server := arcadetest.Serve(t, postingTo(t, chat.URL))
	server.Dial(t, "first").Must("new connect4")
	posts.Expect(t, "`first` has opened")
	return server, func() string {
		server.Dial(t, "last").Must("new connect4")
		release()
		posts.Expect(t, "`last` has opened")
		return posts.String()
	}
}

func TestOnePlayerCannotBuryTheTeamChat(t *testing.T) {
	t.Parallel()
	server, drain := heldChat(t)
	ada, grace := server.Dial(t, "ada"), server.Dial(t, "grace")
	for range 15 {
		ada.Must("new tictactoe")
	}
	ada.Must("tournament new chess")
	code := grace.Must("new tictactoe size=9 line=9 clock=1d order=listed").FirstLine()
	ada.Must("join " + code)
	for move := range 24 {
		mover := []*arcadetest.Client{grace, ada}[move%2]
		mover.Must(fmt.Sprintf("move %s %c%d", code, 'a'+move%9, 1+move/9))
	}

	posted := drain()
	assert.Equal(t, 10, strings.Count(posted, "`ada` "), posted)
	assert.Equal(t, 10, strings.Count(posted, "Your turn, `grace`"), posted)
}

func TestTheTeamChatHearsNothingOfWhatHasAlreadyClosed(t *testing.T) {
	t.Parallel()
	server, drain := heldChat(t)
	ada, grace := server.Dial(t, "ada"), server.Dial(t, "grace")
	ada.Must("close " + ada.Must("new tictactoe").FirstLine())
	ada.Must("tournament cancel " + ada.Must("tournament new chess").FirstLine())
	grace.Must("join " + ada.Must("new chess").FirstLine())
	resigned := ada.Must("new chess clock=1d order=listed").FirstLine()
	grace.Must("join " + resigned)
	ada.Must("resign " + resigned)

	assert.NotContains(t, drain(), "`ada`")
}

func TestTheTeamChatHearsThatATournamentItKnowsOfIsCancelled(t *testing.T) {
	t.Parallel()
	chat := arcadetest.NewTeamChat(t)
	ada := arcadetest.Serve(t, postingTo(t, chat.URL)).Dial(t, "ada")
	code := ada.Must("tournament new chess").FirstLine()
	chat.Expect(t, "is hosting")
	ada.Must("tournament cancel " + code)
	chat.Expect(t, "is cancelled")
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
