package main

import (
	"context"
	"fmt"
	"runtime"
	"time"
)

// costs is what one server spent on the same game at every table.
type costs struct{ cpu, p50, p99, kib, bytes float64 }

// compare plays Connect Four on the arcade and on both baselines, one after the other.
func (b bench) compare(ctx context.Context) (r report, err error) {
	moves := b.longGameMoves()
	of := map[string]costs{}
	for _, kind := range []string{floor, plain, arcade} {
		if of[kind], err = b.costsOf(ctx, kind, moves); err != nil {
			return r, fmt.Errorf("%s: %w", kind, err)
		}
	}
	r.about = b.aboutLongGames()
	r.add("", floor, plain, arcade, "× floor", "× plain", "")
	row := func(measure string, figure func(costs) float64, target string) {
		least, usual, own := figure(of[floor]), figure(of[plain]), figure(of[arcade])
		r.add(measure, number(least), number(usual), number(own), number(own/least), number(own/usual), target)
	}
	own := of[arcade]
	row("CPU a move, ms", func(c costs) float64 { return c.cpu },
		atMost(own.cpu/of[plain].cpu, 0.3, " × plain"))
	row("key to opponent's screen, p50, ms", func(c costs) float64 { return c.p50 }, "")
	row("key to opponent's screen, p99, ms", func(c costs) float64 { return c.p99 },
		atMost(own.p99/of[plain].p99, 0.5, " × plain"))
	row("memory a player, KiB", func(c costs) float64 { return c.kib },
		atMost(own.kib/of[floor].kib, 2.5, " × floor"))
	row("bytes a move and screen", func(c costs) float64 { return c.bytes },
		atMost(own.bytes, 400, ""))
	return r, nil
}

func (b bench) costsOf(ctx context.Context, kind string, moves int) (c costs, err error) {
	s, err := b.serve(ctx, kind)
	if err != nil {
		return c, err
	}
	defer s.stop()
	if _, err := s.seatAtLongGames(1); err != nil { // the first table pays for whatever a server sets up once
		return c, err
	}
	emptyKiB := s.residentKiB()
	matches, err := s.seatAtLongGames(b.Connections / 2)
	if err != nil {
		return c, err
	}
	b.settle(ctx)
	cpu, drawn := s.cpu(), s.drawn.Load()
	delays, err := play(matches, b.Think, func(made int) bool { return made < moves })
	if err != nil {
		return c, err
	}
	return costs{
		cpu: millis(s.cpu()-cpu) / delays.count(), p50: delays.percentile(50), p99: delays.percentile(99),
		kib:   (s.mostKiB() - emptyKiB) / float64(2*len(matches)),
		bytes: float64(s.drawn.Load()-drawn) / delays.count() / 2,
	}, nil
}

func (b bench) aboutLongGames() string {
	return fmt.Sprintf("%d players of Connect Four, %d moves a table, one every %s, motion off",
		b.Connections, b.longGameMoves(), b.Think)
}

func (b bench) longGameMoves() int { return min(max(int(b.Duration/b.Think), 1), len(longGame)) }

func (s *server) seatAtLongGames(tables int) ([]*match, error) {
	return gather(tables, func(int) (*match, error) { return s.seat(longGameSetup, false, playingLongGame(s.kind)) })
}

// settle lets the bench and a server finish with the arrivals.
func (b bench) settle(ctx context.Context) {
	runtime.GC()
	sleep(ctx, min(b.Think, 2*time.Second))
}
