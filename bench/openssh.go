package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// quietGap is how long a server must write nothing before the pings, which come every 20 ms, count as over.
const quietGap = 250 * time.Millisecond

// keyCosts is what a server spent on each key: milliseconds of CPU, and write system calls.
type keyCosts struct{ cpu, writes float64 }

// openSSH plays compare's games through real OpenSSH clients. From version 9.5 they hide the timing of keys by
// sending pings for seconds after each one. Go's client sends none, so no other scenario shows what they cost.
func (b bench) openSSH(ctx context.Context) (r report, err error) {
	pingsOn, pingsOff := map[string]keyCosts{}, map[string]keyCosts{}
	for _, kind := range []string{floor, arcade} {
		pingsOn[kind], err = b.keyCostsOf(ctx, kind, true)
		if err != nil {
			return r, fmt.Errorf("%s with pings: %w", kind, err)
		}
		pingsOff[kind], err = b.keyCostsOf(ctx, kind, false)
		if err != nil {
			return r, fmt.Errorf("%s without pings: %w", kind, err)
		}
	}
	r.about = b.aboutLongGames() + "; pings are on unless ObscureKeystrokeTiming is no"
	r.add("", floor, arcade, "× floor")
	row := func(measure string, least, own float64) {
		r.add(measure, number(least), number(own), number(own/least))
	}
	rows := func(measure string, figure func(keyCosts) float64) {
		floorOn, arcadeOn := figure(pingsOn[floor]), figure(pingsOn[arcade])
		floorOff, arcadeOff := figure(pingsOff[floor]), figure(pingsOff[arcade])
		row(measure+", pings on", floorOn, arcadeOn)
		row(measure+", pings off", floorOff, arcadeOff)
		r.add("  on against off", number(floorOn/floorOff), number(arcadeOn/arcadeOff), "")
	}
	rows("CPU a key, ms", func(c keyCosts) float64 { return c.cpu })
	rows("writes a key", func(c keyCosts) float64 { return c.writes })
	return r, nil
}

func (b bench) keyCostsOf(ctx context.Context, kind string, pings bool) (c keyCosts, err error) {
	s, err := b.serve(ctx, kind)
	if err != nil {
		return c, err
	}
	defer s.stop()
	client := openSSHClient{program: b.SSH, pings: pings}
	matches, err := createAll(b.Connections/2, func(int) (*match, error) { return client.seatAtLongGame(s) })
	if err != nil {
		return c, err
	}
	b.settle(ctx)
	writesBefore, err := s.writesOnceQuiet()
	if err != nil {
		return c, err
	}
	cpuBefore := s.cpu()
	keys, err := play(matches, b.Think, func(made int) bool { return made < b.longGameMoves() })
	if err != nil {
		return c, err
	}
	// The pings that follow the last keys are part of what those keys cost.
	writesAfter, err := s.writesOnceQuiet()
	if err != nil {
		return c, err
	}
	c.cpu = millis(s.cpu()-cpuBefore) / keys.count()
	c.writes = float64(writesAfter-writesBefore) / keys.count()
	return c, nil
}

// writesOnceQuiet waits until the server has stopped writing, and returns how many writes it has made.
func (s *server) writesOnceQuiet() (count int, err error) {
	count = -1
	quiet := s.poll(quietGap, func() bool {
		before := count
		count, err = s.writes()
		return err != nil || count == before
	})
	if !quiet {
		return 0, errors.Join(errors.New("the server never fell quiet"), context.Cause(s.ctx))
	}
	return count, err
}
