package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/backup"
	"arcade/internal/code"
	"arcade/internal/store"
	"arcade/internal/table"
)

const (
	starts         = 9 // how many times each server is started; the median is reported
	gamesPerPlayer = 100
)

// start times a server from its launch to a player's lobby, with no games stored and with many.
func (b bench) start(ctx context.Context) (r report, err error) {
	empty, err := b.serve(ctx, arcade)
	if err != nil {
		return r, err
	}
	empty.stop()
	full, err := b.storeGames(ctx)
	if err != nil {
		return r, err
	}
	var times [2]timings
	for i := range 2 * min(starts, b.Games) {
		began := time.Now()
		s, err := b.serveFrom(ctx, arcade, []string{empty.data, full}[i%2])
		if err != nil {
			return r, err
		}
		_, err = s.fillLobby(1)
		times[i%2].add(time.Since(began))
		s.stop()
		if err != nil {
			return r, err
		}
	}
	without, with := times[0].percentile(50), times[1].percentile(50)
	r.about = "from launch until a first player sees the lobby"
	r.add("finished games", "0", fmt.Sprint(b.Games), "ratio", "")
	r.add("median, ms", number(without), number(with), number(with/without), atMost(with/without, 2, ""))
	return r, nil
}

// storeGames plays one rated game, and returns a data folder that holds copies of it.
func (b bench) storeGames(ctx context.Context) (data string, err error) {
	s, err := b.serve(ctx, arcade)
	if err != nil {
		return "", err
	}
	defer s.stop()
	m, err := s.seat("connect4 rated=true", false, func(m *match) (move, error) {
		by, err := m.awaitTurn()
		return move{by: by, key: fmt.Sprint(by + 1), shown: turnHasPassed}, err
	})
	if err != nil {
		return "", err
	}
	const movesToWin = 7
	if _, err := play([]*match{m}, 0, func(made int) bool { return made < movesToWin }); err != nil {
		return "", err
	}
	s.stop()
	db, err := store.Open(ctx, filepath.Join(s.data, backup.Database))
	if err != nil {
		return "", err
	}
	return s.data, errors.Join(copyGame(ctx, db, code.Code(m.code), b.Games-1), db.Close())
}

// copyGame stores a finished game again and again, each time in the lists of two other players.
func copyGame(ctx context.Context, db *store.Store, original code.Code, copies int) error {
	log, err := db.Logs.Load(ctx, original, 0)
	if err != nil {
		return err
	}
	summary, err := db.Lists.Summary(ctx, original)
	if err != nil {
		return err
	}
	var changes []table.Change
	for i := range copies {
		players := []account.ID{
			account.ID(fmt.Sprint("a", i/gamesPerPlayer)),
			account.ID(fmt.Sprint("b", rand.IntN(1+copies/gamesPerPlayer))),
		}
		summary.Code, summary.Seats = code.New(), slices.Clone(summary.Seats)
		summary.Seats[0].Player, summary.Seats[1].Player = players[0], players[1]
		result := &table.Result{Players: players, Places: []int{0, 1}}
		changes = append(changes, table.Change{Entries: log.Entries, Summary: summary, Relisted: true, Result: result})
	}
	for batch := range slices.Chunk(changes, 5000) {
		if _, err := db.Logs.Append(ctx, batch...); err != nil {
			return err
		}
	}
	return nil
}
