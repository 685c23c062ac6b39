package bus

// Lapsed is the old name of TakeLoss.
//
//go:fix inline
func (b *Bus) Lapsed() bool { return b.TakeLoss() }
