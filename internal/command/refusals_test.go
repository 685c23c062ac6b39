package command_test

import (
	"database/sql"
	"log/slog"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/access"
	"arcade/internal/command"
	"arcade/internal/hosting"
	"arcade/internal/notify"
	"arcade/internal/store"
	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/storetest"
	"arcade/internal/visitor"
	"arcade/lobby"
)

// A command that is refused must store nothing, tell nobody anything, and leave the caller's watches as they were.
// Each command is tried by a host, a stranger and a guest, on tables and tournaments in every state.
func TestARefusalChangesNothing(t *testing.T) {
	for _, c := range command.All() {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) {
				s := newScene(t)
				for _, line := range append(s.linesFor(c), c.Name+" a b c d=e") {
					for _, caller := range s.visits {
						s.try(caller, line)
					}
				}
			})
		})
	}
}

// scene is an arcade in which ada, an admin, hosts a table and a tournament in each state.
type scene struct {
	t      *testing.T
	db     *sql.Conn
	visits []*lobby.Visit
	values map[string][]string // what is tried in each field
}

func newScene(t *testing.T) *scene {
	path := storetest.File(t)
	db, err := store.Open(t.Context(), path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	admins, err := access.Open(arcadetest.KeysFile(t, arcadetest.Listed("ada")), slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	arcade := arcadetest.Lobby(t, func(c *hosting.Config) {
		c.Store = db
		c.Access.Admins = admins
	})
	observer, err := sql.Open("sqlite", path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, observer.Close()) })
	s := &scene{t: t}
	s.db, err = observer.Conn(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.db.Close()) })

	key := access.KeyOf(arcadetest.Key("ada").PublicKey())
	ada, err := arcade.Admit(t.Context(), visitor.Arrival{User: "ada", Key: key})
	require.NoError(t, err)
	t.Cleanup(ada.Close)
	s.visits = []*lobby.Visit{arcadetest.Enter(t, arcade, ""), arcadetest.Enter(t, arcade, "grace"), ada}
	must := func(line string) command.Reply {
		reply := command.ParseText(ada, line).Do(t.Context(), ada)
		require.Nil(t, reply.Error, line)
		return reply
	}
	must("admin members")
	waiting := string(must("new chess").Table().Code)
	playing := string(must("new tictactoe seats=me,me").Table().Code)
	finished := string(must("new chess seats=me,me").Table().Code)
	must("resign " + finished)
	open := string(must("tournament new chess").Tournament().Code)
	cancelled := string(must("tournament new chess").Tournament().Code)
	must("tournament cancel " + cancelled)
	s.values = map[string][]string{
		"table":      {finished, playing, waiting, open, "@nobody"},
		"tournament": {cancelled, open, open + " secret=WRONG", waiting},
		"game":       {"ludo", "chess"},
		"name":       {"nobody", "ada", "grace"},
		"options":    {"bell=false nonsense=1", "seats=me,@nobody", ""},
		"move":       {"e5", "b2"},
		"text":       {strings.Repeat("long ", 1000), "hello"},
		"to":         {"grace", "?"},
		"step":       {"99"},
	}
	return s
}

// linesFor types a command with every combination of values for its fields.
func (s *scene) linesFor(c command.Command) []string {
	lines := []string{c.Name}
	for _, field := range c.Fields {
		values, known := s.values[field.Name]
		switch {
		case !known && field.Optional:
			continue
		case !known:
			values = []string{"WRONG"}
		}
		var longer []string
		for _, line := range lines {
			for _, value := range values {
				longer = append(longer, line+" "+value)
			}
		}
		lines = longer
	}
	return lines
}

func (s *scene) try(caller *lobby.Visit, line string) {
	s.takeNews()
	before := s.stateOf(caller)
	reply := command.ParseText(caller, line).Do(s.t.Context(), caller)
	if reply.Error == nil {
		return
	}
	assert.Zero(s.t, s.takeNews(), "%s: %s", caller.Name(), line)
	assert.Equal(s.t, before, s.stateOf(caller), "%s: %s", caller.Name(), line)
}

// takeNews empties every inbox once the arcade has settled, and returns whatever was in them.
func (s *scene) takeNews() (all []notify.News) {
	synctest.Wait()
	for _, v := range s.visits {
		news := v.News.Take()
		if !reflect.ValueOf(news).IsZero() {
			all = append(all, news)
		}
	}
	return all
}

type callerState struct {
	commits int // changes whenever anything is stored
	player  visitor.State
	watched int
}

func (s *scene) stateOf(v *lobby.Visit) callerState {
	synctest.Wait()
	state := callerState{player: v.Me.State(), watched: v.Me.Watches.Len()}
	require.NoError(s.t, s.db.QueryRowContext(s.t.Context(), "PRAGMA data_version").Scan(&state.commits))
	return state
}
