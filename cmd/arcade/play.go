package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"os/user"

	"github.com/charmbracelet/x/term"

	"arcade/internal/account"
	"arcade/lobby"
	"arcade/tui"
)

type playCommand struct {
	Arcade arcadeFlags `embed:""`
}

// Run keeps its games in a database of its own, so it works while a server runs on the same folder.
func (c playCommand) Run(ctx context.Context) error {
	if !term.IsTerminal(os.Stdin.Fd()) || !term.IsTerminal(os.Stdout.Fd()) {
		return errors.New("play needs a terminal")
	}
	slog.SetDefault(slog.New(slog.DiscardHandler)) // a log line would spoil the screen
	config := lobby.Config{Log: slog.Default()}
	closeAll, err := c.Arcade.open(ctx, c.Arcade.storage("local.db"), &config)
	if err != nil {
		return err
	}
	defer closeAll()
	arcade := lobby.New(config)
	defer arcade.Close()

	arrival := lobby.Arrival{Key: account.Key{Fingerprint: "local", Type: "this terminal"}}
	if me, err := user.Current(); err == nil {
		arrival.User = me.Username
	}
	visit, err := arcade.Enter(ctx, arrival)
	if err != nil {
		return err
	}
	defer visit.Close()
	if err := tui.Run(ctx, visit, tui.Terminal{In: os.Stdin, Out: os.Stdout, Env: os.Environ()}, tui.Start{}); ctx.Err() == nil {
		return err
	}
	return nil
}
