package table_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"arcade/internal/account"
	"arcade/internal/catalog"
	"arcade/internal/table"
)

// BenchmarkMoveWhileBotsThink times people's moves, from the request until it is stored and answered.
// Run it with -benchtime=1000x: a move is made every 5 ms.
func BenchmarkMoveWhileBotsThink(b *testing.B) {
	for _, bots := range []int{0, 50} {
		b.Run(fmt.Sprintf("bots=%d", bots), func(b *testing.B) {
			r := newFixture(b, catalog.New(catalog.Resources{}))
			ctx, stop := context.WithCancel(b.Context())
			var opponents sync.WaitGroup
			var answers atomic.Int64
			for i := range bots {
				m := r.open([]string{"chess", "connect4", "gomoku"}[i%3], "seats=me,bot:hard", "order=listed")
				opponents.Go(func() { m.keepBotThinking(ctx, &answers) })
			}
			var waits []time.Duration
			var people match
			for b.Loop() {
				column := len(waits) % 7
				if column == 0 {
					people = r.duel("connect4")
				}
				time.Sleep(5 * time.Millisecond)
				began := time.Now()
				people.do([]account.ID{ada, grace}[column%2], move(strconv.Itoa(column+1)))
				waits = append(waits, time.Since(began))
			}
			stop()
			opponents.Wait()
			slices.Sort(waits)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "p50-ms")
			b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(float64(answers.Load())/b.Elapsed().Seconds(), "bot-moves/s")
		})
	}
}

// keepBotThinking makes a first move, and takes it back for another as soon as the bot has answered.
func (m match) keepBotThinking(ctx context.Context, answers *atomic.Int64) {
	for seen := m.watch(ada); ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
		s := seen.Load()
		if !s.IsTurnOf(ada) {
			continue
		}
		if s.TakeBacks().AllowedFor(ada) {
			answers.Add(1)
			s = m.do(ada, table.Undo)
		}
		legal := s.SeenBy(0).Legal()
		m.do(ada, move(string(legal[rand.IntN(len(legal))])))
	}
}

// BenchmarkLoadALongGame loads a game of 9,000 moves and 400 take-backs, and reports the memory that it then holds.
func BenchmarkLoadALongGame(b *testing.B) {
	r := newFixture(b, catalog.New(catalog.Resources{}))
	m := r.openLong(9000, "seats=me,me")
	for range 400 {
		m.do(ada, move("a99"))
		m.do(ada, table.Undo)
	}
	liveKiB := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1024
	}
	for b.Loop() {
		r.restartWith(func(*table.Config) {})
		m.now()
	}
	loaded := liveKiB()
	r.restartWith(func(*table.Config) {})
	b.ReportMetric(loaded-liveKiB(), "KiB-held")
}
