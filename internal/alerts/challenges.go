package alerts

import (
	"sync"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/limit"
	"arcade/internal/notify"
	"arcade/internal/visitor"
)

// One player's challenges raise this many alerts for another at once, and then as many a minute.
const challengeAlertsPerMinute = 5

// challengeLimiter keeps one player from filling another's screen with challenges. It refuses none: past the limit a
// challenge stands, but neither its arrival nor its withdrawal raises an alert.
type challengeLimiter struct {
	rates *limit.PerKey[challengePair]

	mu     sync.Mutex
	silent map[*visitor.Visitor]map[code.Code]bool // the standing challenges that each visitor got no alert of
}

type challengePair struct{ from, to account.ID }

func newChallengeLimiter() *challengeLimiter {
	return &challengeLimiter{
		rates:  limit.NewPerKey[challengePair](challengeAlertsPerMinute/60.0, challengeAlertsPerMinute),
		silent: map[*visitor.Visitor]map[code.Code]bool{},
	}
}

// count counts an event if it is a new challenge, and reports whether that is one too many.
func (l *challengeLimiter) count(e notify.PlayerEvent, to account.ID) (tooMany bool) {
	return e.Alert == notify.Challenged && !l.rates.Allow(challengePair{e.Challenger, to})
}

// silence notes a challenge of which a visitor gets no alert.
func (l *challengeLimiter) silence(v *visitor.Visitor, c code.Code) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !v.TakesNews() {
		return
	}
	if l.silent[v] == nil {
		l.silent[v] = map[code.Code]bool{}
	}
	l.silent[v][c] = true
}

// end forgets a challenge that has been answered or withdrawn, and reports whether it was silent.
func (l *challengeLimiter) end(v *visitor.Visitor, c code.Code) (wasSilent bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	wasSilent = l.silent[v][c]
	delete(l.silent[v], c)
	return wasSilent
}

func (l *challengeLimiter) forget(v *visitor.Visitor) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.silent, v)
}
