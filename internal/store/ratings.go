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
		moved := table.RatingChange{Before: rounded(before[seat].Value), After: rounded(after[seat].Value)}
		// Each of a player's results gets a later time than the one before, so that they stay in order within a
		// millisecond and across nodes whose clocks differ.
		var at int64
		err := tx.QueryRowContext(ctx, `
			INSERT INTO ratings (player, game, standing, deviation, volatility, games, updated)
			VALUES ($1, $2, $3, $4, $5, 1, $6)
			ON CONFLICT (player, game) DO UPDATE SET standing = $3, deviation = $4, volatility = $5, games = ratings.games + 1,
				updated = CASE WHEN ratings.updated < $6 THEN $6 ELSE ratings.updated + 1 END
			RETURNING updated`,
			id, gameID, after[seat].Value, after[seat].Deviation, after[seat].Volatility, now.UnixMilli()).Scan(&at)
		if err != nil {
			return nil, err
		}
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

// Rating is a player's rating at a game of skill.
func (s *Store) Rating(ctx context.Context, id account.ID, gameID string) (int, error) {
	r, err := ratingOf(ctx, s.reader, id, gameID, false)
	return rounded(r.Value), err
}

// Top is a game's leaderboard.
func (s *Store) Top(ctx context.Context, gameID string, limit int) ([]account.Standing, error) {
	return list(ctx, s.reader,
		func(r *account.Standing) []any { return []any{&r.Name, &r.Game, &r.Rating, &r.Games} }, `
		SELECT name, game, CAST(round(standing) AS INTEGER), games FROM ratings JOIN players ON players.id = player
		WHERE game = $1 AND standing > 0 ORDER BY standing DESC, name LIMIT $2`, gameID, limit)
}

// Records sums up a player's finished games, for each game that they have played. Each trend holds their latest
// ratings, up to the given number of points.
func (s *Store) Records(ctx context.Context, id account.ID, points int) ([]account.Record, error) {
	records, err := list(ctx, s.reader,
		func(r *account.Record) []any { return []any{&r.Game, &r.Wins, &r.Draws, &r.Losses, &r.BotBeaten} }, `
		SELECT game, count(*) FILTER (WHERE fared = $2), count(*) FILTER (WHERE fared = $3),
			count(*) FILTER (WHERE fared = $4),
			coalesce(max(bot_beaten) FILTER (
				WHERE bot_beaten > 0 AND NOT EXISTS (SELECT 1 FROM hinted WHERE hinted.code = members.code)), 0)
		FROM members WHERE player = $1 AND fared IS NOT NULL GROUP BY game ORDER BY game`,
		id, table.Won, table.Drew, table.Lost)
	if err != nil {
		return nil, err
	}
	for i := range records {
		record := &records[i]
		record.Trend, err = list(ctx, s.reader, oneColumn[int],
			`SELECT standing_after FROM results WHERE player = $1 AND game = $2 AND NOT luck ORDER BY at DESC LIMIT $3`,
			id, record.Game, points)
		if err != nil {
			return nil, err
		}
		if len(record.Trend) > 0 {
			record.Rating = record.Trend[0]
		}
		slices.Reverse(record.Trend)
	}
	return records, nil
}

// NoteHint records that a hint was given at a table, so that a win there counts for no level of bot.
func (s *Store) NoteHint(ctx context.Context, c code.Code) error {
	return s.exec(ctx, `INSERT INTO hinted (code) VALUES ($1) ON CONFLICT DO NOTHING`, c)
}

func rounded(value float64) int { return int(math.Round(value)) }

// TopSince is a game's leaderboard, counting only the games since a time. It ranks by rating gained, or in a game of
// luck by wins.
func (s *Store) TopSince(ctx context.Context, gameID string, since time.Time, limit int) ([]account.Standing, error) {
	return list(ctx, s.reader,
		func(r *account.Standing) []any { return []any{&r.Name, &r.Game, &r.Rating, &r.Games, &r.Gain} }, `
		SELECT name, game, CASE WHEN luck THEN gain ELSE CAST(round(standing) AS INTEGER) END, played,
			CASE WHEN NOT luck THEN gain END
		FROM (
			SELECT player, game, luck, sum(standing_after - standing_before) AS gain, count(*) AS played
			FROM results WHERE game = $1 AND at >= $2 GROUP BY player, game, luck
		) AS recent JOIN ratings USING (player, game) JOIN players ON players.id = player
		WHERE NOT luck OR gain > 0 ORDER BY gain DESC, name LIMIT $3`, gameID, since.UnixMilli(), limit)
}
