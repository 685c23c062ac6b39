package table_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/table"
)

// loggingMailbox notes its owner in a shared log whenever it is given a snapshot.
type loggingMailbox struct {
	owner account.ID
	log   *[]account.ID
}

func (b loggingMailbox) Put(*table.Snapshot) { *b.log = append(*b.log, b.owner) }

func TestPlayersHearOfAMoveBeforeWatchers(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("connect4")
		var told, everyone []account.ID
		for i := range 100 {
			everyone = append(everyone, account.ID(fmt.Sprint("watcher", i)))
		}
		everyone = append(everyone, grace)
		for _, id := range everyone {
			_, err := m.registry.Watch(t.Context(), m.code, id, loggingMailbox{id, &told})
			require.NoError(t, err)
		}
		told = nil
		m.do(ada, move("4"))
		assert.Equal(t, grace, told[0])
		assert.ElementsMatch(t, everyone, told)
	})
}

func TestALargeAudienceIsCountedOnceASecond(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("connect4")
		player := m.watch(ada)
		for i := range 100 {
			m.watch(account.ID(fmt.Sprint("watcher", i)))
		}
		assert.Equal(t, 20, player.Load().Watchers)
		r.pass(time.Second)
		assert.Equal(t, 100, player.Load().Watchers)
	})
}
