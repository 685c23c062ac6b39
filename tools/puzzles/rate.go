package main

import (
	"context"
	"fmt"
	"io"
	"slices"
)

type rateCommand struct{ target }

// Run rates every puzzle again, and prints how the ratings in each file are spread.
func (cmd rateCommand) Run(ctx context.Context, out io.Writer) error {
	c, done, err := cmd.open()
	defer done()
	if err != nil {
		return err
	}
	for _, f := range c.files() {
		var ratings []int
		for i, entry := range f.entries {
			f.entries[i].Rating, err = c.maker.Rate(ctx, entry.Puzzle)
			if err != nil {
				return err
			}
			ratings = append(ratings, f.entries[i].Rating)
		}
		slices.Sort(ratings)
		if n := len(ratings); n > 0 {
			fmt.Fprintf(out, "%s: %d puzzles from %d to %d, with quartiles %d, %d and %d\n",
				f.path, n, ratings[0], ratings[n-1], ratings[n/4], ratings[n/2], ratings[3*n/4])
		}
	}
	return c.save()
}
