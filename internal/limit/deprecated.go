package limit

// Each is the old name of PerKey.
//
//go:fix inline
type Each[Key comparable] = PerKey[Key]

// NewEach is the old name of NewPerKey.
//
//go:fix inline
func NewEach[Key comparable](perSecond float64, burst int) *PerKey[Key] {
	return NewPerKey[Key](perSecond, burst)
}
