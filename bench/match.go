package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/errgroup"

	"arcade/internal/clock"
)

// concurrentHandshakes is how many handshakes are under way at a time.
const concurrentHandshakes = 16

// match is two players at a table.
type match struct {
	code    string
	players [2]*player
	script  script
}

// script plans a match's next move.
type script func(*match) (move, error)

// move is the keys that make a move, and how the opponent's screen shows that it has been made.
type move struct {
	by    int
	typed string // typed during the pause, before the delay is measured
	key   string // the key that sends the move, and starts the measurement
	shown condition
}

// seat opens a table with a game and its options, and seats two new players.
func (s *server) seat(setup string, motion bool, plan script) (*match, error) {
	return seatAt([2]*server{s, s}, setup, motion, plan)
}

// seatAt is seat with a node for each player.
func seatAt(nodes [2]*server, setup string, motion bool, plan script) (*match, error) {
	m, err := newMatch(nodes, setup, plan)
	if err != nil {
		return nil, err
	}
	for _, p := range m.players {
		if err := p.open("join "+m.code, motion, m.heading()); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// newMatch connects two new players and opens a table for them, which they have yet to join.
func newMatch(nodes [2]*server, setup string, plan script) (_ *match, err error) {
	m := &match{script: plan}
	for i, s := range nodes {
		if m.players[i], err = s.newPlayer(); err != nil {
			return nil, err
		}
	}
	if m.code, err = m.players[0].runCommand("new " + setup + " order=listed"); err != nil {
		return nil, err
	}
	return m, nil
}

// heading returns text that a screen shows once its player has joined the table.
func (m *match) heading() string {
	if m.players[0].server.kind == arcade {
		return m.code
	}
	return "Connect Four"
}

// createAll makes a number of players or matches, a few at a time.
func createAll[T any](count int, one func(i int) (T, error)) ([]T, error) {
	all := make([]T, count)
	group, failed := errgroup.WithContext(context.Background())
	group.SetLimit(concurrentHandshakes)
	for i := 0; i < count && failed.Err() == nil; i++ {
		group.Go(func() (err error) {
			all[i], err = one(i)
			return err
		})
	}
	return all, group.Wait()
}

// step pauses, makes a move, and returns the time from its last key until the opponent's screen shows it.
func (m *match) step(think time.Duration) (time.Duration, error) {
	time.Sleep(think / 2)
	next, err := m.script(m)
	if err != nil {
		return 0, err
	}
	mover, opponent := m.players[next.by], m.players[1-next.by]
	if err := mover.press(next.typed); err != nil {
		return 0, err
	}
	time.Sleep(rand.N(think + 1))
	if opponent.sees(next.shown) {
		return 0, errors.New("a screen shows a move that has not been made")
	}
	began := time.Now()
	if err := mover.press(next.key); err != nil {
		return 0, err
	}
	shown, err := opponent.await(next.shown)
	return shown.Sub(began), err
}

// play makes moves at every match at once. Each makes at least one, and goes on for as long as more returns true.
func play(matches []*match, think time.Duration, more func(made int) bool) (*timings, error) {
	delays := &timings{}
	group, failed := errgroup.WithContext(context.Background())
	for _, m := range matches {
		group.Go(func() error {
			clock.Sleep(failed, restOfPause(think))
			for made := 0; made == 0 || more(made) && failed.Err() == nil; made++ {
				pause := think
				if made == 0 {
					pause /= 20 // Most of the first pause has been slept already.
				}
				delay, err := m.step(pause)
				if err != nil {
					return err
				}
				delays.add(delay)
			}
			return nil
		})
	}
	return delays, group.Wait()
}

// restOfPause returns how much of its pause a table would have left at a random moment. Starting each table with that
// makes a crowd move at a steady rate from the beginning.
func restOfPause(think time.Duration) time.Duration {
	for {
		if left := rand.N(think*3/2 + 1); left <= think/2+rand.N(think+1) {
			return left
		}
	}
}

// during returns a condition for play that holds until a duration has passed.
func during(d time.Duration) func(int) bool {
	deadline := time.Now().Add(d)
	return func(int) bool { return time.Now().Before(deadline) }
}
