package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"arcade/internal/clock"
)

// churn has new players come, play a few moves and hang up, over and over.
func (b bench) churn(ctx context.Context) (r report, err error) {
	s, err := b.serve(ctx, arcade)
	if err != nil {
		return r, err
	}
	defer s.stop()
	var visits atomic.Int64
	group, failed := errgroup.WithContext(ctx)
	more := during(b.Duration)
	for i := range b.Connections / 4 {
		group.Go(func() error {
			for round := i; more(round) && failed.Err() == nil; round++ {
				if err := b.visit(s, round); err != nil {
					return err
				}
				visits.Add(4)
			}
			return nil
		})
	}
	var mib [10]float64 // This is the peak memory in each tenth of the run.
	var formatted []string
	for tenth := range mib {
		clock.Sleep(failed, b.Duration/10)
		mib[tenth] = max(float64(s.peakKiB.Swap(0)), s.residentKiB()) / kibPerMiB
		formatted = append(formatted, number(mib[tenth]))
	}
	err = group.Wait()
	growth := slices.Max(mib[7:]) / slices.Max(mib[3:6])
	r.about = fmt.Sprintf("%d visits in %s, %d at a time", visits.Load(), b.Duration, b.Connections)
	r.add("most MiB in each tenth", fmt.Sprint(formatted), "")
	r.add("last three against the fourth to sixth", number(growth), atMost(growth, 1.1, ""))
	return r, err
}

// visit connects two players, a watcher and someone in the lobby, plays a few moves, and disconnects them all.
func (b bench) visit(s *server, round int) error {
	setup, plan := nthGame(round)
	m, err := s.seat(setup, true, plan)
	if err != nil {
		return err
	}
	watchers, err := s.watch(1, []*match{m})
	if err != nil {
		return err
	}
	lobby, err := s.fillLobby(1)
	if err != nil {
		return err
	}
	_, err = play([]*match{m}, b.Think, func(made int) bool { return made < 6+round%8 })
	for _, p := range slices.Concat(m.players[:], watchers, lobby) {
		err = errors.Join(err, p.client.Close())
	}
	return err
}
