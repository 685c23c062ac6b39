package botmatch_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"arcade/internal/bot"
	"arcade/internal/catalog"
	"arcade/internal/game"
	"arcade/internal/testkit/botmatch"
	"arcade/internal/testkit/gametest"
)

// pooledBot thinks through a pool, and records how long each turn takes.
type pooledBot struct {
	pool      *bot.Pool
	latencies []time.Duration
}

func (p *pooledBot) Think(ctx context.Context, turn game.Turn, _ *rand.Rand) (game.Plan, error) {
	defer func(asked time.Time) { p.latencies = append(p.latencies, time.Since(asked)) }(time.Now())
	return p.pool.Think(ctx, turn)
}

// BenchmarkCrowd has 50 hard bots think at once, in all the games. It reports how long they take to answer,
// and how long other work, such as a person's move, waits for a core meanwhile.
func BenchmarkCrowd(b *testing.B) {
	all := catalog.New(catalog.Resources{})
	pool, tables := bot.NewPool(all.Bots()), make([]pooledBot, 50)
	var waits []time.Duration
	for b.Loop() {
		var playing sync.WaitGroup
		for i := range tables {
			tables[i].pool = pool
			g := all[i%len(all)].Game
			m := botmatch.Match{
				Game:     g,
				Bot:      &tables[i],
				Options:  gametest.Options(b, g),
				Levels:   []game.Level{game.Hard, game.Hard},
				Thinking: time.Minute,
				Turns:    12,
			}
			playing.Go(func() {
				_, err := m.Play(b.Context(), seeded(i))
				assert.NoError(b, err)
			})
		}
		waits = append(waits, schedulingDelays(playing.Wait)...)
	}
	var latencies []time.Duration
	for _, table := range tables {
		latencies = append(latencies, table.latencies...)
	}
	slices.Sort(waits)
	b.ReportMetric(slices.Max(latencies).Seconds()*1000, "slowest-answer-ms")
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-wait-ms")
}

// schedulingDelays measures how late a sleeping goroutine wakes, repeatedly until work returns.
func schedulingDelays(work func()) (waits []time.Duration) {
	done := make(chan struct{})
	go func() {
		work()
		close(done)
	}()
	for {
		const sleep = 5 * time.Millisecond
		due := time.Now().Add(sleep)
		select {
		case <-done:
			return waits
		case <-time.After(sleep):
			waits = append(waits, time.Since(due))
		}
	}
}
