package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"arcade/internal/backup"
	"arcade/internal/store"
)

type copyCommand struct {
	Folder   dataFlag `embed:""`
	Database string   `required:"" placeholder:"URL" help:"An empty PostgreSQL database, as postgres://USER:PASSWORD@HOST/DATABASE."`
	HostKey  string   `type:"path" placeholder:"FILE" help:"The server's host key, if it is not the one in the data folder."`
}

func (c copyCommand) Run(ctx context.Context) error {
	place, err := store.Locate(c.Database)
	if err != nil {
		return fmt.Errorf("--database: %w", err)
	}
	source, err := store.OpenSource(ctx, c.Folder.path(backup.Database))
	if errors.Is(err, store.ErrInUse) {
		return fmt.Errorf("a server is using %s; stop it first, so that no move is left behind", c.Folder.Data)
	} else if err != nil {
		return c.Folder.unreadable(err)
	}
	defer source.Close()
	hostKey, err := readHostKey(cmp.Or(c.HostKey, c.Folder.path(backup.HostKey)))
	if err != nil {
		return unreadableHostKey(err)
	}

	bar := newProgressBar(os.Stdout, source.Rows)
	err = source.CopyTo(ctx, c.Database, hostKey, bar.advance)
	bar.end()
	switch {
	case err == nil:
		fmt.Printf("Copied the arcade and its host key to the %s.\nServe it with --database. %s is unchanged.\n", place, c.Folder.Data)
		return nil
	case ctx.Err() != nil:
		return errors.New("the copy was interrupted; run it again")
	case errors.Is(err, store.ErrInUse), errors.Is(err, store.ErrNotEmpty):
		err = fmt.Errorf("%w; make an empty database with createdb, and name that", err)
	}
	return fmt.Errorf("can't copy to the %s: %w", place, err)
}

func (f dataFlag) unreadable(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no arcade in %s; name the server's folder with --data", f.Data)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("can't read the arcade (%w); run this as the server's user", err)
	}
	return fmt.Errorf("can't read the arcade in %s: %w", f.Data, err)
}

func unreadableHostKey(err error) error {
	return fmt.Errorf("can't read the host key (%w); name the server's key with --host-key", err)
}
