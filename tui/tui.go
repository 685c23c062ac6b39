// Package tui shows the arcade's screens in a terminal, over SSH or on this machine.
package tui

import (
	"context"
	"io"
	"sync"

	"github.com/charmbracelet/x/term"

	"arcade/lobby"
)

// Terminal is where the screens are shown.
type Terminal struct {
	In      io.Reader
	Out     io.Writer
	Env     []string // TERM and the few variables that the transport lets through
	Size    Size
	Resizes <-chan Size // nil for this process's own terminal, whose size Bubble Tea finds itself
}

// isLocal reports whether this is the process's own terminal, rather than a client's.
func (t Terminal) isLocal() bool {
	file, ok := t.In.(term.File)
	return ok && term.IsTerminal(file.Fd())
}

// Start is the first screen. The zero Start is the lobby.
type Start struct {
	Seek       string // a game's id, to open in quick match
	Clock      string // of that quick match, such as 3+0; empty for the game's usual one
	Table      string // its code
	Tournament string // its code
	Follow     string // a player's name, to follow from table to table
	Import     bool   // the page on which games are pasted
	Today      bool   // the page of the dailies
	Puzzle     string // a game's id, to open a rated puzzle or, with Today, its daily
	TV         bool   // the page for a shared display, which follows any Tournament
	Admin      bool   // the page for admins
	Refused    error  // why a visitor who asked to join the table or tournament is only watching
}

// Run shows the screens until the player quits or input ends. If the context or the visit ends first, it returns the
// cause. It leaves the terminal as it was. One read of In may still be waiting, which closing In ends.
//
// A server with many players should run their screens on one Host instead.
func Run(ctx context.Context, visit *lobby.Visit, t Terminal, start Start) error {
	return NewHost().NewProgram(visit, t, start).Run(ctx)
}

// forwardResizes passes a channel's sizes to a program until stop is called.
func forwardResizes(resizes <-chan Size, p *Program) (stop func()) {
	var forwarding sync.WaitGroup
	stopped := make(chan struct{})
	forwarding.Go(func() {
		for {
			select {
			case size, open := <-resizes:
				if !open {
					return
				}
				p.Resize(size)
			case <-stopped:
				return
			}
		}
	})
	return func() {
		close(stopped)
		forwarding.Wait()
	}
}
