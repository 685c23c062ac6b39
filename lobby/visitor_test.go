package lobby_test

import (
	"context"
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

// visitor does things that are expected to work.
type visitor struct {
	*lobby.Visit
	t *testing.T
}

// enter takes the same name for the same key, and no name for a guest.
func (a arcade) enter(name string) visitor { return visitor{arcadetest.Enter(a.t, a.Lobby, name), a.t} }

func (v visitor) must(s *table.Snapshot, err error) *table.Snapshot {
	v.t.Helper()
	require.NoError(v.t, err)
	return s
}

func (v visitor) open(gameID string, options ...string) code.Code {
	v.t.Helper()
	return v.must(v.Tables.New(v.t.Context(), gameID, gametest.Settings(append(options, "order=listed")...))).Code
}

func (v visitor) join(c code.Code) code.Code {
	v.t.Helper()
	return v.must(v.Tables.Join(v.t.Context(), c, "", "")).Code
}

func (v visitor) do(c code.Code, deed table.Action) *table.Snapshot {
	v.t.Helper()
	return v.must(v.Tables.Act(v.t.Context(), c, deed))
}

func move(text string) table.Action { return table.Play(table.Move{Text: text}) }

// beats wins a game of chess by resignation, a moment after the last.
func (v visitor) beats(loser visitor, options ...string) code.Code {
	v.t.Helper()
	time.Sleep(time.Millisecond)
	return loser.do(loser.join(v.open("chess", options...)), table.Resign).Code
}

// news is all that has reached the visitor once the lobby has settled.
func (v visitor) news() notify.News {
	time.Sleep(250 * time.Millisecond)
	ctx, cancel := context.WithTimeout(v.t.Context(), time.Millisecond)
	defer cancel()
	news, _ := v.News.Next(ctx) // none is an answer too
	return news
}

func (v visitor) alerts() []string {
	var alerts []string
	for _, elsewhere := range v.news().TableAlerts {
		if elsewhere.Alert != "" {
			alerts = append(alerts, elsewhere.Alert)
		}
	}
	return alerts
}

func (v visitor) codes(tables []table.Summary, err error) []code.Code {
	v.t.Helper()
	require.NoError(v.t, err)
	var codes []code.Code
	for _, s := range tables {
		codes = append(codes, s.Code)
	}
	return codes
}

func (v visitor) mine() []code.Code { return v.codes(v.Tables.Mine(v.t.Context())) }

func refused(t *testing.T, want refusal.Code, err error) {
	t.Helper()
	require.Error(t, err)
	assert.Equal(t, want, refusal.From(err).Code, "%s", err)
}

func errOf[T any](_ T, err error) error { return err }
