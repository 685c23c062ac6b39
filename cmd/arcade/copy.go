package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"arcade/internal/backup"
	"arcade/internal/store"
)

//nolint:lll // A struct tag can't be wrapped.
type copyCommand struct {
	Folder   dataFlag `embed:""`
	Database string   `required:"" placeholder:"URL" help:"An empty PostgreSQL database, as postgres://USER:PASSWORD@HOST/DATABASE."`
	HostKey  string   `type:"path" placeholder:"FILE" help:"The server's host key, if it is not the one in the data folder."`
}

func (c copyCommand) Run(ctx context.Context) error {
	location, err := store.DescribeURL(c.Database)
	if err != nil {
		return fmt.Errorf("--database: %w", err)
	}
	source, err := store.OpenSource(ctx, c.Folder.path(backup.Database))
	if errors.Is(err, store.ErrInUse) {
		return fmt.Errorf("a server is using %s; stop it first, so that no move is left behind", c.Folder.Data)
	}
	if err != nil {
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
		c.finish(location)
		return nil
	case ctx.Err() != nil:
		return errors.New("the copy was interrupted; run it again")
	case errors.Is(err, store.ErrInUse), errors.Is(err, store.ErrNotEmpty):
		err = fmt.Errorf("%w; make an empty database with createdb, and name that", err)
	}
	return fmt.Errorf("can't copy to the %s: %w", location, err)
}

// finish says what to do next, and marks the data folder so that it is no longer backed up.
func (c copyCommand) finish(location string) {
	fmt.Printf("Copied the arcade and its host key to the %s.\n", location)
	fmt.Printf("Serve it with --database, and back it up with pg_dump. The games in %s are unchanged.\n", c.Folder.Data)
	err := backup.MarkMoved(c.Folder.Data, location)
	if err != nil {
		fmt.Fprintf(os.Stderr, "Warning: can't note the copy in the data folder (%v), "+
			"so \"arcade backup\" will go on saving the old games.\n", err)
	}
}
