// Command outside stands for a program in another module that was written against release 1. It uses everything that
// release exports, so it must compile and run as it is against every later one. Add to it, but change nothing.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"log/slog"
	"os"
	"path/filepath"
	"sync"

	"golang.org/x/crypto/ssh"

	"arcade/hostkeys"
	"arcade/lobby"
	"arcade/tui"
)

// These assignments hold each function to its exact type.
var (
	_ func(string) (ssh.Signer, error)                                          = hostkeys.Load
	_ func(string) (ssh.Signer, error)                                          = hostkeys.LoadOrCreate
	_ func(context.Context, lobby.Config) (*lobby.Lobby, error)                 = lobby.Open
	_ func(*lobby.Lobby, context.Context, string, string) (*lobby.Visit, error) = (*lobby.Lobby).Enter
	_ func(*lobby.Lobby) error                                                  = (*lobby.Lobby).Close
	_ func(*lobby.Visit) string                                                 = (*lobby.Visit).Name
	_ func(*lobby.Visit)                                                        = (*lobby.Visit).Close
	_ func(context.Context, *lobby.Visit, tui.Terminal, tui.Start) error        = tui.Run

	_ = tui.Start{Seek: "", Table: "", Tournament: "", Follow: "", Refused: errors.New("")} == tui.Start{}
	_ = lobby.Config{} == lobby.Config{}
)

func main() {
	ctx, dir := context.Background(), os.Args[1]

	made := must(hostkeys.LoadOrCreate(filepath.Join(dir, "key")))
	loaded := must(hostkeys.Load(filepath.Join(dir, "key")))
	fmt.Println("same key:", bytes.Equal(made.PublicKey().Marshal(), loaded.PublicKey().Marshal()))

	arcade := must(lobby.Open(ctx, lobby.Config{
		Database:  filepath.Join(dir, "arcade.db"),
		Words:     "",
		UCIEngine: "",
		Log:       slog.New(slog.DiscardHandler),
	}))
	visit := must(arcade.Enter(ctx, "any key", "ada"))
	fmt.Println("name:", visit.Name())

	in, keys := io.Pipe()
	terminal := tui.Terminal{
		In:      in,
		Out:     &watcher{want: "Connect Four", seen: sync.OnceFunc(func() { go keys.Write([]byte("q")) })},
		Env:     []string{"TERM=xterm"},
		Size:    tui.Size{Width: 80, Height: 24},
		Resizes: make(chan tui.Size),
	}
	fmt.Println("run:", tui.Run(ctx, visit, terminal, tui.Start{}))
	visit.Close()
	fmt.Println("close:", arcade.Close())
}

// watcher is a screen that calls a function once it has been sent some text.
type watcher struct {
	want    string
	seen    func()
	written []byte
}

func (w *watcher) Write(p []byte) (int, error) {
	w.written = append(w.written, p...)
	if bytes.Contains(w.written, []byte(w.want)) {
		w.seen()
	}
	return len(p), nil
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
