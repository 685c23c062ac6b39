package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"arcade/internal/clock"
)

const newsLines = 9

// news times lines of chat in a full lobby, each from its key until the last screen shows it.
func (b bench) news(ctx context.Context) (r report, err error) {
	s, err := b.serve(ctx, arcade)
	if err != nil {
		return r, err
	}
	defer s.stop()
	lobby, err := s.fillLobby(b.Connections)
	if err != nil {
		return r, err
	}
	// The arrivals are news too, and the first line should not have to wait behind them.
	if err := awaitAll(lobby, showing(fmt.Sprintf(" %d online", len(lobby)))); err != nil {
		return r, err
	}
	b.settle(ctx)

	var delays timings
	for n := range newsLines {
		// The pause varies, so that the lines don't fall in step with a timer in the server.
		clock.Sleep(ctx, rand.N(b.Think))
		// Each line has its own speaker, because one who talks too fast is refused.
		speaker, line := lobby[n], fmt.Sprintf("line %d.", n)
		began := time.Now()
		if err := speaker.say(line); err != nil {
			return r, err
		}
		if err := awaitAll(lobby, showing(line)); err != nil {
			return r, err
		}
		delays.add(time.Since(began))
	}
	median, worst := delays.percentile(50)/1000, delays.worst()/1000
	r.about = fmt.Sprintf("%d lines of chat, one at a time, to %d in the lobby", newsLines, len(lobby))
	r.add("line to the last screen, median", number(median)+" s", "")
	r.add("line to the last screen, worst", number(worst)+" s", atMost(worst, 4, " s"))
	return r, nil
}
