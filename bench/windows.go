package main

import (
	"context"
	"fmt"

	"arcade/bench/terminal"
)

var largeWindow = terminal.Size{Width: 200, Height: 50}

// windows plays compare's games on the arcade twice, in the usual window and then in a large one.
func (b bench) windows(ctx context.Context) (r report, err error) {
	var of [2]costs
	for i, window := range []terminal.Size{usualWindow, largeWindow} {
		b.window = window
		of[i], err = b.costsOf(ctx, arcade, b.longGameMoves())
		if err != nil {
			return r, fmt.Errorf("%s: %w", window, err)
		}
	}
	r.about = b.aboutLongGames()
	r.add("window", usualWindow.String(), largeWindow.String(), "ratio", "")
	row := func(measure string, usual, large float64, target string) {
		r.add(measure, number(usual), number(large), number(large/usual), target)
	}
	usual, large := of[0], of[1]
	row("memory a player, KiB", usual.kib, large.kib, atMost(large.kib/usual.kib, 1.5, ""))
	row("CPU a move, ms", usual.cpu, large.cpu, "")
	row("bytes a move and screen", usual.bytes, large.bytes, "")
	return r, nil
}
