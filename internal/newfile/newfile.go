// Package newfile writes a file whole or not at all, and never over another.
package newfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Write makes a file that only its owner can read. If one is there already, the error is fs.ErrExist.
func Write(path string, fill func(io.Writer) error) error {
	temp, err := os.CreateTemp(filepath.Dir(path), ".draft")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	defer temp.Close()
	if err := fill(temp); err != nil {
		return err
	}
	if err := errors.Join(temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return renameExclusive(temp.Name(), path)
}

// renameExclusive renames a file unless the new name is taken. A plain rename would replace what is there, and not
// every file system has hard links, so it first reserves the name with an empty file.
func renameExclusive(temp, path string) error {
	placeholder, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(placeholder.Close(), os.Rename(temp, path)); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		// Syncing the folder makes the name survive a power cut. On Windows that fails, and isn't needed.
		_ = folder.Sync()
		_ = folder.Close()
	}
	return nil
}
