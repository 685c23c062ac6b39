package arcadetest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
)

// TeamChat takes a webhook's posts on a loopback port, until the test ends. Its transcript is their text.
type TeamChat struct {
	URL string
	Transcript
}

// NewTeamChat starts one.
func NewTeamChat(t testing.TB) *TeamChat {
	chat := &TeamChat{}
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var post struct{ Text, Content string }
		if json.NewDecoder(r.Body).Decode(&post) == nil { // an arcade that is killed may leave half a post
			assert.Equal(t, post.Text, post.Content)
			fmt.Fprintln(&chat.Transcript, post.Text)
		}
	}))
	t.Cleanup(server.Close)
	chat.URL = server.URL + "/hooks/s3cret"
	return chat
}
