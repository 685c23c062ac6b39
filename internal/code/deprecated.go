package code

// Read is the old name of Normalize.
//
//go:fix inline
func Read(typed string) Code { return Normalize(typed) }
