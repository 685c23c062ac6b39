package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"arcade/internal/backup"
	"arcade/internal/clock"
)

const (
	// crashServers is how many servers take rounds side by side. A round is mostly waiting.
	crashServers = 8
	// heartbeat is the most that one stop may cost a clock.
	heartbeat = time.Second
)

// The kinds of stop. Every round ends in a kill, and half of them have one of the others first.
const killed, diskFull, suspended = "kill -9", "full disk", "SIGSTOP"

// crashTally is what the rounds have found, on all servers.
type crashTally struct {
	charged map[string]*timings // what each stop cost a running clock, by its kind; below zero if the clock gained
	moves   [crashServers]int   // acknowledged, and found again at the end
}

// crash kills servers under play, and checks that they keep every acknowledged move and charge no clock for it.
func (b bench) crash(ctx context.Context) (r report, err error) {
	b.serverLog = io.Discard // Every full disk is logged as an error.
	tally := &crashTally{charged: map[string]*timings{killed: {}, diskFull: {}, suspended: {}}}
	group, ctx := errgroup.WithContext(ctx)
	servers := min(crashServers, b.Rounds)
	for i := range servers {
		group.Go(func() error {
			run := &crashRun{bench: b, tally: tally}
			err := run.playRounds(ctx, i, servers)
			tally.moves[i] = run.games.acknowledged()
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return r, err
	}
	return tally.report(b.Rounds, servers), nil
}

func (t *crashTally) report(rounds, servers int) (r report) {
	var moves int
	for _, count := range t.moves {
		moves += count
	}
	r.about = fmt.Sprintf("%d rounds on %d servers kept all %d acknowledged moves", rounds, servers, moves)
	r.add("stop", "times", "charged to a clock, ms: least", "median", "most", "")
	for _, kind := range []string{killed, diskFull, suspended} {
		if charged := t.charged[kind]; charged.count() > 0 {
			whole := func(ms float64) string { return fmt.Sprintf("%.0f", ms) }
			r.add(kind, whole(charged.count()), whole(charged.percentile(0)), whole(charged.percentile(50)),
				whole(charged.worst()), atMost(charged.worst(), millis(heartbeat), " ms"))
		}
	}
	return r
}

// crashRun is one data folder, and the servers that have it one after another.
type crashRun struct {
	bench  bench
	tally  *crashTally
	data   string
	server *server
	player *player
	games  crashGames
	clock  idleClock
}

// playRounds plays every step-th round from the first, and then checks all that was ever acknowledged.
func (c *crashRun) playRounds(ctx context.Context, first, step int) (err error) {
	if c.data, err = os.MkdirTemp(c.bench.dir, "crash"); err != nil {
		return err
	}
	defer func() {
		if c.server != nil {
			c.server.stop()
		}
	}()
	if _, err := c.start(ctx); err != nil {
		return err
	}
	for round := first; round < c.bench.Rounds; round += step {
		// The offset gives each server every kind of round.
		fault := []string{diskFull, suspended, "", ""}[(round+round/crashServers)%4]
		if err := c.playRound(ctx, fault); err != nil {
			return fmt.Errorf("round %d: %w", round+1, err)
		}
	}
	if err := c.games.checkAll(c.player); err != nil {
		return err
	}
	return checkIntegrity(ctx, filepath.Join(c.data, backup.Database))
}

// start starts a server and connects to it. It returns the time at which the server began to listen.
func (c *crashRun) start(ctx context.Context) (listening time.Time, err error) {
	c.server, err = c.bench.serveFrom(ctx, arcade, c.data, "--max-rate", "0", "--max-tables", "0")
	if err != nil {
		return listening, err
	}
	listening = time.Now()
	if c.player == nil {
		c.player, err = c.server.newPlayer()
	} else {
		err = c.player.connect(c.server)
	}
	if err != nil {
		return listening, err
	}
	return listening, c.clock.connect(c.player)
}

// playRound plays, brings about a fault if one is named, kills the server, and starts it again.
func (c *crashRun) playRound(ctx context.Context, fault string) error {
	if err := c.clock.mark(); err != nil {
		return err
	}
	play, err := c.games.play(c.player)
	if err != nil {
		return err
	}
	stopped, err := c.disturb(ctx, fault, play)
	c.server.stop() // This sends SIGKILL.
	c.player.client.Close()
	if err := errors.Join(err, play.wait()); err != nil {
		return err
	}
	// A shorter stop would meet the target even if all of it were charged.
	clock.Sleep(ctx, between(heartbeat*5/4, 2*heartbeat))
	listening, err := c.start(ctx)
	if err != nil {
		return err
	}
	if err := c.recordCharge(killed, listening.Sub(stopped)); err != nil {
		return err
	}
	return c.games.checkRecent(c.player)
}

// disturb lets play go on through any fault, until it is time for the kill. It returns the time from which no move
// could be taken, which is earlier than now if the fault has been left in place.
func (c *crashRun) disturb(ctx context.Context, fault string, play *crashPlay) (stopped time.Time, err error) {
	playOn := func() { clock.Sleep(ctx, between(20*time.Millisecond, heartbeat)) }
	playOn()
	if fault == "" {
		return time.Now(), nil
	}
	begin := c.suspend
	if fault == diskFull {
		begin = func() (func() error, error) { return c.fillDisk(play) }
	}
	mend, err := begin()
	if err != nil {
		return stopped, err
	}
	stopped = time.Now()
	clock.Sleep(ctx, between(heartbeat/5, 3*heartbeat))
	if rand.IntN(4) == 0 {
		return stopped, nil
	}
	length, before := time.Since(stopped), play.accepted.Load()
	if err := mend(); err != nil {
		return stopped, err
	}
	resumed := c.server.poll(time.Millisecond, func() bool { return play.accepted.Load() > before+crashTables })
	if !resumed {
		return stopped, fmt.Errorf("play did not go on after a %s", fault)
	}
	if err := c.recordCharge(fault, length); err != nil {
		return stopped, err
	}
	playOn()
	return time.Now(), nil
}

func (c *crashRun) suspend() (resume func() error, err error) {
	pid := c.server.process.Pid
	return func() error { return setSuspended(pid, false) }, setSuspended(pid, true)
}

// fillDisk limits the size of the server's files, and returns once a move has been refused. The limit is at first a
// little past the end of the WAL, so that a write is cut short.
func (c *crashRun) fillDisk(play *crashPlay) (free func() error, err error) {
	pid := c.server.process.Pid
	wal, err := os.Stat(filepath.Join(c.data, backup.Database+"-wal"))
	if err != nil {
		return nil, err
	}
	if err := limitFileSize(pid, wal.Size()+rand.Int64N(32<<10)); err != nil {
		return nil, err
	}
	refused := func() bool { return play.refused.Load() > 0 }
	began := time.Now()
	c.server.poll(time.Millisecond, func() bool { return refused() || time.Since(began) > heartbeat/2 })
	if !refused() { // After a checkpoint the WAL is reused from its start, so its end may be far off.
		if err := limitFileSize(pid, 0); err != nil {
			return nil, err
		}
	}
	if !c.server.poll(time.Millisecond, refused) {
		return nil, errors.New("no move was refused on a full disk")
	}
	return func() error { return limitFileSize(pid, noFileSizeLimit) }, nil
}

func (c *crashRun) recordCharge(kind string, stop time.Duration) error {
	charged, err := c.clock.chargedFor(stop)
	if err == nil {
		c.tally.charged[kind].add(charged)
	}
	return err
}

func checkIntegrity(ctx context.Context, path string) error {
	db, err := sql.Open("sqlite", "file:"+path+"?mode=ro")
	if err != nil {
		return err
	}
	defer db.Close()
	var finding string
	if err := db.QueryRowContext(ctx, `PRAGMA integrity_check`).Scan(&finding); err != nil {
		return err
	}
	if finding != "ok" {
		return fmt.Errorf("the database is damaged: %s", finding)
	}
	return nil
}

func between(least, most time.Duration) time.Duration { return least + rand.N(most-least) }
