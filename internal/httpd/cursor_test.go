package httpd_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

// hangUp closes ada's stream, and waits until the server has noticed, as her opponent sees.
func hangUp(t *testing.T, stream *arcadetest.Stream, opponent *arcadetest.API) {
	opponent.AwaitTable(func(t arcadetest.Table) bool { return t.Seats[0].Online })
	require.NoError(t, stream.Close())
	opponent.AwaitTable(func(t arcadetest.Table) bool { return !t.Seats[0].Online })
}

func TestAGameThatEndsBetweenTwoStreamsIsReportedOnce(t *testing.T) {
	server := arcadetest.Serve(t)
	ada, grace := server.Bearer(t, "ada"), server.Dial(t, "grace").API()
	code := server.Dial(t, "ada").Must("new chess order=listed").FirstLine()
	other := server.Dial(t, "ada").Must("new gomoku order=listed").FirstLine()
	grace.Do("join", code)
	hangUp(t, ada.Follow("/v1/events"), grace)

	grace.Do("resign", code)
	second := ada.Follow("/v1/events")
	ended := second.AwaitTable(anyTable)
	require.Equal(t, code, ended.Code)
	assert.Equal(t, "resigned", ended.Result.Reason)

	grace.Do("join", other)
	second.AwaitTable(func(t arcadetest.Table) bool { return t.Status == "playing" })
	assert.Equal(t, other, ada.Follow("/v1/events").AwaitTable(anyTable).Code)
}

func TestLastEventIDResumesWhereTheServerRemembersNothing(t *testing.T) {
	server := arcadetest.Serve(t)
	ada, grace := server.Dial(t, "ada").API(), server.Dial(t, "grace").API()
	withdrawn := grace.New("chess", `"seats":"me,@ada"`).Code
	id := server.Bearer(t, "ada").Follow("/v1/events").AwaitID()

	grace.Do("close", withdrawn)
	unheardOf := grace.New("chess", "").Code
	ada.Do("join", unheardOf)
	ada.Do("resign", unheardOf)
	otherToken := server.Bearer(t, "ada")
	otherToken.LastEventID = id
	events := otherToken.Follow("/v1/events")

	assert.Equal(t, unheardOf, events.AwaitTable(anyTable).Code)
	closed := events.AwaitTable(anyTable)
	assert.Equal(t, withdrawn, closed.Code)
	assert.Equal(t, "finished", closed.Status)

	for _, bad := range []string{"yesterday", "1.", "1" + strings.Repeat("."+withdrawn, 101)} {
		otherToken.LastEventID = bad
		assert.Equal(t, "bad_request", otherToken.Call("GET /v1/events", "").Error.Code)
	}
}
