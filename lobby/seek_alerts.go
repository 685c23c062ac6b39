package lobby

import (
	"time"

	"arcade/internal/account"
	"arcade/internal/cluster/presence"
	"arcade/internal/limit"
	"arcade/internal/notify"
	"arcade/internal/visitor"
)

const (
	// fewOnline is the most people for whom the arcade counts as quiet.
	fewOnline = 20
	// A player's seeks raise alertBurst alerts at once, and then one in each alertEvery.
	alertBurst, alertEvery = 3, time.Minute
)

// seekAlerts tells this node's visitors of each new seek while few are online, since they would otherwise miss each
// other. Only the matchmaker's goroutine uses it.
type seekAlerts struct {
	visitors *visitor.Registry
	roster   *presence.Roster
	limiter  *limit.PerKey[account.ID]

	waiting map[string]bool // the ids of the seeks that were last seen
	alerted []notify.Seek   // those among them that raised an alert
}

func newSeekAlerts(visitors *visitor.Registry, roster *presence.Roster) *seekAlerts {
	limiter := limit.NewPerKey[account.ID](1/alertEvery.Seconds(), alertBurst)
	return &seekAlerts{visitors: visitors, roster: roster, limiter: limiter}
}

// update takes all the seeks that are waiting now.
func (a *seekAlerts) update(seeks []notify.Seek) {
	before := a.waiting
	a.waiting = make(map[string]bool, len(seeks))
	for _, seek := range seeks {
		a.waiting[seek.ID] = true
	}
	var standing []notify.Seek
	for _, seek := range a.alerted {
		if a.waiting[seek.ID] {
			standing = append(standing, seek)
		} else {
			a.tell(notify.SeekAlert{Seek: seek, Ended: true})
		}
	}
	a.alerted = standing
	if a.roster.Count() > fewOnline {
		return
	}
	for _, seek := range seeks {
		if before[seek.ID] {
			continue
		}
		allowed := a.limiter.Allow(seek.Seat.Player)
		if allowed {
			a.alerted = append(a.alerted, seek)
			a.tell(notify.SeekAlert{Seek: seek})
		}
	}
}

func (a *seekAlerts) tell(alert notify.SeekAlert) {
	seeker := alert.Seek.Seat.Player
	for _, v := range a.visitors.All() {
		if v.TakesNews() && v.Player().ID != seeker && !v.HasMuted(seeker) {
			v.Inbox.PutSeekAlert(alert)
		}
	}
}
