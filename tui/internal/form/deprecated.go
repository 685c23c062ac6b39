package form

// Typed is the old name of OptionValues.
//
//go:fix inline
type Typed = OptionValues
