package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"arcade/internal/puzzle/builtin"
)

// checkProgressEvery is how many puzzles are checked between two lines of progress.
const checkProgressEvery = 50

type checkCommand struct {
	target
	Sample uint   `help:"Check only so many, chosen at random from both files."`
	Seed   uint64 `default:"1" help:"Decides the sample."`
	Drop   bool   `help:"Remove those that fail from the files."`
}

// Run prints each puzzle that fails, and then how many passed. Without Drop, any that fails is an error.
func (cmd checkCommand) Run(ctx context.Context, out io.Writer) error {
	c, done, err := cmd.open()
	defer done()
	if err != nil {
		return err
	}
	entries := cmd.choose(c.entries())
	failed := map[string]bool{} // by id
	for i, entry := range entries {
		objection, err := c.maker.Check(ctx, entry.Puzzle)
		if err != nil {
			return fmt.Errorf("%s: %w", entry, err)
		}
		if objection != "" {
			failed[entry.ID()] = true
			fmt.Fprintf(out, "%s\n  %s\n", entry, objection)
		}
		if checked := i + 1; checked%checkProgressEvery == 0 || checked == len(entries) {
			fmt.Fprintf(out, "%d of %d passed, %d to go\n", checked-len(failed), checked, len(entries)-checked)
		}
	}
	if len(failed) == 0 {
		return nil
	}
	if !cmd.Drop {
		return fmt.Errorf("%d failed; --drop removes them", len(failed))
	}
	for _, f := range c.files() {
		f.entries = slices.DeleteFunc(f.entries, func(entry builtin.Entry) bool { return failed[entry.ID()] })
	}
	return c.save()
}

func (cmd checkCommand) choose(entries []builtin.Entry) []builtin.Entry {
	if cmd.Sample == 0 {
		return entries
	}
	rng := rand.New(rand.NewPCG(cmd.Seed, 0))
	rng.Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
	return entries[:min(cmd.Sample, uint(len(entries)))]
}
