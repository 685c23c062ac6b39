package reviewer

import (
	"slices"
	"sync"
	"time"

	"arcade/internal/account"
	"arcade/internal/refusal"
	"arcade/internal/review"
	"arcade/internal/wakeup"
)

const (
	maxJobsPerPlayer = 25
	maxJobs          = 200
	// maxQuestions bounds the memory of a queue of long games, since a job holds all of its game's positions.
	maxQuestions = 40_000
	// maxLingering is how many ended jobs are remembered at once.
	maxLingering = 50
)

// queue holds the jobs that have not ended, and hands them out to each of their owners in turn.
type queue struct {
	added wakeup.Signal

	mu     sync.Mutex
	jobs   []*job       // oldest first
	owners []account.ID // each player who has a job, in the order in which they will be served
	// lingering has the jobs that have ended with nothing stored, oldest first. Without it, whoever asks from time to
	// time would never learn of the end, and would start the job again and again.
	lingering []lingeringJob
}

type lingeringJob struct {
	job   *job
	until time.Time
}

// find returns the job for a game, or nil.
func (q *queue) find(key review.Key) *job {
	q.mu.Lock()
	defer q.mu.Unlock()
	now := time.Now()
	q.lingering = slices.DeleteFunc(q.lingering, func(l lingeringJob) bool { return now.After(l.until) })
	for _, l := range q.lingering {
		if l.job.key == key {
			return l.job
		}
	}
	return q.firstWhere(func(j *job) bool { return j.key == key })
}

// linger has find go on returning a job for a while after it has left the queue.
func (q *queue) linger(j *job, d time.Duration) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.lingering = append(q.lingering, lingeringJob{job: j, until: time.Now().Add(d)})
	q.lingering = slices.Delete(q.lingering, 0, max(0, len(q.lingering)-maxLingering))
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
	case len(q.jobs) >= maxJobs || q.countQuestions()+len(j.questions) > maxQuestions:
		return nil, refusal.New(refusal.Unavailable,
			"The queue of reviews is full: it holds %d games or %d positions. Try again in a minute.",
			maxJobs, maxQuestions)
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

// countQuestions must be called with mu held.
func (q *queue) countQuestions() int {
	count := 0
	for _, j := range q.jobs {
		count += len(j.questions)
	}
	return count
}
