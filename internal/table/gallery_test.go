package table_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"arcade/internal/account"
	"arcade/internal/pace"
)

func TestPlayersHearOfAMoveBeforeAGallery(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		m := r.duel("connect4")
		var gallery []func() int
		for i := range 100 {
			seen := m.watch(account.ID(fmt.Sprint("watcher", i)))
			gallery = append(gallery, func() int { return seen.Load().Seq })
		}
		opponent := m.watch(grace)
		moved := m.do(ada, move("4"))
		assert.Equal(t, moved.Seq, opponent.Load().Seq)
		assert.Less(t, gallery[0](), moved.Seq)
		r.pass(time.Second)
		for _, seq := range gallery {
			assert.Equal(t, moved.Seq, seq())
		}
	})
}

func TestPlayersHearOfAGrowingGalleryOnlyInTheirTurn(t *testing.T) {
	inRoom(t, func(t *testing.T, r *room) {
		m := r.duel("connect4")
		player := m.watch(ada)
		for i := range 100 {
			m.watch(account.ID(fmt.Sprint("watcher", i)))
		}
		assert.Equal(t, pace.Few, player.Load().Watchers)
		r.pass(time.Second)
		assert.Equal(t, 100, player.Load().Watchers)
	})
}
