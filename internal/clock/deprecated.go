package clock

import "time"

// Spell is the old name of Format.
//
//go:fix inline
func Spell(left time.Duration) string { return Format(left) }
