package store

import (
	"context"
	"database/sql"
	"math"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/rating"
	"arcade/internal/table"
)

// updateRatings reads and writes the ratings in the transaction that ends the game, so that no game is missed or
// counted twice.
func updateRatings(ctx context.Context, tx *sql.Tx, change table.Change) ([]table.RatingChange, error) {
	result, gameID, now := change.Result, change.Summary.Game, time.Now()
	before := make([]rating.Rating, len(result.Players))
	for seat, id := range result.Players {
		var err error
		if before[seat], err = ratingOf(ctx, tx, id, gameID, result.Luck); err != nil {
			return nil, err
		}
	}
	after := afterResult(before, result)
	var changes []table.RatingChange
	for seat, id := range result.Players {
		var err error
		at := now.UnixMilli()
		if result.TooShort && after[seat].Value >= before[seat].Value {
			after[seat] = before[seat]
		} else if at, err = saveRating(ctx, tx, id, gameID, after[seat]); err != nil {
			return nil, err
		}
		moved := table.RatingChange{Before: rounded(before[seat].Value), After: rounded(after[seat].Value)}
		_, err = tx.ExecContext(ctx, `
			INSERT INTO results (code, seat, player, game, at, luck, standing_before, standing_after)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
			change.Summary.Code, seat, id, gameID, at, result.Luck, moved.Before, moved.After)
		if err != nil {
			return nil, err
		}
		if !result.Luck {
			changes = append(changes, moved)
		}
	}
	return changes, nil
}

// saveRating returns the time of the result. Each of a player's gets a later time than the one before, so that they
// stay in order within a millisecond and across nodes whose clocks differ.
func saveRating(ctx context.Context, tx *sql.Tx, id account.ID, gameID string, r rating.Rating) (at int64, err error) {
	err = tx.QueryRowContext(ctx, `
		INSERT INTO ratings (player, game, standing, deviation, volatility, games, updated)
		VALUES ($1, $2, $3, $4, $5, 1, $6)
		ON CONFLICT (player, game) DO UPDATE SET standing = $3, deviation = $4, volatility = $5, games = ratings.games + 1,
			updated = CASE WHEN ratings.updated < $6 THEN $6 ELSE ratings.updated + 1 END
		RETURNING updated`,
		id, gameID, r.Value, r.Deviation, r.Volatility, time.Now().UnixMilli()).Scan(&at)
	return at, err
}

func afterResult(before []rating.Rating, result *table.Result) []rating.Rating {
	if !result.Luck {
		return rating.AfterGame(before, result.Places)
	}
	wins := slices.Clone(before)
	for seat, place := range result.Places {
		if place == 0 {
			wins[seat].Value++
		}
	}
	return wins
}

// ratingOf reads a player's rating. For a game of luck there is none, and Value is their count of wins.
func ratingOf(ctx context.Context, q querier, id account.ID, gameID string, luck bool) (rating.Rating, error) {
	var updated time.Time
	fields := func(r *rating.Rating) []any { return []any{&r.Value, &r.Deviation, &r.Volatility, millis{&updated}} }
	stored, err := list(ctx, q, fields,
		`SELECT standing, deviation, volatility, updated FROM ratings WHERE player = $1 AND game = $2`, id, gameID)
	switch {
	case err != nil:
		return rating.Rating{}, err
	case len(stored) > 0:
		return stored[0].Idle(time.Since(updated)), nil
	case luck:
		return rating.Rating{}, nil
	}
	return rating.Initial(), nil
}

// Ratings is the part of a Store that keeps players' ratings, and notes what stops a game from counting.
type Ratings struct{ store *Store }

// Rating is a player's rating at a game of skill.
func (r Ratings) Rating(ctx context.Context, id account.ID, gameID string) (int, error) {
	stored, err := ratingOf(ctx, r.store.reader, id, gameID, false)
	return rounded(stored.Value), err
}

// Reset makes a player a newcomer again in every game and at puzzles. Their opponents' ratings stay.
func (r Ratings) Reset(ctx context.Context, id account.ID) error {
	return r.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return execAll(ctx, tx, []string{
			`DELETE FROM ratings WHERE player = $1`,
			`DELETE FROM solver_ratings WHERE player = $1`,
			`UPDATE results SET was_reset = TRUE WHERE player = $1`,
		}, id)
	})
}

// NoteHint records that a hint was given at a table, so that a win there counts for no level of bot.
func (r Ratings) NoteHint(ctx context.Context, c code.Code) error {
	return r.store.exec(ctx, `INSERT INTO hinted (code) VALUES ($1) ON CONFLICT DO NOTHING`, c)
}

func rounded(value float64) int { return int(math.Round(value)) }
