// Package lobby is where every front end meets the arcade. It starts the services, admits visitors, and holds the
// matchmaker, the making and joining of tables, the lobby's chat and its overview.
//
// # For other modules
//
// Open, Lobby.Enter, Lobby.Close, Visit.Name and Visit.Close are enough to show the arcade on any terminal with package
// tui, and no release breaks them. Whatever has a type from an internal package, such as New and the fields of a Visit,
// is for the arcade's own front ends. It is not offered to other modules, and may change.
//
// # Visits
//
// A visit is admitted, then open, then ended, and at last closed. It ends when its context does: because the front end
// has closed it, the player has been dismissed, or the lobby is closing. An ended visit is refused any further request,
// and can start no new watch or subscription, so Close is sure to find them all. The player keeps their seats.
//
// Permissions and limits are checked behind a visit's handles, once for all front ends.
//
// # Goroutines
//
// The matchmaker takes seeks from a channel, and is the only goroutine that touches them. Another goroutine publishes
// the overview. The services in internal/ run their own, and each live table has one. Events reach a visitor through
// an inbox that never blocks, so none of those ever waits for a client.
//
// # Lock order
//
// A player's lock (visitor.Visitor.LockPlayer) comes first, and then a tournament's. Both may be held while waiting for
// a table or the database, so a subscriber to a table's changes must take neither. Nor may it take the lock on a
// visitor's watches (visitor.Watches.LockChanges), which is also held while waiting for a table. Every other lock is
// held only briefly, in this order: the overview feed's or the visitor registry's, then an inbox's.
package lobby
