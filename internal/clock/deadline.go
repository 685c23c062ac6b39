package clock

import "time"

// Sooner is the earlier of two deadlines, of which the zero one never comes.
func Sooner(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
