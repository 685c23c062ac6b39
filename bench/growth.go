package main

import (
	"context"
	"fmt"
	"time"
)

// shares is the CPU that each kind of event costs for each screen that shows it, in milliseconds.
type shares struct{ arrival, line, move float64 }

// growth holds an evening against one a tenth its size, with one kind of event at a time.
func (b bench) growth(ctx context.Context) (r report, err error) {
	few := max(b.Connections/10, fewestConnections)
	small, err := b.sharesAmong(ctx, few)
	if err != nil {
		return r, err
	}
	large, err := b.sharesAmong(ctx, b.Connections)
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

func (b bench) sharesAmong(ctx context.Context, connections int) (cost shares, err error) {
	s, err := b.serve(ctx, arcade)
	if err != nil {
		return cost, err
	}
	defer s.stop()
	e, err := s.gatherEvening(connections, 0, "")
	if err != nil {
		return cost, err
	}
	b.settle(ctx)
	cost.arrival, err = b.shareInLobby(e, func(n int) (string, error) {
		_, err := s.fillLobby(1)
		return fmt.Sprintf(" %d online", connections+n), err
	})
	if err != nil {
		return cost, err
	}
	cost.line, err = b.shareInLobby(e, func(n int) (string, error) {
		line := fmt.Sprintf("line %d.", n)
		return line, e.lobby[n%len(e.lobby)].say(line)
	})
	if err != nil {
		return cost, err
	}
	cpu := s.cpu()
	delays, err := play(e.matches, b.Think, during(b.Duration))
	screens := 2 + float64(len(e.watchers))/float64(len(e.matches))
	cost.move = millis(s.cpu()-cpu) / delays.count() / screens
	return cost, err
}

// shareInLobby makes events one by one, and waits for every screen in the lobby to show each.
func (b bench) shareInLobby(e evening, event func(n int) (shown string, err error)) (float64, error) {
	cpu, events := e.server.cpu(), 0
	for more := during(b.Duration); events == 0 || more(events); time.Sleep(b.Think / 2) {
		events++
		shown, err := event(events)
		if err != nil {
			return 0, err
		}
		if err := awaitAll(e.lobby, showing(shown)); err != nil {
			return 0, err
		}
	}
	return millis(e.server.cpu()-cpu) / float64(events*len(e.lobby)), nil
}
