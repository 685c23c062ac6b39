package main

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"arcade/bench/terminal"
	"arcade/internal/clock"
)

// costs is what one server spent on the same game at every table.
type costs struct{ cpu, p50, p99, kib, bytes float64 }

// compare plays Connect Four on the arcade and on both baselines, one after the other.
func (b bench) compare(ctx context.Context) (r report, err error) {
	moves := b.longGameMoves()
	results := map[string]costs{}
	for _, kind := range []string{floor, plain, arcade} {
		if results[kind], err = b.costsOf(ctx, kind, moves); err != nil {
			return r, fmt.Errorf("%s: %w", kind, err)
		}
	}
	r.about = b.aboutLongGames()
	r.add("", floor, plain, arcade, "× floor", "× plain", "")
	row := func(measure string, figure func(costs) float64, target string) {
		least, usual, own := figure(results[floor]), figure(results[plain]), figure(results[arcade])
		r.add(measure, number(least), number(usual), number(own), number(own/least), number(own/usual), target)
	}
	own := results[arcade]
	row("CPU a move, ms", func(c costs) float64 { return c.cpu },
		atMost(own.cpu/results[plain].cpu, 0.3, " × plain"))
	row("key to opponent's screen, p50, ms", func(c costs) float64 { return c.p50 }, "")
	row("key to opponent's screen, p99, ms", func(c costs) float64 { return c.p99 },
		atMost(own.p99/results[plain].p99, 0.5, " × plain"))
	row("memory a player, KiB", func(c costs) float64 { return c.kib },
		atMost(own.kib/results[floor].kib, 2.5, " × floor"))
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
	// One table is set up before memory is measured, so that the server's one-time costs are not counted.
	if _, err := s.seatAtLongGames(1); err != nil {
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
		cpu:   millis(s.cpu()-cpu) / delays.count(),
		p50:   delays.percentile(50),
		p99:   delays.percentile(99),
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
	return createAll(tables, func(int) (*match, error) {
		if s.webAddr != "" {
			return s.seatBrowsers(longGameSetup, playingLongGame(s.kind))
		}
		return s.seat(longGameSetup, false, playingLongGame(s.kind))
	})
}

// settle waits for the bench and the server to finish the work that connecting the players caused.
func (b bench) settle(ctx context.Context) {
	runtime.GC()
	clock.Sleep(ctx, min(b.Think, 2*time.Second))
}

var largeWindow = terminal.Size{Width: 200, Height: 50}

// windows plays the games of the compare scenario on the arcade twice: in the usual window, and then in a large one.
func (b bench) windows(ctx context.Context) (r report, err error) {
	var results [2]costs
	for i, window := range []terminal.Size{usualWindow, largeWindow} {
		b.window = window
		results[i], err = b.costsOf(ctx, arcade, b.longGameMoves())
		if err != nil {
			return r, fmt.Errorf("%s: %w", window, err)
		}
	}
	r.about = b.aboutLongGames()
	r.add("window", usualWindow.String(), largeWindow.String(), "ratio", "")
	row := func(measure string, usual, large float64, target string) {
		r.add(measure, number(usual), number(large), number(large/usual), target)
	}
	usual, large := results[0], results[1]
	row("memory a player, KiB", usual.kib, large.kib, atMost(large.kib/usual.kib, 1.5, ""))
	row("CPU a move, ms", usual.cpu, large.cpu, "")
	row("bytes a move and screen", usual.bytes, large.bytes, "")
	return r, nil
}
