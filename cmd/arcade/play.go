package main

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"os/user"
	"time"

	"github.com/charmbracelet/x/term"

	"arcade/internal/store"
	"arcade/lobby"
	"arcade/tui"
)

type playCommand struct {
	Arcade arcadeFlags `embed:""`
}

// Run plays in this terminal. It uses a database of its own, so it works while a server runs on the same folder.
func (c playCommand) Run(ctx context.Context) error {
	if !term.IsTerminal(os.Stdin.Fd()) || !term.IsTerminal(os.Stdout.Fd()) {
		return errors.New("play needs a terminal")
	}
	slog.SetDefault(slog.New(slog.DiscardHandler)) // A log line would spoil the screen.
	if err := c.Arcade.create(); err != nil {
		return err
	}
	arcade, err := lobby.Open(ctx, lobby.Config{
		Database:  c.Arcade.path("local.db"),
		Words:     c.Arcade.Words,
		UCIEngine: c.Arcade.UCIEngine,
		Puzzles:   c.Arcade.Puzzles,
		TimeZone:  time.Local,
	})
	// Any file that can't be opened, other than the word list, is in the data folder.
	file, isFileError := errors.AsType[*fs.PathError](err)
	if isFileError && file.Path != c.Arcade.Words || errors.Is(err, store.ErrInUse) {
		return c.Arcade.unusable(err)
	}
	if err != nil {
		return err
	}
	defer arcade.Close()

	var name string
	if me, err := user.Current(); err == nil {
		name = me.Username
	}
	visit, err := arcade.Enter(ctx, "local", name)
	if err != nil {
		return err
	}
	defer visit.Close()
	err = tui.Run(ctx, visit, tui.Terminal{In: os.Stdin, Out: os.Stdout, Env: os.Environ()}, tui.Start{})
	// An error that was caused by a signal is a normal way to stop.
	if ctx.Err() == nil {
		return err
	}
	return nil
}
