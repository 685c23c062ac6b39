package reviewer

import (
	"slices"
	"sync"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/review"
)

// job is the analysis of one game, from the first request until it is stored.
type job struct {
	key       review.Key
	owner     account.ID // who asked first
	gameID    string
	subject   review.Subject
	questions []review.Question

	level    game.Level // game.Engine, unless the outside engine has failed part of the way through
	analysis review.Analysis

	mu      sync.Mutex
	latest  *review.Review
	failure error
	changed chan struct{} // closed and replaced whenever latest or failure changes
}

func newJob(key review.Key, owner account.ID, gameID string, subject review.Subject) *job {
	j := &job{
		key:       key,
		owner:     owner,
		gameID:    gameID,
		subject:   subject,
		questions: subject.Questions(),
		changed:   make(chan struct{}),
	}
	j.restart(game.Engine)
	j.publish(review.Queued)
	return j
}

func (j *job) restart(level game.Level) {
	j.level = level
	j.analysis = review.Analysis{Evaluations: make([]*game.Evaluation, len(j.questions))}
}

// nextQuestion returns the last question that still needs an evaluation. Going backwards lets an engine reuse what it
// has found about later positions.
func (j *job) nextQuestion() (index int, ok bool) {
	for i, question := range slices.Backward(j.questions) {
		if question.Position != nil && j.analysis.Evaluations[i] == nil {
			return i, true
		}
	}
	return 0, false
}

// record keeps an evaluation. If the engine has changed, the job starts again with the built-in bot alone, because the
// difference between two engines' opinions would look like a player's mistake.
func (j *job) record(index int, evaluation game.Evaluation) {
	if j.analysis.Engine != "" && j.analysis.Engine != evaluation.Engine {
		j.restart(game.Hard)
		return
	}
	j.analysis.Engine = evaluation.Engine
	j.analysis.Evaluations[index] = &evaluation
}

func (j *job) publish(status review.Status) {
	r := j.subject.Review(j.analysis)
	r.Table, r.Status = j.key.Table, status
	j.mu.Lock()
	defer j.mu.Unlock()
	j.latest = &r
	j.wakeWaiters()
}

func (j *job) fail(err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.failure = err
	j.wakeWaiters()
}

// wakeWaiters must be called with mu held.
func (j *job) wakeWaiters() {
	close(j.changed)
	j.changed = make(chan struct{})
}

// current returns the latest review, and a channel that is closed when there is a later one.
func (j *job) current() (*review.Review, <-chan struct{}, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.latest, j.changed, j.failure
}
