package table

import "time"

// Downtime is the time for which the arcade has been unable to take moves.
type Downtime struct {
	Total time.Duration // of the outages that are over
	Since time.Time     // when the present outage began, or zero if there is none
}

// arrival is the moment at which a request reached the registry.
type arrival struct {
	at       time.Time
	downtime time.Duration // the total at that moment
}

func (r *Registry) arrivalNow() arrival {
	// The total is read first. If the process is suspended between the two, the request then seems late and not early,
	// which timeOf corrects.
	downtime := r.Store.Downtime().Total
	return arrival{at: time.Now(), downtime: downtime}
}

// now is the time by the table's clocks. It stands still during an outage, and leaves out any downtime by which the
// table's times have yet to be moved on.
func (t *liveTable) now() time.Time {
	now := time.Now()
	down := t.registry.Store.Downtime()
	if !down.Since.IsZero() {
		now = down.Since
	}
	return now.Add(t.current.downtime - down.Total)
}

// timeOf is the time by the table's clocks at which a request arrived.
func (t *liveTable) timeOf(a arrival) time.Time {
	at := a.at.Add(t.current.downtime - a.downtime)
	if now := t.now(); now.Before(at) {
		return now
	}
	return at
}

// fillStoppedAt stops a snapshot's clocks during an outage, and starts them after it. It reports whether it did either.
func (t *liveTable) fillStoppedAt(s *Snapshot) (changed bool) {
	var stoppedAt time.Time
	if down := t.registry.Store.Downtime(); !down.Since.IsZero() && s.Status == Playing {
		stoppedAt = down.Since.Add(s.downtime - down.Total)
	}
	changed = !stoppedAt.Equal(s.stoppedAt)
	s.stoppedAt = stoppedAt
	return changed
}

// skipDowntime moves an unpublished snapshot's times on to where a replay would now put them, given the new total.
// Absences start again, since whoever was cut off by the outage needs time to come back.
func (s *Snapshot) skipDowntime(total time.Duration) {
	by := total - s.downtime
	if by == 0 {
		return
	}
	s.downtime = total
	s.at, s.waitFrom = s.at.Add(by), s.waitFrom.Add(by)
	for i := range s.Seats {
		seat := &s.Seats[i]
		seat.awaySince = time.Time{}
		if !seat.outAt.IsZero() {
			seat.outAt = seat.outAt.Add(by)
		}
	}
}
