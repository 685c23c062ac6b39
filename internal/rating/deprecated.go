package rating

// Table is the old name of AfterGame.
//
//go:fix inline
func Table(before []Rating, places []int) []Rating { return AfterGame(before, places) }
