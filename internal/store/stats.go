package store

import (
	"context"
	"fmt"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/rating"
)

// isProvisional is spelled as in the index ratings_by_rank, so that the index is used.
var isProvisional = fmt.Sprintf("(deviation > %d)", rating.SettledDeviation)

// Stats is the part of a Store that reads leaderboards and profiles.
type Stats struct{ store *Store }

func standingFields(s *account.Standing) []any {
	return []any{&s.Name, &s.Program, &s.Game, &s.Provisional, &s.Rating, &s.Games, &s.Gain}
}

// Top is a leaderboard of all time.
func (st Stats) Top(ctx context.Context, board account.Board, limit int) ([]account.Standing, error) {
	return list(ctx, st.store.reader, standingFields, `
		SELECT name, program, game, `+isProvisional+`, CAST(round(standing) AS INTEGER), games, CAST(NULL AS INTEGER)
		FROM ratings JOIN players ON players.id = player
		WHERE game = $1 AND standing > 0 AND program = $2 AND`+inGoodStanding("$3")+`
		ORDER BY `+isProvisional+`, standing DESC, name LIMIT $4`,
		board.Game, board.Programs, time.Now().UnixMilli(), limit)
}

// TopSince is a leaderboard that counts only the games since a time. It ranks by rating gained, or in a game of luck by
// wins.
func (st Stats) TopSince(
	ctx context.Context, board account.Board, since time.Time, limit int,
) ([]account.Standing, error) {
	return list(ctx, st.store.reader, standingFields, `
		SELECT name, program, game, `+isProvisional+`,
			CASE WHEN luck THEN gain ELSE CAST(round(standing) AS INTEGER) END, played, CASE WHEN NOT luck THEN gain END
		FROM (
			SELECT player, game, luck, sum(standing_after - standing_before) AS gain, count(*) AS played
			FROM results WHERE game = $1 AND at >= $5 AND NOT was_reset GROUP BY player, game, luck
		) AS recent JOIN ratings USING (player, game) JOIN players ON players.id = player
		WHERE (NOT luck OR gain > 0) AND program = $2 AND`+inGoodStanding("$3")+`
		ORDER BY `+isProvisional+`, gain DESC, name LIMIT $4`,
		board.Game, board.Programs, time.Now().UnixMilli(), limit, since.UnixMilli())
}

// Records sums up a player's finished games, for each game that they have played. Each trend holds their latest
// ratings, up to the given number of points.
func (st Stats) Records(ctx context.Context, id account.ID, points int) ([]account.Record, error) {
	records, err := list(ctx, st.store.reader,
		func(r *account.Record) []any { return []any{&r.Game, &r.Wins, &r.Draws, &r.Losses, &r.BotBeaten} }, `
		SELECT game, count(*) FILTER (WHERE fared = $2), count(*) FILTER (WHERE fared = $3),
			count(*) FILTER (WHERE fared = $4),
			coalesce(max(bot_beaten) FILTER (
				WHERE bot_beaten > 0 AND NOT EXISTS (SELECT 1 FROM hinted WHERE hinted.code = members.code)), 0)
		FROM members WHERE player = $1 AND fared IS NOT NULL GROUP BY game ORDER BY game`,
		id, game.Won, game.Drawn, game.Lost)
	if err != nil {
		return nil, err
	}
	for i := range records {
		record := &records[i]
		record.Trend, err = list(ctx, st.store.reader, oneColumn[int],
			`SELECT standing_after FROM results WHERE player = $1 AND game = $2 AND NOT luck AND NOT was_reset
			ORDER BY at DESC LIMIT $3`,
			id, record.Game, points)
		if err != nil {
			return nil, err
		}
		if len(record.Trend) > 0 {
			record.Rating = record.Trend[0]
			isSettled, err := first(list(ctx, st.store.reader, oneColumn[bool],
				`SELECT NOT `+isProvisional+` FROM ratings WHERE player = $1 AND game = $2`, id, record.Game))
			if err != nil {
				return nil, err
			}
			record.Provisional = !isSettled
		}
		slices.Reverse(record.Trend)
	}
	return records, nil
}

// HeadToHead counts one player's results against another. A game that a third has won is no result between them.
func (st Stats) HeadToHead(ctx context.Context, id, opponent account.ID) (h account.HeadToHead, err error) {
	err = st.store.reader.QueryRowContext(ctx, `
		SELECT count(*) FILTER (WHERE own.fared = $3 AND theirs.fared <> $3),
			count(*) FILTER (WHERE own.fared = $4 AND theirs.fared = $4),
			count(*) FILTER (WHERE own.fared <> $3 AND theirs.fared = $3)
		FROM members AS own JOIN members AS theirs USING (code) WHERE own.player = $1 AND theirs.player = $2`,
		id, opponent, game.Won, game.Drawn).Scan(&h.Wins, &h.Draws, &h.Losses)
	return h, err
}

// Trophies lists the latest tournaments that a player has won. A private one is listed only to those who were in it.
func (st Stats) Trophies(ctx context.Context, id, reader account.ID, limit int) ([]account.Trophy, error) {
	type row struct {
		summary storedSummary
		ended   time.Time
	}
	rows, err := list(ctx, st.store.reader, func(r *row) []any { return []any{jsonOf(&r.summary), millis{&r.ended}} }, `
		SELECT summary, ended FROM tournament_members JOIN tournaments USING (code)
		WHERE player = $1 AND won AND (NOT private OR EXISTS (
			SELECT 1 FROM tournament_members AS reader WHERE reader.code = tournaments.code AND reader.player = $2))
		ORDER BY ended DESC LIMIT $3`, id, reader, limit)
	var trophies []account.Trophy
	for _, r := range rows {
		s := r.summary
		trophies = append(trophies, account.Trophy{Tournament: s.Code, Name: s.Name, Entrants: s.Entrants, Won: r.ended})
	}
	return trophies, err
}
