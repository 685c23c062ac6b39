package presence

// Hold is the old name of SuspendTimeouts.
//
//go:fix inline
func (r *Roster) Hold(suspend bool) { r.SuspendTimeouts(suspend) }
