package lobby_test

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"arcade/internal/code"
	"arcade/internal/hosting"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/gametest"
	"arcade/internal/wording"
	"arcade/lobby"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// arcade is a lobby on fake time.
type arcade struct {
	*lobby.Lobby
	t *testing.T
}

func inArcade(t *testing.T, test func(*testing.T, arcade), changes ...func(*hosting.Config)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(t, arcade{arcadetest.Lobby(t, changes...), t}) })
}

// player does things that are expected to work.
type player struct {
	*lobby.Visit
	t *testing.T
}

// enter takes the same name for the same key, and no name for a guest.
func (a arcade) enter(name string) player { return player{arcadetest.Enter(a.t, a.Lobby, name), a.t} }

func (v player) must(s *table.Snapshot, err error) *table.Snapshot {
	v.t.Helper()
	require.NoError(v.t, err)
	return s
}

func (v player) open(gameID string, options ...string) code.Code {
	v.t.Helper()
	return v.must(v.Tables.New(v.t.Context(), gameID, gametest.Settings(append(options, "order=listed")...))).Code
}

func (v player) join(c code.Code) code.Code {
	v.t.Helper()
	return v.must(v.Tables.Join(v.t.Context(), c, "", "")).Code
}

func (v player) do(c code.Code, action table.Action) *table.Snapshot {
	v.t.Helper()
	return v.must(v.Tables.Act(v.t.Context(), c, action))
}

func move(text string) table.Action { return table.Play(table.Move{Text: text}) }

// beats wins a game of chess by resignation, a moment after the last. It is long enough to raise a rating.
func (v player) beats(loser player, options ...string) code.Code {
	v.t.Helper()
	time.Sleep(time.Millisecond)
	c := loser.join(v.open("chess", options...))
	for i, text := range strings.Fields("e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4") {
		[]player{v, loser}[i%2].do(c, move(text))
	}
	return loser.do(c, table.Resign).Code
}

// rollsAgainst plays a rated game of Snakes & Ladders for long enough that a resignation counts, and too briefly for
// anyone to reach the end.
func (v player) rollsAgainst(other player) code.Code {
	v.t.Helper()
	s := v.must(v.Tables.Get(v.t.Context(), other.join(v.open("snakes", "rated=true"))))
	for range 4 {
		time.Sleep(3 * time.Second)
		s = []player{v, other}[s.ToAct()[0]].do(s.Code, move("roll"))
	}
	return s.Code
}

// news is all that has reached the visitor once the lobby has settled.
func (v player) news() notify.News {
	time.Sleep(250 * time.Millisecond)
	ctx, cancel := context.WithTimeout(v.t.Context(), time.Millisecond)
	defer cancel()
	news, _ := v.News.Next(ctx) // none is an answer too
	return news
}

func (v player) alerts() []string {
	var alerts []string
	for _, change := range v.news().TableAlerts {
		if change.Alert.Kind != notify.NoAlert {
			alerts = append(alerts, wording.Alert(change.Alert))
		}
	}
	return alerts
}

func (v player) codes(tables []table.Summary, err error) []code.Code {
	v.t.Helper()
	require.NoError(v.t, err)
	var codes []code.Code
	for _, s := range tables {
		codes = append(codes, s.Code)
	}
	return codes
}

func (v player) mine() []code.Code { return v.codes(v.Tables.Mine(v.t.Context())) }

func refused(t *testing.T, want refusal.Code, err error) {
	t.Helper()
	require.Error(t, err)
	assert.Equal(t, want, refusal.From(err).Code, "%s", err)
}

func errOf[T any](_ T, err error) error { return err }
