package table_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/game/tiles"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/wording"
)

const fixedDeal = "deal=PLAYERSETOINADU"

func (m match) count() int { return m.now().SeenBy(game.Watcher).View().(tiles.View).Count }

func TestThirtyTwoCallsAtOnceAdvanceTheCountOnce(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.open("tiles", fixedDeal, "seats=me"+strings.Repeat(",open", 31))
		players := []account.ID{ada}
		for i := range 31 {
			players = append(players, account.ID(fmt.Sprint("player", i)))
		}
		m.race(players, sit(""))
		m.refuses(refusal.InvalidBoard, ada, move("go SREYALP"))

		call := table.Play(table.Move{Text: "go PLAYERS", Seq: new(0)}) // A simultaneous move is never stale.
		assert.Equal(t, map[refusal.Code]int{"ok": 1, refusal.TooLate: 31}, m.race(players, call))
		assert.Equal(t, 8, m.count())
	})
}

func TestARoundLapsesTwoMinutesAfterItBegan(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("tiles", fixedDeal)
		r.pass(time.Minute)
		m.do(grace, move("go PLAYERS"))
		r.pass(119 * time.Second)
		m.do(ada, move("place a1 P"))
		assert.Equal(t, 8, m.count())
		r.pass(time.Second)
		assert.Equal(t, 9, m.count())

		r.pass(14 * time.Minute)
		m.endedIn(game.Draw(game.Timeout))
	})
}

func TestOneWhoRanOutEarlierHasNoShareInADraw(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.trio("tiles", fixedDeal, "clock=10m")
		m.race([]account.ID{ada, grace, linus}, move("place a1 P"))
		r.pass(9 * time.Minute)
		m.race([]account.ID{ada, grace}, move("clear"))
		r.pass(9 * time.Minute)

		m.endedIn(game.Draw(game.Timeout))
		assert.Equal(t, []game.Seat{0, 1}, m.now().Summary().Drawn)
		assert.Equal(t, "Draw: time ran out.", wording.Verdict(m.now(), ada))
	})
}

func TestABotThatIsTooLateStartsAgain(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.open("tiles", fixedDeal, "seats=me,bot:hard", "order=listed")
		r.pass(2 * time.Second)
		m.do(ada, move("go PLAYERS"))
		r.pass(5 * time.Minute)
		m.endedIn(game.Win(1, game.Finish))
		assert.Equal(t, []int{1, 8}, m.now().SeenBy(0).View().(tiles.View).Calls)
	})
}

func TestABotMindsAClockThatHasYetToStart(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.open("tiles", fixedDeal, "seats=me,bot:easy", "clock=6s")
		r.pass(4 * time.Second)
		assert.Greater(t, m.count(), 7)
	})
}

// disclosed is all that a viewer can get from a table.
func disclosed(t *testing.T, s *table.Snapshot, viewer game.Seat) string {
	seen := s.SeenBy(viewer)
	export, err := wording.Export(s, viewer, "")
	require.NoError(t, err)
	text, err := json.Marshal([]any{
		s, seen.View(), seen.View().Lines(nil), s.Rewind(0).SeenBy(viewer).View(), seen.Moves(), seen.Last(),
		s.SeenBy(viewer).Legal(), s.Options(), s.Summary(), export,
	})
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), " ", "")
}

func TestLettersStaySecretUntilTheGameEnds(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("tiles")
		rack := m.now().SeenBy(0).View().(tiles.View).Rack
		s := m.do(ada, move("lay "+rack))
		assert.Contains(t, disclosed(t, s, 0), rack)
		assert.NotContains(t, disclosed(t, s, 1), rack)
		assert.NotContains(t, disclosed(t, s, game.Watcher), rack)
		assert.Contains(t, disclosed(t, m.do(grace, table.Resign), game.Watcher), rack)

		s = r.duel("tiles", fixedDeal).do(ada, move("go PLAYERS"))
		assert.NotContains(t, disclosed(t, s, game.Watcher), "PLAYERS")
		for seat := range game.Seat(2) {
			assert.Contains(t, disclosed(t, s, seat), "PLAYERSE")
			assert.NotContains(t, disclosed(t, s, seat), "PLAYERSET")
		}
	})
}
