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
)

const (
	fewestConnections = 14 // which is a table for each game, a watcher and a lobby
	// One line is said in the lobby, and one at a table, each second for every so many connections.
	connectionsPerLine = 1000
	talkPrompt         = "Say"
	usualClock         = "10+5"
	// longClock gives back the longest pause that a player in a crowd takes, so nobody runs out of time.
	longClock = "20+21"
)

// evening is a crowd with motion on: a tenth watch, a fifth are in the lobby, and the rest play the five games.
type evening struct {
	server          *server
	matches         []*match
	watchers, lobby []*player
}

// eveningPlan is what sets one kind of evening apart, with its targets.
type eveningPlan struct {
	timedTables int
	clock       string
	think       time.Duration
	firstThink  time.Duration // before the moves that start the clocks, which are not measured
	allLeave    bool          // at the end, to see how much memory the server gives back

	targetMillis, targetKiB float64
}

// untimed is an evening with no clock.
func (b bench) untimed(ctx context.Context) (report, error) {
	return b.evening(ctx, eveningPlan{think: b.Think, targetMillis: 20, targetKiB: 400 * kibPerMiB})
}

// clocks is an evening with a clock at every table.
func (b bench) clocks(ctx context.Context) (report, error) {
	return b.evening(ctx, eveningPlan{
		timedTables:  tablesAmong(b.Connections),
		clock:        usualClock,
		think:        b.Think,
		firstThink:   b.Think / 4,
		targetMillis: 20,
		targetKiB:    400 * kibPerMiB,
	})
}

// crowd is a slower evening. Of 10,000, 500 players have a clock, and all together make 250 moves a second.
func (b bench) crowd(ctx context.Context) (report, error) {
	plan := eveningPlan{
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
	return b.evening(ctx, plan)
}

func (b bench) evening(ctx context.Context, plan eveningPlan) (r report, err error) {
	s, err := b.serve(ctx, arcade)
	if err != nil {
		return r, err
	}
	defer s.stop()
	e, err := s.gatherEvening(b.Connections, plan.timedTables, plan.clock)
	if err != nil {
		return r, err
	}
	// A table's clocks run once both players have moved.
	_, err = play(e.matches[:plan.timedTables], plan.firstThink, func(made int) bool { return made < 2 })
	if err != nil {
		return r, err
	}
	b.settle(ctx)

	// The last moves trail on after the time is up. Their delays count, but rates are of the time itself.
	measuring, stop := context.WithTimeout(ctx, b.Duration)
	talked := make(chan error)
	var moves atomic.Int64
	cpu, own := s.cpu(), cpuOf(os.Getpid())
	go func() {
		err := e.chat(measuring, b.Think/2*connectionsPerLine/time.Duration(b.Connections))
		cpu, own = s.cpu()-cpu, cpuOf(os.Getpid())-own
		talked <- err
	}()
	delays, err := play(e.matches, plan.think, func(int) bool {
		inTime := measuring.Err() == nil
		if inTime {
			moves.Add(1)
		}
		return inTime
	})
	stop()
	if err := errors.Join(err, <-talked); err != nil {
		return r, err
	}
	took, p99, kib := b.Duration.Seconds(), delays.percentile(99), s.mostKiB()

	r.about = fmt.Sprintf("%d tables (%d with a clock), %d watchers and %d in the lobby for %s",
		len(e.matches), plan.timedTables, len(e.watchers), len(e.lobby), b.Duration)
	r.add("moves a second", number(float64(moves.Load())/took), "")
	r.add("key to opponent's screen, p50", number(delays.percentile(50))+" ms", "")
	r.add("key to opponent's screen, p90", number(delays.percentile(90))+" ms", "")
	r.add("key to opponent's screen, p99", number(p99)+" ms", under(p99, plan.targetMillis, " ms"))
	r.add("key to opponent's screen, p99.9", number(delays.percentile(99.9))+" ms", "")
	r.add("most memory", memory(kib), memoryAtMost(kib, plan.targetKiB))
	r.add("cores used by the server", number(cpu.Seconds()/took), "")
	r.add("cores used by the bench", number(own.Seconds()/took), "")
	if plan.allLeave {
		err = e.leave(&r, min(b.Duration, time.Minute))
	}
	return r, err
}

// leave hangs everyone up, waits, and adds to the report how much memory the server still holds.
func (e evening) leave(r *report, wait time.Duration) error {
	s := e.server
	everyone := slices.Concat(e.watchers, e.lobby)
	for _, m := range e.matches {
		everyone = append(everyone, m.players[:]...)
	}
	for _, p := range everyone {
		if err := p.client.Close(); err != nil {
			return err
		}
	}
	if !sleep(s.life, wait) {
		return context.Cause(s.life)
	}
	kib, peakKiB := s.residentKiB(), s.mostKiB()
	r.add(fmt.Sprintf("memory %s after all have left", wait), memory(kib), "")
	r.add("  against the peak of "+memory(peakKiB), number(kib/peakKiB), verdict(kib < peakKiB/3, "under a third"))
	return nil
}

func (s *server) gatherEvening(connections, timedTables int, clock string) (e evening, err error) {
	e.server = s
	e.matches, err = gather(tablesAmong(connections), func(i int) (*match, error) {
		setup, plan := anyGame(i)
		if i < timedTables {
			setup += " clock=" + clock
		}
		return s.seat(setup, true, plan)
	})
	if err != nil {
		return e, err
	}
	if e.watchers, err = s.watch(connections/10, e.matches); err != nil {
		return e, err
	}
	e.lobby, err = s.fillLobby(connections - 2*len(e.matches) - len(e.watchers))
	return e, err
}

func tablesAmong(connections int) int { return (connections - connections/10 - connections/5) / 2 }

// watch spreads watchers over tables.
func (s *server) watch(count int, matches []*match) ([]*player, error) {
	return gather(count, func(i int) (*player, error) {
		p, err := s.arrive()
		if err != nil {
			return nil, err
		}
		return p, p.open("watch "+matches[i%len(matches)].code, true, "watching")
	})
}

func (s *server) fillLobby(count int) ([]*player, error) {
	return gather(count, func(int) (*player, error) {
		p, err := s.arrive()
		if err != nil {
			return nil, err
		}
		return p, p.open("", true, " online")
	})
}

// chat has one in the lobby and one watcher say a line after each gap, until the context ends.
func (e evening) chat(ctx context.Context, gap time.Duration) error {
	for sleep(ctx, gap) {
		for _, among := range [][]*player{e.lobby, e.watchers} {
			if err := among[rand.IntN(len(among))].say("what a move!"); err != nil {
				return err
			}
		}
	}
	return nil
}

// say leaves it to the screen whether the prompt stays open, as it does in the lobby.
func (p *player) say(line string) error {
	if !p.sees(showing(talkPrompt)) {
		line = "t" + line
	}
	return p.press(line + enter)
}
