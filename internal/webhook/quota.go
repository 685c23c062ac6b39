package webhook

import (
	"maps"
	"slices"
	"sync"
	"time"

	"arcade/internal/account"
)

// maxPerMinute is how many messages of one kind a player may cause in any minute.
const maxPerMinute = 10

// kind is a sort of news. Each has its own quota, so that a run of one doesn't crowd out another.
type kind int

const (
	invitation kind = iota // to a table or a tournament
	turn
	round
	result
)

type quotaKey struct {
	kind   kind
	player account.ID // empty for all guests, since a guest can be someone new at each connection
}

// quota counts each player's recent messages. It keeps their times, because a token bucket would let twice the limit
// through in its first minute. The zero quota is ready to use.
type quota struct {
	mu     sync.Mutex
	recent map[quotaKey][]time.Time
	pruned time.Time
}

// allow counts a message, unless the player has reached the limit.
func (q *quota) allow(k kind, player account.Player) bool {
	key := quotaKey{kind: k}
	if !player.Guest {
		key.player = player.ID
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	now := time.Now()
	isOld := func(at time.Time) bool { return now.Sub(at) >= time.Minute }
	if q.recent == nil {
		q.recent = map[quotaKey][]time.Time{}
	}
	if isOld(q.pruned) {
		maps.DeleteFunc(q.recent, func(_ quotaKey, times []time.Time) bool { return isOld(times[len(times)-1]) })
		q.pruned = now
	}
	times := slices.DeleteFunc(q.recent[key], isOld)
	allowed := len(times) < maxPerMinute
	if allowed {
		times = append(times, now)
	}
	q.recent[key] = times
	return allowed
}
