package reviewer

import (
	"slices"
	"sync"

	"arcade/internal/account"
	"arcade/internal/refusal"
	"arcade/internal/review"
	"arcade/internal/wakeup"
)

const (
	maxJobs          = 100
	maxJobsPerPlayer = 5
)

// queue holds the jobs that have not ended, and hands them out to each of their owners in turn.
type queue struct {
	added wakeup.Signal

	mu     sync.Mutex
	jobs   []*job       // oldest first
	owners []account.ID // each player who has a job, in the order in which they will be served
}

// find returns the job for a game, or nil.
func (q *queue) find(key review.Key) *job {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.firstWhere(func(j *job) bool { return j.key == key })
}

// add queues a job and returns it, or returns the one that is there already for the same game.
func (q *queue) add(j *job) (*job, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if existing := q.firstWhere(func(other *job) bool { return other.key == j.key }); existing != nil {
		return existing, nil
	}
	owned := q.countOwnedBy(j.owner)
	switch {
	case owned >= maxJobsPerPlayer:
		return nil, refusal.New(refusal.RateLimited,
			"You have %d reviews waiting, which is the limit. Try again when one is done.", maxJobsPerPlayer)
	case len(q.jobs) >= maxJobs:
		return nil, refusal.New(refusal.Unavailable,
			"%d reviews are waiting, which is the limit. Try again in a minute.", maxJobs)
	case owned == 0:
		q.owners = append(q.owners, j.owner)
	}
	q.jobs = append(q.jobs, j)
	q.added.Send()
	return j, nil
}

// next returns the oldest job of the player whose turn it is, or nil. The job stays in the queue.
func (q *queue) next() *job {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.owners) == 0 {
		return nil
	}
	return q.firstWhere(func(j *job) bool { return j.owner == q.owners[0] })
}

// endTurn sends a job's owner to the back of the rotation, and removes the job if it has ended.
func (q *queue) endTurn(j *job, ended bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if ended {
		q.jobs = slices.DeleteFunc(q.jobs, func(other *job) bool { return other == j })
	}
	q.owners = slices.DeleteFunc(q.owners, func(id account.ID) bool { return id == j.owner })
	if q.countOwnedBy(j.owner) > 0 {
		q.owners = append(q.owners, j.owner)
	}
}

// firstWhere must be called with mu held.
func (q *queue) firstWhere(matches func(*job) bool) *job {
	if i := slices.IndexFunc(q.jobs, matches); i >= 0 {
		return q.jobs[i]
	}
	return nil
}

// countOwnedBy must be called with mu held.
func (q *queue) countOwnedBy(id account.ID) int {
	count := 0
	for _, j := range q.jobs {
		if j.owner == id {
			count++
		}
	}
	return count
}
