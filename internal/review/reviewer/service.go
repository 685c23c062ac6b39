package reviewer

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"arcade/internal/game"
	"arcade/internal/health"
	"arcade/internal/review"
	"arcade/internal/wakeup"
)

const (
	// positionsPerTurn is how much of a job is done before the next player's turn. It is enough for most whole games.
	positionsPerTurn = 120
	// failureLingers is how long a job's failure is the answer to a request, before a request starts it again.
	failureLingers = 10 * time.Second
	// unstoredLingers is how long a finished review that could not be stored is shown from memory.
	unstoredLingers = 10 * time.Minute
)

// Store is what the service needs of the database.
type Store interface {
	Analysis(ctx context.Context, key review.Key) (*review.Analysis, error)
	SaveAnalysis(ctx context.Context, key review.Key, a review.Analysis) error
}

// Bots is what the service needs of the pool of bots.
type Bots interface {
	Evaluates(gameID string) bool
	Evaluate(ctx context.Context, turn game.Turn) (game.Evaluation, error)
}

// Config is what a Service is made from.
type Config struct {
	Store  Store
	Bots   Bots
	Health *health.Monitor
}

// Service analyses the games that players ask about.
type Service struct {
	config Config
	queue  *queue
}

// New returns a service that analyses nothing until Run is called.
func New(config Config) *Service {
	return &Service{config: config, queue: &queue{added: wakeup.New()}}
}

// Run works through the queue until the context ends.
func (s *Service) Run(ctx context.Context) {
	for ctx.Err() == nil {
		j := s.queue.next()
		if j == nil {
			select {
			case <-s.queue.added:
			case <-ctx.Done():
			}
			continue
		}
		s.takeTurn(ctx, j)
	}
}

// takeTurn works at a job for a while. A job that ends leaves the queue before anyone is told, so that whoever hears of
// it has room for another.
func (s *Service) takeTurn(ctx context.Context, j *job) {
	done, err := s.work(ctx, j)
	switch {
	case ctx.Err() != nil: // The visits have ended too, so nobody waits.
	case err != nil:
		s.queue.linger(j, failureLingers)
		s.queue.endTurn(j, true)
		j.fail(s.config.Health.LogInternal(err))
	case done:
		s.store(ctx, j)
		s.queue.endTurn(j, true)
		j.publish(review.Done)
	default:
		s.queue.endTurn(j, false)
	}
}

// store saves a job's complete analysis. If that fails, those who have waited for the review still get it.
func (s *Service) store(ctx context.Context, j *job) {
	err := s.config.Store.SaveAnalysis(ctx, j.key, j.analysis)
	if err != nil {
		_ = s.config.Health.LogInternal(err)
		s.queue.linger(j, unstoredLingers)
	}
}

// work evaluates a turn's worth of a job's positions. A panic in a game's rules fails only that job.
func (s *Service) work(ctx context.Context, j *job) (done bool, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the review of %s panicked: %v\n%s", j.key.Table, cause, debug.Stack())
		}
	}()
	for range positionsPerTurn {
		index, ok := j.nextQuestion()
		if !ok {
			return true, nil
		}
		evaluation, err := s.evaluate(ctx, j.gameID, j.questions[index], j.level)
		if err != nil {
			return false, err
		}
		j.record(index, evaluation)
		j.publish(review.Running)
	}
	return false, nil
}

func (s *Service) evaluate(
	ctx context.Context, gameID string, q review.Question, level game.Level,
) (game.Evaluation, error) {
	turn := game.Turn{Game: gameID, View: q.Position.View(q.Seat), Seat: q.Seat, Level: level}
	return s.config.Bots.Evaluate(ctx, turn)
}
