package account

import "time"

// Sanction is an admin's ban or mute of a player.
type Sanction struct {
	Until  time.Time `json:"until,omitzero"` // zero if it lasts until it is lifted
	Reason string    `json:"reason,omitempty"`
}

// InForce reports whether there is a sanction, and its time has not run out.
func (s *Sanction) InForce() bool {
	return s != nil && (s.Until.IsZero() || time.Now().Before(s.Until))
}
