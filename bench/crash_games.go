package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// crashTables is how many games are played at once on each server.
	crashTables = 3
	// crashThink is the longest pause before a move.
	crashThink = 20 * time.Millisecond
)

var (
	errDropped     = errors.New("the connection has ended")
	errUnavailable = errors.New("the arcade is unavailable")
)

// crashClient makes requests over the api command, one at a time.
type crashClient struct {
	requests io.Writer
	replies  *json.Decoder
}

// crashTable is the part of a table's JSON that the scenario reads.
type crashTable struct {
	Code, Status string
	Legal, Moves []string
	Seats        []struct {
		ClockMS int64 `json:"clock_ms"`
	}
}

func newCrashClient(p *player) (*crashClient, error) {
	api, err := p.openAPI()
	if err != nil {
		return nil, err
	}
	return &crashClient{api.requests, json.NewDecoder(api.replies)}, nil
}

func (c *crashClient) call(format string, args ...any) (crashTable, error) {
	if _, err := fmt.Fprintf(c.requests, format+"\n", args...); err != nil {
		return crashTable{}, errDropped
	}
	for {
		var reply struct {
			Event string
			Table crashTable
			Error *struct{ Code, Message string }
		}
		err := c.replies.Decode(&reply)
		switch {
		case err != nil:
			return crashTable{}, errDropped
		case reply.Event != "":
			continue
		case reply.Error == nil:
			return reply.Table, nil
		case reply.Error.Code == "unavailable":
			return crashTable{}, errUnavailable
		}
		return crashTable{}, fmt.Errorf("%s was refused: %s", fmt.Sprintf(format, args...), reply.Error.Message)
	}
}

func (c *crashClient) open(clock string) (crashTable, error) {
	return c.call(`{"op":"new","game":"connect4","options":{"seats":"me,me","clock":%q}}`, clock)
}

func (c *crashClient) get(code string) (crashTable, error) {
	return c.call(`{"op":"get","table":%q}`, code)
}

func (c *crashClient) move(code, move string) (crashTable, error) {
	return c.call(`{"op":"move","table":%q,"move":%q}`, code, move)
}

// crashGame is a game as the server has acknowledged it.
type crashGame struct {
	code    string
	moves   []string
	inDoubt string   // a move that was sent and not acknowledged, which may or may not be stored
	legal   []string // empty once the game is over
}

// check reads the game, and fails unless it has just the acknowledged moves, and perhaps the one in doubt.
func (g *crashGame) check(client *crashClient) error {
	t, err := client.get(g.code)
	if err != nil {
		return err
	}
	withDoubtful := slices.Concat(g.moves, []string{g.inDoubt})
	if !slices.Equal(t.Moves, g.moves) && !slices.Equal(t.Moves, withDoubtful) {
		return fmt.Errorf("table %s has the moves %v, but %v were acknowledged", g.code, t.Moves, g.moves)
	}
	g.moves, g.inDoubt, g.legal = t.Moves, "", t.Legal
	return nil
}

// crashSeries is games that are played one after another.
type crashSeries struct {
	games   []*crashGame
	checked int // how many were over, and whole, at the last restart
}

// step makes one request: it settles a doubt, opens the next game, or moves.
func (s *crashSeries) step(client *crashClient, play *crashPlay) error {
	var g *crashGame
	if len(s.games) > 0 {
		g = s.games[len(s.games)-1]
	}
	if g != nil && g.inDoubt != "" {
		return g.check(client)
	}
	if g == nil || len(g.legal) == 0 {
		t, err := client.open("5+3")
		if err == nil {
			s.games = append(s.games, &crashGame{code: t.Code, legal: t.Legal})
		}
		return err
	}
	g.inDoubt = g.legal[rand.IntN(len(g.legal))]
	t, err := client.move(g.code, g.inDoubt)
	if err == nil {
		g.moves, g.inDoubt, g.legal = append(g.moves, g.inDoubt), "", t.Legal
		play.accepted.Add(1)
	}
	return err
}

// crashGames is all the games in one data folder.
type crashGames [crashTables]crashSeries

// crashPlay is the play of one round, which goes on until the connection ends.
type crashPlay struct {
	players           errgroup.Group
	accepted, refused atomic.Int64
}

func (p *crashPlay) wait() error { return p.players.Wait() }

func (games *crashGames) play(p *player) (*crashPlay, error) {
	play := &crashPlay{}
	for i := range games {
		client, err := newCrashClient(p)
		if err != nil {
			return nil, errors.Join(err, p.client.Close(), play.wait())
		}
		play.players.Go(func() error { return games[i].playUntilDropped(client, play) })
	}
	return play, nil
}

func (s *crashSeries) playUntilDropped(client *crashClient, play *crashPlay) error {
	for {
		time.Sleep(rand.N(crashThink))
		err := s.step(client, play)
		switch {
		case errors.Is(err, errDropped):
			return nil
		case errors.Is(err, errUnavailable):
			play.refused.Add(1)
		case err != nil:
			return err
		}
	}
}

// checkRecent checks every game that has been played since the restart before this one.
func (games *crashGames) checkRecent(p *player) error {
	client, err := newCrashClient(p)
	if err != nil {
		return err
	}
	for i := range games {
		series := &games[i]
		for _, g := range series.games[series.checked:] {
			if err := g.check(client); err != nil {
				return err
			}
		}
		series.checked = max(len(series.games)-1, 0)
	}
	return nil
}

func (games *crashGames) checkAll(p *player) error {
	for i := range games {
		games[i].checked = 0
	}
	return games.checkRecent(p)
}

func (games *crashGames) acknowledged() (moves int) {
	for _, series := range games {
		for _, g := range series.games {
			moves += len(g.moves)
		}
	}
	return moves
}

// idleClock is a game in which a clock runs and nobody moves, so that it shows what time the server charges.
type idleClock struct {
	client *crashClient
	code   string
	left   time.Duration // at the last reading
	readAt time.Time
}

func (c *idleClock) connect(p *player) (err error) {
	c.client, err = newCrashClient(p)
	return err
}

// mark reads the clock, after starting a new game if there is none with time to spare.
func (c *idleClock) mark() error {
	if c.left < 10*time.Minute {
		t, err := c.client.open("50+0")
		if err != nil {
			return err
		}
		c.code = t.Code
		for range t.Seats { // The clocks start once every seat has moved.
			if _, err := c.client.move(c.code, "1"); err != nil {
				return err
			}
		}
	}
	return c.read()
}

func (c *idleClock) read() error {
	t, err := c.client.get(c.code)
	if err != nil {
		return err
	}
	if t.Status != "playing" {
		return fmt.Errorf("table %s is %s, though it had %s left", c.code, t.Status, c.left)
	}
	c.left, c.readAt = time.Duration(t.Seats[0].ClockMS)*time.Millisecond, time.Now()
	return nil
}

// chargedFor returns what the clock has lost since it was last read, beyond the time for which the server was up.
func (c *idleClock) chargedFor(stop time.Duration) (time.Duration, error) {
	before := *c
	if err := c.read(); err != nil {
		return 0, err
	}
	up := c.readAt.Sub(before.readAt) - stop
	return before.left - c.left - up, nil
}
