package backup

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"arcade/internal/newfile"
)

// Restore unpacks an archive into a data folder that holds no arcade. If it fails, it leaves no file there.
func Restore(r io.Reader, data string) error {
	// SQLite would apply a leftover write-ahead log to the restored database, and spoil it.
	for _, name := range []string{Database, Database + "-wal", HostKey} {
		if _, err := os.Lstat(filepath.Join(data, name)); err == nil {
			return fmt.Errorf("%s already holds an arcade; move that folder aside, or choose another with --data", data)
		}
	}
	key, database := filepath.Join(data, HostKey), filepath.Join(data, Database)
	if err := os.MkdirAll(filepath.Dir(key), 0o700); err != nil {
		return err
	}
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return damagedError(err)
	}
	archive := tar.NewReader(unzipped)
	if err := newfile.Write(key, func(w io.Writer) error { return extract(w, archive, HostKey) }); err != nil {
		return err
	}
	err = newfile.Write(database, func(w io.Writer) error {
		if err := extract(w, archive, Database); err != nil {
			return err
		}
		_, err := io.Copy(io.Discard, archiveReader{unzipped}) // Reading to the end checks gzip's checksum.
		return err
	})
	if err != nil {
		return errors.Join(err, os.Remove(key))
	}
	return nil
}

func extract(w io.Writer, archive *tar.Reader, name string) error {
	header, err := archive.Next()
	if err != nil {
		return damagedError(err)
	}
	if header.Name != name {
		return damagedError(fmt.Errorf("it has %q in place of %s", header.Name, name))
	}
	_, err = io.Copy(w, archiveReader{archive})
	return err
}

// archiveReader marks its errors as damage to the archive, so that they differ from errors of the disk that is written.
type archiveReader struct{ io.Reader }

func (r archiveReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = damagedError(err)
	}
	return n, err
}

func damagedError(err error) error {
	return fmt.Errorf("that is not a whole file from \"arcade backup\" (%w); try another", err)
}
