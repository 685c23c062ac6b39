package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/internal/puzzle"
	"arcade/internal/puzzle/builtin"
)

// collection is the two files of one game's puzzles.
type collection struct {
	maker        maker
	rated, daily *file
}

func openCollection(dir string, rules game.Game, m maker) (*collection, error) {
	stem := filepath.Join(dir, rules.Info().ID)
	rated, ratedErr := readFile(stem+".txt", rules)
	daily, dailyErr := readFile(stem+"-daily.txt", rules)
	return &collection{maker: m, rated: rated, daily: daily}, errors.Join(ratedErr, dailyErr)
}

func (c *collection) files() []*file { return []*file{c.rated, c.daily} }

func (c *collection) entries() []builtin.Entry {
	return slices.Concat(c.rated.entries, c.daily.entries)
}

func (c *collection) save() error { return errors.Join(c.rated.save(), c.daily.save()) }

// key is the same for puzzles whose positions are equal, or are mirror images or rotations of each other.
func (c *collection) key(p puzzle.Puzzle) string {
	rows := c.maker.Diagram(p)
	var images []string
	for range 4 {
		rows = transpose(rows)
		images = append(images, strings.Join(rows, "/"))
		slices.Reverse(rows)
		images = append(images, strings.Join(rows, "/"))
	}
	return slices.Min(images)
}

func transpose(rows []string) []string {
	columns := make([]string, len(rows[0]))
	for col := range columns {
		column := make([]byte, len(rows))
		for row := range rows {
			column[row] = rows[row][col]
		}
		columns[col] = string(column)
	}
	return columns
}

// file is a file of legal puzzles. It need not exist until one is added.
type file struct {
	path    string
	entries []builtin.Entry
}

func readFile(path string, rules game.Game) (*file, error) {
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	entries, err := builtin.Parse(rules.Info().ID, string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, entry := range entries {
		if _, err := entry.Course(rules, entry.Solution); err != nil {
			return nil, fmt.Errorf("%s: %s: %w", path, entry, err)
		}
	}
	return &file{path: path, entries: entries}, nil
}

// save replaces the file in one step, so that a run can be killed at any moment and leave it whole.
func (f *file) save() error {
	if len(f.entries) == 0 && !exists(f.path) {
		return nil
	}
	var text []byte
	for _, entry := range f.entries {
		text = fmt.Appendln(text, entry)
	}
	draft := f.path + ".draft"
	if err := os.WriteFile(draft, text, 0o644); err != nil {
		return err
	}
	return os.Rename(draft, f.path)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
