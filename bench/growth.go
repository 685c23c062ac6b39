package main

import (
	"context"
	"fmt"
	"time"
)

// eventCosts is the CPU, in milliseconds, that each kind of event costs for each screen that shows it.
type eventCosts struct{ arrival, line, move float64 }

// growth compares a mixed load with one a tenth of its size, measuring one kind of event at a time.
func (b bench) growth(ctx context.Context) (r report, err error) {
	few := max(b.Connections/10, fewestConnections)
	small, err := b.measureEventCosts(ctx, few)
	if err != nil {
		return r, err
	}
	large, err := b.measureEventCosts(ctx, b.Connections)
	if err != nil {
		return r, err
	}
	r.about = fmt.Sprintf("ms of CPU for each recipient, over %s of each event", b.Duration)
	r.add("connections", fmt.Sprint(few), fmt.Sprint(b.Connections), "ratio", "")
	row := func(event string, small, large float64) {
		r.add(event, number(small), number(large), number(large/small), atMost(large/small, 2, ""))
	}
	row("an arrival", small.arrival, large.arrival)
	row("a line of chat", small.line, large.line)
	row("a move", small.move, large.move)
	return r, nil
}

func (b bench) measureEventCosts(ctx context.Context, connections int) (cost eventCosts, err error) {
	s, err := b.serve(ctx, arcade)
	if err != nil {
		return cost, err
	}
	defer s.stop()
	load, err := s.connectLoad(connections, 0, "")
	if err != nil {
		return cost, err
	}
	b.settle(ctx)
	cost.arrival, err = b.lobbyEventCost(load, func(n int) (string, error) {
		_, err := s.fillLobby(1)
		return fmt.Sprintf(" %d online", connections+n), err
	})
	if err != nil {
		return cost, err
	}
	cost.line, err = b.lobbyEventCost(load, func(n int) (string, error) {
		line := fmt.Sprintf("line %d.", n)
		return line, load.lobby[n%len(load.lobby)].say(line)
	})
	if err != nil {
		return cost, err
	}
	cpu := s.cpu()
	delays, err := play(load.matches, b.Think, during(b.Duration))
	screens := 2 + float64(len(load.watchers))/float64(len(load.matches))
	cost.move = millis(s.cpu()-cpu) / delays.count() / screens
	return cost, err
}

// lobbyEventCost causes events one at a time, waiting for every screen in the lobby to show each. It returns the CPU
// for each event and screen.
func (b bench) lobbyEventCost(load mixedLoad, event func(n int) (shown string, err error)) (float64, error) {
	cpu, events := load.server.cpu(), 0
	more := during(b.Duration)
	for events == 0 || more(events) {
		events++
		shown, err := event(events)
		if err != nil {
			return 0, err
		}
		if err := awaitAll(load.lobby, showing(shown)); err != nil {
			return 0, err
		}
		time.Sleep(b.Think / 2)
	}
	return millis(load.server.cpu()-cpu) / float64(events*len(load.lobby)), nil
}
