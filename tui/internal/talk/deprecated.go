package talk

// Room is the old name of Pane.
//
//go:fix inline
type Room = Pane
