package main

import (
	"context"
	"fmt"
	"time"

	"arcade/internal/game/chess"
)

// gallery plays quick chess at a table with no watchers, and then at one with many.
func (b bench) gallery(ctx context.Context) (r report, err error) {
	think := b.Think / 8 // Quick moves give enough samples for a p99.
	var delays [2]*timings
	var cores [2]float64
	for i, watchers := range []int{0, b.Connections} {
		if delays[i], cores[i], err = b.playWatched(ctx, watchers, think); err != nil {
			return r, err
		}
	}
	r.about = fmt.Sprintf("one table of untimed chess, a move every %s for %s", think, b.Duration)
	r.add("watchers", "0", fmt.Sprint(b.Connections), "ratio", "")
	row := func(measure string, alone, watched float64, target string) {
		r.add(measure, number(alone), number(watched), number(watched/alone), target)
	}
	alone, watched := delays[0].percentile(99), delays[1].percentile(99)
	row("key to opponent's screen, p50, ms", delays[0].percentile(50), delays[1].percentile(50), "")
	row("key to opponent's screen, p99, ms", alone, watched, atMost(watched/alone, 2, ""))
	row("cores used by the server", cores[0], cores[1], "")
	return r, nil
}

func (b bench) playWatched(
	ctx context.Context, watchers int, think time.Duration,
) (_ *timings, cores float64, _ error) {
	s, err := b.serve(ctx, arcade)
	if err != nil {
		return nil, 0, err
	}
	defer s.stop()
	m, err := s.seat("chess", true, atRandom(chess.Game, nil, typed))
	if err != nil {
		return nil, 0, err
	}
	if _, err := s.watch(watchers, []*match{m}); err != nil {
		return nil, 0, err
	}
	b.settle(ctx)
	began, cpu := time.Now(), s.cpu()
	delays, err := play([]*match{m}, think, during(b.Duration))
	return delays, (s.cpu() - cpu).Seconds() / time.Since(began).Seconds(), err
}
