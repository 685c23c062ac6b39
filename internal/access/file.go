package access

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"sync/atomic"
)

const (
	maxFileSize     = 16 << 20 // enough for about 20,000 of the longest keys
	maxErrorsLogged = 100
)

// File is a List that is read from disk, and can be reloaded. A nil File lists nobody.
type File struct {
	path string
	log  *slog.Logger
	list atomic.Pointer[List]

	// Only Refresh touches these.
	loaded, lastRead []byte
	failing          bool
}

// Open reads a list of keys, and fails if it has none.
func Open(path string, log *slog.Logger) (*File, error) {
	content, err := read(path)
	if err != nil {
		return nil, err
	}
	f := &File{path: path, log: log.With("file", path), lastRead: content}
	f.load(content)
	if f.List().Len() == 0 {
		return nil, fmt.Errorf(
			"%s has no public key in it; add one a line, such as the content of ~/.ssh/id_ed25519.pub", path)
	}
	return f, nil
}

// List is the file as it was last loaded.
func (f *File) List() List {
	if f == nil {
		return List{}
	}
	return *f.list.Load()
}

// Refresh reloads the file if it has changed, and reports whether it did. Only one goroutine may call it. New content
// must be read twice in a row before it counts, so that a half-written file disconnects nobody. A deleted file lists
// nobody, but any other error leaves the list as it was.
func (f *File) Refresh() bool {
	if f == nil {
		return false
	}
	content, err := read(f.path)
	if err != nil && !f.failing {
		f.log.Error("could not read a list of keys", "error", err)
	}
	f.failing = err != nil
	if f.failing && !errors.Is(err, fs.ErrNotExist) {
		return false
	}
	stable := bytes.Equal(content, f.lastRead)
	f.lastRead = content
	if !stable || bytes.Equal(content, f.loaded) {
		return false
	}
	f.load(content)
	return true
}

func (f *File) load(content []byte) {
	list, lineErrors := Parse(content)
	for _, lineError := range lineErrors[:min(len(lineErrors), maxErrorsLogged)] {
		message := fmt.Sprintf("left out line %d of a list of keys", lineError.Line)
		if lineError.Partly {
			message = fmt.Sprintf("took only the first key on line %d of a list of keys", lineError.Line)
		}
		f.log.Warn(message, "line", lineError.Line, "error", lineError.Err)
	}
	f.log.Info("read a list of keys", "keys", list.Len(), "bad_lines", len(lineErrors))
	f.loaded = content
	f.list.Store(&list)
}

func read(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if len(content) > maxFileSize {
		return nil, fmt.Errorf("%s is too large; the limit is %d MiB", path, maxFileSize>>20)
	}
	return content, err
}
