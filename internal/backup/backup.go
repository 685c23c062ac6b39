// Package backup packs an arcade's database and host key into one .tar.gz, and unpacks it again.
package backup

import (
	"archive/tar"
	"cmp"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"arcade/internal/store"
)

// These are the paths of the files, both in a data folder and in an archive.
const (
	Database = "arcade.db"
	HostKey  = "hostkeys/ssh_host_ed25519_key"
)

// Source is an arcade to back up, which may be running.
type Source struct {
	Database, HostKey string // paths
	Scratch           string // a folder with room for a copy of the database
}

// Write writes the archive.
func (s Source) Write(ctx context.Context, w io.Writer) error {
	scratch, err := os.MkdirTemp(s.Scratch, ".backup")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	snapshot := filepath.Join(scratch, Database)
	if err := store.CopySQLite(ctx, s.Database, snapshot); err != nil {
		return fmt.Errorf("copying %s: %w", s.Database, err)
	}
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	if err := addFile(archive, HostKey, s.HostKey); err != nil {
		return err
	}
	if err := addFile(archive, Database, snapshot); err != nil {
		return err
	}
	return cmp.Or(archive.Close(), compressed.Close())
}

func addFile(archive *tar.Writer, name, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	header := &tar.Header{Name: name, Mode: 0o600, Size: info.Size(), ModTime: info.ModTime()}
	if err := archive.WriteHeader(header); err != nil {
		return err
	}
	_, err = io.Copy(archive, file)
	return err
}
