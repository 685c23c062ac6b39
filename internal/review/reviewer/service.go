package reviewer

import (
	"context"

	"arcade/internal/game"
	"arcade/internal/health"
	"arcade/internal/review"
	"arcade/internal/wakeup"
)

// positionsPerTurn is how much of a job is done before the next player's turn. It is enough for most whole games.
const positionsPerTurn = 120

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
		done, err := s.work(ctx, j)
		// The job leaves the queue first, so that whoever hears of its end has room for another.
		s.queue.endTurn(j, done || err != nil)
		switch {
		case ctx.Err() != nil:
		case err != nil:
			j.fail(s.config.Health.LogInternal(err))
		case done:
			j.publish(review.Done)
		}
	}
}

// work takes one turn at a job, and stores its analysis if that is then complete.
func (s *Service) work(ctx context.Context, j *job) (done bool, err error) {
	for range positionsPerTurn {
		index, ok := j.nextQuestion()
		if !ok {
			return true, s.config.Store.SaveAnalysis(ctx, j.key, j.analysis)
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
