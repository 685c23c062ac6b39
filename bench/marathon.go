package main

import (
	"context"
	"fmt"
	"time"

	"arcade/internal/game"
	"arcade/internal/game/tictactoe"
)

// marathon plays one long game on the largest board, and then opens it on a server that has just started.
func (b bench) marathon(ctx context.Context) (r report, err error) {
	s, err := b.serve(ctx, arcade)
	if err != nil {
		return r, err
	}
	defer s.stop()
	// Random moves will never make a line of 20, so the game doesn't end.
	options := []game.Setting{{Name: "size", Value: "100"}, {Name: "line", Value: "20"}}
	m, err := s.seat("tictactoe size=100 line=20", false, atRandom(tictactoe.Game, options, typed))
	if err != nil {
		return r, err
	}
	var cpu, p50 [10]float64 // There is one of each for every tenth of the game.
	for tenth := range cpu {
		before := s.cpu()
		delays, err := play([]*match{m}, b.Think/100, func(made int) bool { return made < b.Moves/len(cpu) })
		if err != nil {
			return r, err
		}
		cpu[tenth], p50[tenth] = millis(s.cpu()-before)/delays.count(), delays.percentile(50)
	}
	s.stop()
	reopening, err := b.reopen(ctx, s.data, m)

	r.about = fmt.Sprintf("%d moves on a board of 100×100", b.Moves)
	r.add("", "first tenth", "last tenth", "ratio", "")
	row := func(measure string, first, last float64) {
		r.add(measure, number(first), number(last), number(last/first), atMost(last/first, 2, ""))
	}
	row("CPU a move, ms", cpu[0], cpu[9])
	row("key to opponent's screen, p50, ms", p50[0], p50[9])
	r.add("join to board after a restart, ms", "", number(millis(reopening)), "", "")
	return r, err
}

func (b bench) reopen(ctx context.Context, data string, m *match) (time.Duration, error) {
	s, err := b.serveFrom(ctx, arcade, data)
	if err != nil {
		return 0, err
	}
	defer s.stop()
	returned := m.players[0].clone()
	if err := returned.connect(s); err != nil {
		return 0, err
	}
	began := time.Now()
	err = returned.open("join "+m.code, false, " turn")
	return time.Since(began), err
}
