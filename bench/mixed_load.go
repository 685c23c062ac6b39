package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"sync/atomic"
	"time"

	"arcade/internal/clock"
)

const (
	fewestConnections = 14 // enough for a table of each game, a watcher and someone in the lobby
	// For every connectionsPerLine connections, one line of chat is said each second in the lobby and one at a table.
	connectionsPerLine = 1000
	talkPrompt         = "Say"
	usualClock         = "10+5"
	// longClock has an increment as long as the longest pause in the crowd scenario, so nobody runs out of time.
	longClock = "20+21"
)

// mixedLoad is a set of connections with motion on. A tenth of them watch, a fifth are in the lobby, and the rest
// play the five games.
type mixedLoad struct {
	server          *server
	matches         []*match
	watchers, lobby []*player
}

// loadPlan holds the settings and targets of one scenario that uses a mixedLoad.
type loadPlan struct {
	timedTables int
	clock       string
	think       time.Duration
	firstThink  time.Duration // the pause before the unmeasured moves that start the clocks
	allLeave    bool          // everyone leaves at the end, to show how much memory is given back

	targetMillis, targetKiB float64
}

// untimed measures a mixed load with no clocks.
func (b bench) untimed(ctx context.Context) (report, error) {
	return b.measureLoad(ctx, loadPlan{think: b.Think, targetMillis: 20, targetKiB: 400 * kibPerMiB})
}

// clocks measures a mixed load with a clock at every table.
func (b bench) clocks(ctx context.Context) (report, error) {
	return b.measureLoad(ctx, loadPlan{
		timedTables:  tablesAmong(b.Connections),
		clock:        usualClock,
		think:        b.Think,
		firstThink:   b.Think / 4,
		targetMillis: 20,
		targetKiB:    400 * kibPerMiB,
	})
}

// crowd measures a larger and slower mixed load. With 10,000 connections, 500 players have a clock, and all the
// players together make 250 moves a second.
func (b bench) crowd(ctx context.Context) (report, error) {
	plan := loadPlan{
		timedTables:  b.Connections / 40,
		clock:        usualClock,
		think:        b.Think * 27 / 4,
		firstThink:   b.Think / 4,
		allLeave:     true,
		targetMillis: 100,
		targetKiB:    3 * kibPerGiB,
	}
	if b.AllClocks {
		plan.timedTables = tablesAmong(b.Connections)
		plan.clock = longClock
		plan.firstThink = plan.think // Thousands of tables that all hurried would swamp the server.
	}
	return b.measureLoad(ctx, plan)
}

func (b bench) measureLoad(ctx context.Context, plan loadPlan) (r report, err error) {
	s, err := b.serve(ctx, arcade)
	if err != nil {
		return r, err
	}
	defer s.stop()
	load, err := s.connectLoad(b.Connections, plan.timedTables, plan.clock)
	if err != nil {
		return r, err
	}
	// A table's clocks run once both players have moved.
	_, err = play(load.matches[:plan.timedTables], plan.firstThink, func(made int) bool { return made < 2 })
	if err != nil {
		return r, err
	}
	b.settle(ctx)

	// Moves that are under way when the time is up still count towards the delays, but not towards the rates.
	measuring, stop := context.WithTimeout(ctx, b.Duration)
	chatErr := make(chan error)
	var moves atomic.Int64
	cpu, own := s.cpu(), cpuOf(os.Getpid())
	go func() {
		err := load.chat(measuring, b.Think/2*connectionsPerLine/time.Duration(b.Connections))
		cpu, own = s.cpu()-cpu, cpuOf(os.Getpid())-own
		chatErr <- err
	}()
	delays, err := play(load.matches, plan.think, func(int) bool {
		inTime := measuring.Err() == nil
		if inTime {
			moves.Add(1)
		}
		return inTime
	})
	stop()
	if err := errors.Join(err, <-chatErr); err != nil {
		return r, err
	}
	took, p99, kib := b.Duration.Seconds(), delays.percentile(99), s.mostKiB()

	r.about = fmt.Sprintf("%d tables (%d with a clock), %d watchers and %d in the lobby for %s",
		len(load.matches), plan.timedTables, len(load.watchers), len(load.lobby), b.Duration)
	r.add("moves a second", number(float64(moves.Load())/took), "")
	r.add("key to opponent's screen, p50", number(delays.percentile(50))+" ms", "")
	r.add("key to opponent's screen, p90", number(delays.percentile(90))+" ms", "")
	r.add("key to opponent's screen, p99", number(p99)+" ms", under(p99, plan.targetMillis, " ms"))
	r.add("key to opponent's screen, p99.9", number(delays.percentile(99.9))+" ms", "")
	r.add("most memory", memory(kib), memoryAtMost(kib, plan.targetKiB))
	r.add("cores used by the server", number(cpu.Seconds()/took), "")
	r.add("cores used by the bench", number(own.Seconds()/took), "")
	if plan.allLeave {
		err = load.leave(&r, min(b.Duration, time.Minute))
	}
	return r, err
}

// leave disconnects everyone, waits, and adds to the report how much memory the server still holds.
func (load mixedLoad) leave(r *report, wait time.Duration) error {
	s := load.server
	everyone := slices.Concat(load.watchers, load.lobby)
	for _, m := range load.matches {
		everyone = append(everyone, m.players[:]...)
	}
	for _, p := range everyone {
		if err := p.client.Close(); err != nil {
			return err
		}
	}
	alive := clock.Sleep(s.ctx, wait)
	if !alive {
		return context.Cause(s.ctx)
	}
	kib, peakKiB := s.residentKiB(), s.mostKiB()
	r.add(fmt.Sprintf("memory %s after all have left", wait), memory(kib), "")
	r.add("  against the peak of "+memory(peakKiB), number(kib/peakKiB), verdict(kib < peakKiB/3, "under a third"))
	return nil
}

func (s *server) connectLoad(connections, timedTables int, clock string) (load mixedLoad, err error) {
	load.server = s
	load.matches, err = createAll(tablesAmong(connections), func(i int) (*match, error) {
		setup, plan := nthGame(i)
		if i < timedTables {
			setup += " clock=" + clock
		}
		return s.seat(setup, true, plan)
	})
	if err != nil {
		return load, err
	}
	if load.watchers, err = s.watch(connections/10, load.matches); err != nil {
		return load, err
	}
	load.lobby, err = s.fillLobby(connections - 2*len(load.matches) - len(load.watchers))
	return load, err
}

func tablesAmong(connections int) int { return (connections - connections/10 - connections/5) / 2 }

// watch spreads watchers over tables.
func (s *server) watch(count int, matches []*match) ([]*player, error) {
	return createAll(count, func(i int) (*player, error) {
		p, err := s.newPlayer()
		if err != nil {
			return nil, err
		}
		return p, p.open("watch "+matches[i%len(matches)].code, true, "watching")
	})
}

func (s *server) fillLobby(count int) ([]*player, error) {
	return createAll(count, func(int) (*player, error) {
		p, err := s.newPlayer()
		if err != nil {
			return nil, err
		}
		return p, p.open("", true, " online")
	})
}

// chat makes someone in the lobby and one watcher each say a line after every gap, until the context ends.
func (load mixedLoad) chat(ctx context.Context, gap time.Duration) error {
	for clock.Sleep(ctx, gap) {
		for _, among := range [][]*player{load.lobby, load.watchers} {
			if err := among[rand.IntN(len(among))].say("what a move!"); err != nil {
				return err
			}
		}
	}
	return nil
}

// say sends a line of chat. It opens the prompt only if that is closed, since the lobby keeps it open.
func (p *player) say(line string) error {
	if !p.sees(showing(talkPrompt)) {
		line = "t" + line
	}
	return p.press(line + enter)
}
