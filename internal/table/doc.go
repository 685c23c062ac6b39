// Package table runs games between people and bots. Seats, clocks, offers and absence are handled here, once for all
// games. The package knows nothing of screens, and package wording has the sentences for its events and results.
//
// # The log
//
// A table is an append-only log of [Entry] values, and everything else is derived from it. A [Snapshot] is the table
// after some number of entries. Only a builder applies entries to one. Its clocks and deadlines are read through
// [Timing], and its position and moves only through a [Perspective], which leaves out what the viewer may not see.
// Its [Chat] does the same for what has been said.
//
// To change a table, pass an [Operation] to [Registry.Do]. The operation either refuses or records entries in a draft.
// The draft adds what follows automatically, such as a roll of the dice or the end of the game. The entries are then
// appended to the [Store], and only after that is the new snapshot published.
//
// # States
//
//	Waiting --(the seats fill, or the host starts)--> Playing --(a result, or aborted)--> Finished
//	Waiting --(closed, declined, or WaitLimit passes)--------------------------------->  Finished
//
// A game can be paused while it is Playing. A Finished table still takes rematch offers and renames. In hot seat
// or against bots it also takes an undo of the move that ended it, which makes it Playing again.
//
// # Premoves
//
// A [Premove] is private and must not change Seq, so [Premoves] are stored beside the log, with a version of their own.
// An append names that version as well as the sequence number, so no replica can bring a player's turn without knowing
// their premove. The draft plays it as a consequence, at the same instant and in the same transaction. Nothing is
// written when a premove is spent or dropped, since both can be worked out from the log.
//
// In memory, a table is a liveTable with one goroutine. It is in one of three states:
//
//   - Not loaded. Any request loads it, and so does the registry's sweep when its stored deadline comes.
//   - Attended: someone is watching, a player made a request in the last minute, or a bot is thinking.
//     In a cluster it is subscribed to the [Bus].
//   - Idle. It subscribes only for the length of a request, and is unloaded 30 seconds after the last one.
//
// # Replicas
//
// In a cluster any number of nodes may have the same table loaded, and none of these replicas owns it. The log decides
// between them: an append names the sequence number that it follows, and the store refuses any other. The replica
// that lost reads what it lacks and runs the operation again. The bus carries only the latest sequence number, who is
// present, and chat, so a lost message can delay a move but never lose or repeat one.
//
// # Invariants
//
//   - Nobody sees an entry before it is stored.
//   - A published snapshot never changes, so any goroutine may read it.
//   - An operation may run more than once, so it must have no effect outside its draft that can't be repeated.
//   - An operation is timed by its arrival at the registry. The deadlines before that moment are recorded first, with
//     the time at which they fell due, and no later one is recorded while it waits.
//   - No clock runs, and no deadline comes, while the store reports an outage.
//   - Subscribers hear of a change once, on the node that stored it.
//   - A panic in a game's rules fails one request, and leaves the table as it was.
//
// # Goroutines and locks
//
// There is one goroutine for each loaded table, one for each thinking bot, one for the sweep, and one for each table
// that the sweep is waking. Bots and the sweep send requests like any other caller.
//
// Registry.mu guards the map of loaded tables and each one's count of callers. It comes last in
// any lock order: nothing blocks, and no code outside this package runs, while it is held. The caches of
// openings and listings lock themselves.
//
// [Mailbox.Put] and the functions given to [Registry.Subscribe] run on the table's goroutine. They must not block or
// send a request to the registry, and a lock that they take must never be held during such a request.
package table
