package trainer

import (
	"context"
	"maps"
	"math"
	"sync"
	"time"

	"arcade/internal/account"
	"arcade/internal/puzzle"
	"arcade/internal/rating"
)

// maxGuestHistory is how many puzzles of one game a guest is remembered to have tried.
const maxGuestHistory = 2000

// guestStore is a Store in memory, for one guest. It keeps only their latest exercise in each game, and their results
// correct no puzzle's rating.
type guestStore struct {
	shared Store

	mu    sync.Mutex
	games map[string]*guestProgress // by game id
}

// guestProgress is what a guest has done at one game's puzzles.
type guestProgress struct {
	rating        rating.Rating
	solved, count int
	tried         map[string]time.Time
	latest        *puzzle.Exercise
}

// progress needs the caller to hold the lock.
func (s *guestStore) progress(gameID string) *guestProgress {
	if s.games == nil {
		s.games = map[string]*guestProgress{}
	}
	if s.games[gameID] == nil {
		s.games[gameID] = &guestProgress{rating: puzzle.NewcomerRating(), tried: map[string]time.Time{}}
	}
	return s.games[gameID]
}

func (p *guestProgress) rounded() int { return int(math.Round(p.rating.Value)) }

func (p *guestProgress) isOpen() bool { return p.latest != nil && p.latest.AwaitsRating() }

func (s *guestStore) PuzzleRating(_ context.Context, _ account.ID, gameID string) (account.PuzzleRecord, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.progress(gameID)
	return account.PuzzleRecord{Game: gameID, Rating: p.rounded(), Solved: p.solved, Tried: p.count}, nil
}

func (s *guestStore) CorrectedRatings(ctx context.Context, gameID string) (map[string]int, error) {
	return s.shared.CorrectedRatings(ctx, gameID)
}

func (s *guestStore) TriedPuzzles(_ context.Context, _ account.ID, gameID string) (map[string]time.Time, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.progress(gameID).tried), nil
}

func (s *guestStore) OpenExercise(_ context.Context, _ account.ID, gameID string) (open *puzzle.Exercise, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p := s.progress(gameID); p.isOpen() {
		open = p.latest
	}
	return open, nil
}

func (s *guestStore) Exercise(_ context.Context, _ account.ID, puzzleID string) (found *puzzle.Exercise, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, p := range s.games {
		if p.latest != nil && p.latest.Attempt.Puzzle.ID() == puzzleID {
			found = p.latest
		}
	}
	return found, nil
}

func (s *guestStore) BeginExercise(_ context.Context, _ account.ID, e puzzle.Exercise) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.progress(e.Attempt.Puzzle.Game)
	if p.isOpen() {
		return puzzle.ErrOvertaken
	}
	if len(p.tried) == maxGuestHistory {
		clear(p.tried)
	}
	p.latest, p.tried[e.Attempt.Puzzle.ID()] = &e, time.Now()
	return nil
}

func (s *guestStore) SaveExercise(_ context.Context, _ account.ID, e puzzle.Exercise) (puzzle.Exercise, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.progress(e.Attempt.Puzzle.Game)
	if p.latest.Attempt.Puzzle.ID() != e.Attempt.Puzzle.ID() || p.latest.Attempt.Seq != e.Attempt.Seq-1 {
		return e, puzzle.ErrOvertaken
	}
	if e.AwaitsRating() && e.Attempt.Status != puzzle.Open {
		opponent := e.Attempt.Puzzle.FirstRating()
		opponent.Value = float64(e.Difficulty)
		p.rating, _ = e.Rate(p.rating, opponent)
		e.NewRating = p.rounded()
		p.count++
		if e.Attempt.Status == puzzle.Solved {
			p.solved++
		}
	}
	p.latest = &e
	return e, nil
}
