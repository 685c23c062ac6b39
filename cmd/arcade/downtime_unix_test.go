//go:build unix

package main

import (
	"database/sql"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

// timedGame is a rated game in which the first seat's clock is running. One of the players also has a screen.
type timedGame struct {
	code   string
	mover  *arcadetest.API
	screen *arcadetest.Screen
}

func startTimedGame(t *testing.T, server *arcadetest.Process) timedGame {
	ada := server.Dial(t, "ada")
	first, second := ada.API(), server.Dial(t, "grace").API()
	code := first.New("connect4", `"seats":"me,open","rated":true,"clock":"5+0"`).Code
	if joined := second.Do("join", code); joined.You[0] == 0 { // The seats are drawn by lot.
		first, second = second, first
	}
	g := timedGame{code: code, mover: first, screen: ada.Screen("join "+code, 80, 24)}
	g.screen.Expect("5:00")
	first.Move(code, "1")
	second.Move(code, "2")
	return g
}

func (g timedGame) timeLeft() time.Duration {
	return time.Duration(*g.mover.Do("get", g.code).Seats[0].ClockMS) * time.Millisecond
}

// timeLeftByChat reads the clock in milliseconds from the reply to a line of chat, which needs no database.
func (g timedGame) timeLeftByChat() int64 {
	return *g.mover.Must(`{"op":"say","table":%q,"text":"still there?"}`, g.code).Table.Seats[0].ClockMS
}

// checkOutage runs a function that causes an outage and returns its length, none of which may come off the clock.
func (g timedGame) checkOutage(t *testing.T, outage func() time.Duration) {
	began := time.Now()
	before := g.timeLeft()
	down := outage()
	charged := before - g.timeLeft()
	assert.Less(t, charged, time.Since(began)-down+time.Second)
	g.mover.Move(g.code, "3")
}

func TestAHeldLockStopsTheClocks(t *testing.T) {
	t.Parallel()
	check := func(t *testing.T, server *arcadetest.Process, db *sql.DB, statement string) {
		g := startTimedGame(t, server)
		g.checkOutage(t, func() time.Duration {
			lock, err := db.Begin()
			require.NoError(t, err)
			_, err = lock.Exec(statement)
			require.NoError(t, err)
			locked := time.Now()
			g.screen.Expect("The database is down")
			stopped := g.timeLeftByChat()
			time.Sleep(20 * time.Millisecond) // A running clock would show this.
			assert.Equal(t, stopped, g.timeLeftByChat())

			down := time.Since(locked)
			require.NoError(t, lock.Rollback())
			g.screen.Expect("The database is back")
			return down
		})
	}
	t.Run("SQLite", func(t *testing.T) {
		t.Parallel()
		data := t.TempDir()
		server := binary.Serve(t, data)
		check(t, server, openDatabase(t, data), `UPDATE uptime SET beat = beat`)
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		t.Parallel()
		url := postgres.Database(t)
		db, err := sql.Open("pgx", url)
		require.NoError(t, err)
		defer db.Close()
		check(t, binary.Serve(t, t.TempDir(), "--database", url), db, `LOCK TABLE entries IN EXCLUSIVE MODE`)
	})
}

func TestASuspendedServerChargesNoClock(t *testing.T) {
	t.Parallel()
	check := func(t *testing.T, flags ...string) {
		server := binary.Serve(t, t.TempDir(), flags...)
		g := startTimedGame(t, server)
		g.checkOutage(t, func() time.Duration {
			const pause = 3500 * time.Millisecond // Players are told of one that lasts 3 s.
			require.NoError(t, server.Process.Signal(syscall.SIGSTOP))
			time.Sleep(pause)
			require.NoError(t, server.Process.Signal(syscall.SIGCONT))
			g.screen.Expect("The server was held up")
			return pause
		})
	}
	t.Run("SQLite", func(t *testing.T) {
		t.Parallel()
		check(t)
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		t.Parallel()
		check(t, "--database", postgres.Database(t))
	})
}
