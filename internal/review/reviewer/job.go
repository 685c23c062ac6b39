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
	key    review.Key
	owner  account.ID // who asked first
	gameID string
	course game.Course

	level    game.Level // game.Engine, unless the outside engine has failed part of the way through
	analysis review.Analysis

	mu      sync.Mutex
	latest  *review.Review
	failure error
	changed chan struct{} // closed and replaced whenever latest or failure changes
}

func newJob(key review.Key, owner account.ID, gameID string, course game.Course) *job {
	j := &job{key: key, owner: owner, gameID: gameID, course: course, level: game.Engine, changed: make(chan struct{})}
	j.analysis.Evaluations = make([]*game.Evaluation, len(course.Positions))
	j.publish(review.Queued)
	return j
}

// nextPosition returns the last position that still needs an evaluation. Going backwards lets an engine reuse what it
// has found about later positions.
func (j *job) nextPosition() (index int, ok bool) {
	for i, position := range slices.Backward(j.course.Positions) {
		if _, over := position.Outcome(); !over && j.analysis.Evaluations[i] == nil {
			return i, true
		}
	}
	return 0, false
}

// record keeps an evaluation. If the engine has changed, the job starts again with the built-in bot alone, because the
// difference between two engines' opinions would look like a player's mistake.
func (j *job) record(index int, evaluation game.Evaluation) {
	if j.analysis.Engine != "" && j.analysis.Engine != evaluation.Engine {
		j.level = game.Hard
		j.analysis = review.Analysis{Evaluations: make([]*game.Evaluation, len(j.course.Positions))}
		return
	}
	j.analysis.Engine = evaluation.Engine
	j.analysis.Evaluations[index] = &evaluation
}

func (j *job) publish(status review.Status) {
	r := review.Judge(j.course, j.analysis)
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
