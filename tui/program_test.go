package tui_test

import (
	"context"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
	"arcade/lobby"
	"arcade/tui"
	"arcade/tui/internal/pace"
)

// runOn shows a visit's screens on a host until the test ends.
func runOn(t *testing.T, host *tui.Host, v *lobby.Visit, start tui.Start) *arcadetest.Screen {
	in, keys := io.Pipe()
	screen := arcadetest.NewScreen(t, 80, 24, keys)
	terminal := tui.Terminal{In: in, Out: screen, Env: []string{"TERM=xterm", "ARCADE_MOTION=off"}}
	go func() {
		defer in.Close()
		_ = host.NewProgram(v, terminal, start).Run(t.Context()) // The test's end stops it.
	}()
	return screen
}

// goroutinesIn counts the goroutines of this test's bubble that are running a function of some package.
func goroutinesIn(pkg string) (count int) {
	synctest.Wait()
	dump := make([]byte, 1<<22)
	stacks := strings.Split(string(dump[:runtime.Stack(dump, true)]), "\n\n")
	header, _, _ := strings.Cut(stacks[0], "\n")
	_, bubble, _ := strings.Cut(header, "synctest bubble")
	for _, stack := range stacks[1:] {
		if strings.Contains(stack, "synctest bubble"+bubble) && strings.Contains(stack, "\n"+pkg) {
			count++
		}
	}
	return count
}

// Bubble Tea ends its renderer's goroutine only as a side effect of ReleaseTerminal, so an upgrade could bring it back.
func TestAnIdleScreenHoldsThreeGoroutines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		screen := runOn(t, tui.NewHost(), arcadetest.Enter(t, arcadetest.Lobby(t), "ada"), tui.Start{})
		screen.Expect("q quit")
		assert.Equal(t, 2, goroutinesIn("charm.land/bubbletea"), "the event loop, and the one that starts commands")
		assert.Equal(t, 2, goroutinesIn("arcade/tui."), "the event loop, and the one that reads input")
	})
}

func TestAStalledScreenGathersNoGoroutines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		arcade := arcadetest.Lobby(t)
		in, _ := io.Pipe()
		unread, out := io.Pipe()
		defer in.Close()
		defer unread.Close()
		visit := arcadetest.Enter(t, arcade, "ada")
		program := tui.NewHost().NewProgram(visit, tui.Terminal{In: in, Out: out}, tui.Start{})
		go func() { _ = program.Run(context.Background()) }() // Closing the pipes ends it.
		_, err := unread.Read(make([]byte, 1<<16))
		require.NoError(t, err)
		for i := range 50 {
			program.Resize(tui.Size{Width: 80 + i, Height: 24})
			arcadetest.Enter(t, arcade, "")
			time.Sleep(time.Second)
		}
		assert.Equal(t, 3, goroutinesIn("charm.land/bubbletea"), "one message waits")
	})
}

func TestALargeLobbyIsToldInTurnButTheSpeakerAtOnce(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		arcade, host := arcadetest.Lobby(t), tui.NewHost()
		screens := make([]*arcadetest.Screen, pace.SmallAudience+10)
		for i := range screens {
			screens[i] = runOn(t, host, arcadetest.Enter(t, arcade, ""), tui.Start{})
		}
		showing := func() (count int) {
			synctest.Wait()
			for _, screen := range screens {
				count += strings.Count(screen.Text(), "hello")
			}
			return count
		}
		time.Sleep(5 * time.Second)
		screens[0].Type("thello\r")
		assert.Equal(t, 1+pace.SmallAudience, showing())
		assert.Contains(t, screens[0].Text(), "hello")
		time.Sleep(100 * time.Millisecond)
		assert.Equal(t, len(screens), showing())
	})
}

func TestABurstOfKeysEndsOnItsLastFrame(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		screen := runOn(t, tui.NewHost(), arcadetest.Enter(t, arcadetest.Lobby(t), "ada"), tui.Start{})
		for _, key := range "tabcdefghijklmnop" {
			screen.Type(string(key))
			synctest.Wait()
		}
		assert.NotContains(t, screen.Text(), "mnop", "the frame rate is capped")
		screen.Expect("abcdefghijklmnop")
	})
}

func TestControlLMendsTheScreenAndCopyingReachesTheClipboard(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		v := arcadetest.Enter(t, arcadetest.Lobby(t), "ada")
		c := newTable(t, v, "chess").Code
		screen := runOn(t, tui.NewHost(), v, tui.Start{Table: string(c)})
		before := screen.Expect("join")
		_, err := io.WriteString(screen, "\x1b[H\x1b[41mmessage from root\x1b[J")
		require.NoError(t, err)
		screen.Type("\x0c")
		assert.Equal(t, before, screen.Expect("join"))
		screen.Type("i")
		screen.Raw.Expect(t, ansi.SetSystemClipboard("ssh -t -p 23234 play.example.com join "+string(c)))
	})
}
