package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/charmbracelet/x/term"

	"arcade/hostkeys"
	"arcade/internal/backup"
	"arcade/internal/newfile"
)

//nolint:lll // A struct tag can't be wrapped.
type backupCommand struct {
	File    string   `arg:"" type:"path" help:"A new .tar.gz file, or - for stdout."`
	Folder  dataFlag `embed:""`
	HostKey string   `type:"path" placeholder:"FILE" help:"The server's host key, if it is not the one in the data folder."`
	// Database is accepted only so that it can be refused. A server that uses PostgreSQL has an empty or outdated
	// data folder, and a backup of that would mislead.
	Database string `hidden:""`
}

func (c backupCommand) Run(ctx context.Context) error {
	if c.Database != "" {
		return errors.New("this arcade is in PostgreSQL (--database or ARCADE_DATABASE is set), " +
			"so back it up with pg_dump, which saves the host key too")
	}
	if backup.HasMoved(c.Folder.Data) {
		return fmt.Errorf("this arcade was copied to PostgreSQL, so back it up with pg_dump; "+
			"to save the old files all the same, delete %s", c.Folder.path(backup.MovedNote))
	}
	source, err := c.source()
	if err != nil {
		return err
	}
	if c.File == "-" {
		if term.IsTerminal(os.Stdout.Fd()) {
			return errors.New("a backup can't go to a terminal; name a file, or redirect it to one")
		}
		// In a container, the data folder is the only place that can be written.
		source.Scratch = c.Folder.Data
		return source.Write(ctx, os.Stdout)
	}
	if _, err := os.Lstat(c.File); err == nil {
		return fmt.Errorf("%s already exists; give the backup a new name", c.File)
	}
	if err := newfile.Write(c.File, func(w io.Writer) error { return source.Write(ctx, w) }); err != nil {
		return fmt.Errorf("can't write %s: %w", c.File, err)
	}
	fmt.Printf("Saved %s. It holds the host key, so keep it private.\n", c.File)
	return nil
}

func (c backupCommand) source() (backup.Source, error) {
	source := backup.Source{
		Database: c.Folder.path(backup.Database),
		HostKey:  cmp.Or(c.HostKey, c.Folder.path(backup.HostKey)),
		Scratch:  filepath.Dir(c.File),
	}
	if _, err := os.Stat(source.Database); err != nil {
		return source, c.Folder.unreadable(err)
	}
	if _, err := hostkeys.Load(source.HostKey); err != nil {
		return source, unreadableHostKey(err)
	}
	return source, nil
}

type restoreCommand struct {
	File   *os.File `arg:"" help:"A file from arcade backup, or - for stdin."`
	Folder dataFlag `embed:""`
}

func (c restoreCommand) Run() error {
	if err := backup.Restore(c.File, c.Folder.Data); err != nil {
		return err
	}
	fmt.Printf("Restored the arcade to %s.\n", c.Folder.Data)
	return nil
}
