package store

import (
	"context"
	"database/sql"
	"time"

	"arcade/internal/account"
	"arcade/internal/puzzle"
	"arcade/internal/rating"
)

// Puzzles is the part of a Store that keeps rated puzzles.
type Puzzles struct{ store *Store }

// Records lists how a player has done at the puzzles of each game in which they have finished one.
func (p Puzzles) Records(ctx context.Context, id account.ID) ([]account.PuzzleRecord, error) {
	return list(ctx, p.store.reader,
		func(r *account.PuzzleRecord) []any { return []any{&r.Game, &r.Rating, &r.Solved, &r.Tried} }, `
		SELECT game, CAST(round(rating) AS INTEGER), solved, tried FROM solver_ratings WHERE player = $1 ORDER BY game`, id)
}

// PuzzleRating is a player's rating at a game's puzzles, or the one that a newcomer has.
func (p Puzzles) PuzzleRating(ctx context.Context, id account.ID, gameID string) (account.PuzzleRecord, error) {
	records, err := p.Records(ctx, id)
	for _, record := range records {
		if record.Game == gameID {
			return record, nil
		}
	}
	return account.PuzzleRecord{Game: gameID, Rating: rounded(puzzle.NewcomerRating().Value)}, err
}

// CorrectedRatings has the rating of each of a game's puzzles that has been played, by its id.
func (p Puzzles) CorrectedRatings(ctx context.Context, gameID string) (map[string]int, error) {
	rows, err := list(ctx, p.store.reader, func(c *puzzle.Candidate) []any { return []any{&c.ID, &c.Rating} },
		`SELECT puzzle, CAST(round(rating) AS INTEGER) FROM puzzle_ratings WHERE game = $1`, gameID)
	ratings := make(map[string]int, len(rows))
	for _, row := range rows {
		ratings[row.ID] = row.Rating
	}
	return ratings, err
}

// TriedPuzzles says when a player last began each of a game's puzzles, by its id.
func (p Puzzles) TriedPuzzles(ctx context.Context, id account.ID, gameID string) (map[string]time.Time, error) {
	rows, err := list(ctx, p.store.reader, func(c *puzzle.Candidate) []any { return []any{&c.ID, millis{&c.Tried}} },
		`SELECT puzzle, began FROM exercises WHERE player = $1 AND game = $2`, id, gameID)
	tried := make(map[string]time.Time, len(rows))
	for _, row := range rows {
		tried[row.ID] = row.Tried
	}
	return tried, err
}

// OpenExercise returns the rated exercise that a player has yet to finish in a game, or nil.
func (p Puzzles) OpenExercise(ctx context.Context, id account.ID, gameID string) (*puzzle.Exercise, error) {
	return first(list(ctx, p.store.reader, exerciseColumn,
		`SELECT exercise FROM exercises WHERE player = $1 AND game = $2 AND is_open`, id, gameID))
}

// Exercise returns a player's latest exercise with a puzzle, or nil.
func (p Puzzles) Exercise(ctx context.Context, id account.ID, puzzleID string) (*puzzle.Exercise, error) {
	return first(list(ctx, p.store.reader, exerciseColumn,
		`SELECT exercise FROM exercises WHERE player = $1 AND puzzle = $2`, id, puzzleID))
}

func exerciseColumn(e **puzzle.Exercise) []any { return []any{jsonOf(e)} }

// BeginExercise stores a new exercise. It fails with puzzle.ErrOvertaken if another is open in that game.
func (p Puzzles) BeginExercise(ctx context.Context, id account.ID, e puzzle.Exercise) error {
	given := e.Attempt.Puzzle
	return p.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		open, err := list(ctx, tx, oneColumn[string],
			`SELECT puzzle FROM exercises WHERE player = $1 AND game = $2 AND is_open`, id, given.Game)
		if err != nil {
			return err
		}
		if len(open) > 0 {
			return puzzle.ErrOvertaken
		}
		_, err = tx.ExecContext(ctx, `
			INSERT INTO exercises (player, puzzle, game, began, is_open, seq, exercise) VALUES ($1, $2, $3, $4, TRUE, $5, $6)
			ON CONFLICT (player, puzzle) DO UPDATE SET began = $4, is_open = TRUE, seq = $5, exercise = $6`,
			id, given.ID(), given.Game, time.Now().UnixMilli(), e.Attempt.Seq, jsonOf(&e))
		return err
	})
}

// SaveExercise stores the next state of an exercise, or fails with puzzle.ErrOvertaken. If that ends a rated one, the
// same transaction changes the ratings, so that none is missed or counted twice.
func (p Puzzles) SaveExercise(ctx context.Context, id account.ID, e puzzle.Exercise) (puzzle.Exercise, error) {
	err := p.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		wasOpen := e.AwaitsRating()
		if wasOpen && e.Attempt.Status != puzzle.Open {
			var err error
			e.NewRating, err = rateExercise(ctx, tx, id, e)
			if err != nil {
				return err
			}
		}
		saved, err := tx.ExecContext(ctx, `
			UPDATE exercises SET is_open = $3, seq = $4, exercise = $5
			WHERE player = $1 AND puzzle = $2 AND seq = $6 AND is_open = $7`,
			id, e.Attempt.Puzzle.ID(), e.AwaitsRating(), e.Attempt.Seq, jsonOf(&e), e.Attempt.Seq-1, wasOpen)
		return requireRow(saved, err, puzzle.ErrOvertaken)
	})
	return e, err
}

// rateExercise changes the ratings of a player and a puzzle, and returns the player's.
func rateExercise(ctx context.Context, tx *sql.Tx, id account.ID, e puzzle.Exercise) (int, error) {
	given, solved := e.Attempt.Puzzle, 0
	if e.Attempt.Status == puzzle.Solved {
		solved = 1
	}
	player, err := solverRating(ctx, tx, id, given.Game)
	if err != nil {
		return 0, err
	}
	opponent, err := puzzleRating(ctx, tx, given)
	if err != nil {
		return 0, err
	}
	player, opponent = e.Rate(player, opponent)
	_, err = tx.ExecContext(ctx, `
		INSERT INTO solver_ratings (player, game, rating, deviation, volatility, solved, tried, updated)
		VALUES ($1, $2, $3, $4, $5, $6, 1, $7)
		ON CONFLICT (player, game) DO UPDATE SET rating = $3, deviation = $4, volatility = $5,
			solved = solver_ratings.solved + $6, tried = solver_ratings.tried + 1, updated = $7`,
		id, given.Game, player.Value, player.Deviation, player.Volatility, solved, time.Now().UnixMilli())
	if err != nil {
		return 0, err
	}
	_, err = tx.ExecContext(ctx, `
		INSERT INTO puzzle_ratings (game, puzzle, rating, deviation, volatility) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (game, puzzle) DO UPDATE SET rating = $3, deviation = $4, volatility = $5`,
		given.Game, given.ID(), opponent.Value, opponent.Deviation, opponent.Volatility)
	return rounded(player.Value), err
}

func solverRating(ctx context.Context, tx *sql.Tx, id account.ID, gameID string) (rating.Rating, error) {
	var updated time.Time
	stored, err := list(ctx, tx,
		func(r *rating.Rating) []any { return []any{&r.Value, &r.Deviation, &r.Volatility, millis{&updated}} },
		`SELECT rating, deviation, volatility, updated FROM solver_ratings WHERE player = $1 AND game = $2`, id, gameID)
	if len(stored) == 0 {
		return puzzle.NewcomerRating(), err
	}
	return stored[0].Idle(time.Since(updated)), nil
}

func puzzleRating(ctx context.Context, tx *sql.Tx, p puzzle.Puzzle) (rating.Rating, error) {
	stored, err := list(ctx, tx, func(r *rating.Rating) []any { return []any{&r.Value, &r.Deviation, &r.Volatility} },
		`SELECT rating, deviation, volatility FROM puzzle_ratings WHERE game = $1 AND puzzle = $2`, p.Game, p.ID())
	if len(stored) == 0 {
		return p.FirstRating(), err
	}
	return stored[0], nil
}
