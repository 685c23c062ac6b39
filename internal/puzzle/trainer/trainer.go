// Package trainer gives each player puzzles near their rating, and rates their attempts. It keeps no state of its own,
// so an attempt can go on at any node.
package trainer

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/catalog"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/health"
	"arcade/internal/puzzle"
	"arcade/internal/refusal"
	"arcade/internal/visitor"
)

// Store is what the service needs of the database.
type Store interface {
	// PuzzleRating is a player's rating at a game's puzzles, or the one that a newcomer has.
	PuzzleRating(ctx context.Context, id account.ID, gameID string) (account.PuzzleRecord, error)
	// CorrectedRatings has the rating of each of a game's puzzles that has been played, by its id.
	CorrectedRatings(ctx context.Context, gameID string) (map[string]int, error)
	// TriedPuzzles says when a player last began each of a game's puzzles, by its id.
	TriedPuzzles(ctx context.Context, id account.ID, gameID string) (map[string]time.Time, error)
	// OpenExercise returns the rated exercise that a player has yet to finish in a game, or nil.
	OpenExercise(ctx context.Context, id account.ID, gameID string) (*puzzle.Exercise, error)
	// Exercise returns a player's latest exercise with a puzzle, or nil.
	Exercise(ctx context.Context, id account.ID, puzzleID string) (*puzzle.Exercise, error)
	// BeginExercise stores a new exercise. It fails with puzzle.ErrOvertaken if another is open in that game.
	BeginExercise(ctx context.Context, id account.ID, e puzzle.Exercise) error
	// SaveExercise stores the next state of an exercise, or fails with puzzle.ErrOvertaken. If that ends a rated one, it
	// changes the ratings too, and returns the exercise with the player's.
	SaveExercise(ctx context.Context, id account.ID, e puzzle.Exercise) (puzzle.Exercise, error)
}

// Service is what all visitors' handles share.
type Service struct {
	Store   Store
	Catalog catalog.Catalog
	Sets    map[string]func() *puzzle.Set // by game id
	Health  *health.Monitor
	NewRand func() *rand.Rand
}

// Handle is the service as one visitor uses it.
type Handle struct {
	service *Service
	store   Store
	player  account.ID
	guest   bool
}

// For returns a visitor's handle. A guest's rating and exercises last as long as the handle.
func (s *Service) For(v *visitor.Visitor) Handle {
	h := Handle{service: s, store: s.Store, player: v.Player().ID, guest: v.Player().Guest}
	if h.guest {
		h.store = &guestStore{shared: s.Store}
	}
	return h
}

// Snapshot is an exercise as its player may see it.
type Snapshot struct {
	puzzle.Snapshot
	// Practice is set once the player has chosen to try again, which changes no rating.
	Practice bool
	// Rating is the player's when the exercise began, and NewRating is theirs after it, or 0 until then.
	Rating, NewRating int
	// Difficulty is the puzzle's rating. It would be a clue, so it is 0 until the rated attempt is over.
	Difficulty int
}

// Games lists the games that have puzzles.
func (h Handle) Games() []game.Game {
	var games []game.Game
	for _, g := range h.service.Catalog.Games() {
		if h.Has(g.Info().ID) {
			games = append(games, g)
		}
	}
	return games
}

// Has reports whether a game has puzzles.
func (h Handle) Has(gameID string) bool { return h.service.Sets[gameID] != nil }

// Record is how the visitor has done at a game's puzzles.
func (h Handle) Record(ctx context.Context, gameID string) (account.PuzzleRecord, error) {
	record, err := h.store.PuzzleRating(ctx, h.player, gameID)
	return record, h.service.Health.LogInternal(err)
}

// Open returns the visitor's open puzzle in a game, or else a new one near their rating.
func (h Handle) Open(ctx context.Context, gameName string) (Snapshot, error) {
	g, err := h.gameWithPuzzles(gameName)
	if err != nil {
		return Snapshot{}, err
	}
	e, err := h.openOrBegin(ctx, g)
	if errors.Is(err, puzzle.ErrOvertaken) { // Another connection has just begun one, which serves for both.
		e, err = h.openOrBegin(ctx, g)
	}
	if err != nil {
		return Snapshot{}, h.service.Health.LogInternal(err)
	}
	return h.snapshot(e, g)
}

func (h Handle) gameWithPuzzles(name string) (game.Game, error) {
	g, err := h.service.Catalog.Game(name)
	if err != nil || h.Has(g.Info().ID) {
		return g, err
	}
	var ids []string
	for _, other := range h.Games() {
		ids = append(ids, other.Info().ID)
	}
	return nil, refusal.New(refusal.UnknownGame,
		"%s has no puzzles. Choose from %s.", g.Info().Title, strings.Join(ids, ", "))
}

func (h Handle) openOrBegin(ctx context.Context, g game.Game) (puzzle.Exercise, error) {
	open, err := h.store.OpenExercise(ctx, h.player, g.Info().ID)
	if err != nil {
		return puzzle.Exercise{}, err
	}
	if open != nil {
		return *open, nil
	}
	e, err := h.choose(ctx, g.Info().ID)
	if err != nil {
		return e, err
	}
	// A puzzle that can't be played must not be stored, or the player could never get past it.
	if _, err := h.snapshot(e, g); err != nil {
		return e, err
	}
	return e, h.store.BeginExercise(ctx, h.player, e)
}

func (h Handle) choose(ctx context.Context, gameID string) (puzzle.Exercise, error) {
	record, err := h.store.PuzzleRating(ctx, h.player, gameID)
	if err != nil {
		return puzzle.Exercise{}, err
	}
	corrected, err := h.store.CorrectedRatings(ctx, gameID)
	if err != nil {
		return puzzle.Exercise{}, err
	}
	tried, err := h.store.TriedPuzzles(ctx, h.player, gameID)
	if err != nil {
		return puzzle.Exercise{}, err
	}
	set := h.service.Sets[gameID]()
	candidates := func(yield func(puzzle.Candidate) bool) {
		for c := range set.Candidates {
			c.Tried, c.Rating = tried[c.ID], cmp.Or(corrected[c.ID], c.Rating)
			if !yield(c) {
				return
			}
		}
	}
	chosen := puzzle.Choose(candidates, record.Rating, h.service.NewRand())
	return puzzle.Exercise{
		Attempt:    puzzle.Begin(set.At(chosen.Index), 1),
		Repeat:     !chosen.Tried.IsZero(),
		Rating:     record.Rating,
		Difficulty: chosen.Rating,
	}, nil
}

// Solve plays the visitor's move in one of their puzzles and, if it was right, the reply.
func (h Handle) Solve(ctx context.Context, id, typed string) (Snapshot, error) {
	e, g, err := h.find(ctx, id)
	if err != nil {
		return Snapshot{}, err
	}
	e.Attempt, err = e.Attempt.Play(g, typed)
	if err != nil {
		return Snapshot{}, h.service.Health.LogInternal(err)
	}
	return h.save(ctx, e, g)
}

// Retry takes a puzzle whose rated attempt is over back to its start, for practice.
func (h Handle) Retry(ctx context.Context, id string) (Snapshot, error) {
	e, g, err := h.find(ctx, id)
	if err != nil {
		return Snapshot{}, err
	}
	if e.AwaitsRating() {
		return Snapshot{}, refusal.New(refusal.BadRequest, "This puzzle is still open. Play a move first.")
	}
	e.Attempt, e.Practice = e.Attempt.Again(), true
	return h.save(ctx, e, g)
}

// GiveUp fails an open puzzle, so that its solution can be seen.
func (h Handle) GiveUp(ctx context.Context, id string) (Snapshot, error) {
	e, g, err := h.find(ctx, id)
	if err != nil {
		return Snapshot{}, err
	}
	if e.Attempt.Status != puzzle.Open {
		e.Attempt.JustMissed = false
		return h.snapshot(e, g)
	}
	e.Attempt = e.Attempt.GiveUp()
	return h.save(ctx, e, g)
}

func (h Handle) find(ctx context.Context, id string) (puzzle.Exercise, game.Game, error) {
	e, err := h.store.Exercise(ctx, h.player, string(code.Normalize(id)))
	switch {
	case err != nil:
		return puzzle.Exercise{}, nil, h.service.Health.LogInternal(err)
	case e == nil && h.guest:
		return puzzle.Exercise{}, nil, refusal.New(refusal.BadRequest,
			"You have no puzzle %s. A guest's puzzles last only as long as the connection.", refusal.Quote(id))
	case e == nil:
		return puzzle.Exercise{}, nil, refusal.New(refusal.BadRequest, "You have no puzzle %s.", refusal.Quote(id))
	}
	g, err := h.service.Catalog.Game(e.Attempt.Puzzle.Game)
	return *e, g, err
}

func (h Handle) save(ctx context.Context, e puzzle.Exercise, g game.Game) (Snapshot, error) {
	e, err := h.store.SaveExercise(ctx, h.player, e)
	if err != nil {
		return Snapshot{}, h.service.Health.LogInternal(err)
	}
	return h.snapshot(e, g)
}

func (h Handle) snapshot(e puzzle.Exercise, g game.Game) (Snapshot, error) {
	seen, err := e.Attempt.Snapshot(e.Attempt.Puzzle.ID(), g)
	s := Snapshot{Snapshot: seen, Practice: e.Practice, Rating: e.Rating, NewRating: e.NewRating}
	if !e.AwaitsRating() {
		s.Difficulty = e.Difficulty
	}
	return s, h.service.Health.LogInternal(err)
}
