package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"arcade/internal/puzzle"
	"arcade/internal/puzzle/builtin"
)

const progressEvery = 10 * time.Second

type makeCommand struct {
	target
	Rated int    `required:"" help:"How many rated puzzles there should be."`
	Daily int    `help:"How many there should be for dailies."`
	Seed  uint64 `default:"1" help:"The seed of the first game. Seeds up to the last in the files are skipped."`
}

// Run plays games with one seed after another. An interruption is no error, since the next run carries on.
func (cmd makeCommand) Run(ctx context.Context, out io.Writer) error {
	c, done, err := cmd.open()
	defer done()
	if err != nil {
		return err
	}
	run := newMaking(c, cmd)
	lastProgress := time.Now()
	for !run.isDone() && err == nil && ctx.Err() == nil {
		err = run.playGame(ctx)
		if time.Since(lastProgress) >= progressEvery {
			fmt.Fprintln(out, run.progress())
			lastProgress = time.Now()
		}
	}
	fmt.Fprintln(out, run.progress())
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// making is one run of the make command.
type making struct {
	*collection
	wantRated, wantDaily int
	seed                 uint64          // of the next game
	seen                 map[string]bool // the keys of the puzzles in both files
}

func newMaking(c *collection, cmd makeCommand) *making {
	m := &making{collection: c, wantRated: cmd.Rated, wantDaily: cmd.Daily, seed: cmd.Seed, seen: map[string]bool{}}
	for _, entry := range c.entries() {
		m.seed = max(m.seed, entry.Seed+1)
		m.seen[c.key(entry.Puzzle)] = true
		c.maker.Count(entry.Puzzle)
	}
	return m
}

func (m *making) isDone() bool {
	return len(m.rated.entries) >= m.wantRated && len(m.daily.entries) >= m.wantDaily
}

func (m *making) progress() string {
	return fmt.Sprintf("%d of %d rated, %d of %d daily, next seed %d",
		len(m.rated.entries), m.wantRated, len(m.daily.entries), m.wantDaily, m.seed)
}

// playGame plays the next game. Its puzzles all go to one file, so that no rated puzzle gives away a daily.
func (m *making) playGame(ctx context.Context) error {
	found, err := m.maker.PlayGame(ctx, rand.New(rand.NewPCG(m.seed, 0)))
	if err != nil {
		return err
	}
	for i, p := range found {
		found[i].Rating, err = m.maker.Rate(ctx, p)
		if err != nil {
			return err
		}
	}
	to, kept := m.destination(found)
	before := len(to.entries)
	for _, p := range kept {
		if key := m.key(p); !m.seen[key] {
			m.seen[key] = true
			m.maker.Count(p)
			to.entries = append(to.entries, builtin.Entry{Puzzle: p, Seed: m.seed})
		}
	}
	m.seed++
	if len(to.entries) == before {
		return nil
	}
	return to.save()
}

// destination chooses the file for a game's puzzles, so that both grow in step, and returns those that suit it.
func (m *making) destination(found []puzzle.Puzzle) (*file, []puzzle.Puzzle) {
	dailies := slices.DeleteFunc(slices.Clone(found), func(p puzzle.Puzzle) bool { return !m.maker.SuitsDaily(p) })
	ratedIsFull := len(m.rated.entries) >= m.wantRated
	dailyIsBehind := len(m.daily.entries)*m.wantRated < len(m.rated.entries)*m.wantDaily
	if ratedIsFull || dailyIsBehind && len(dailies) == len(found) {
		return m.daily, dailies
	}
	return m.rated, found
}
