// Package cluster holds what the nodes of one arcade use to reach each other. It has no code of its own: package bus
// carries messages over NATS, package presence keeps the list of who is on any node, and package partition finds the
// nodes that are alive but unheard.
//
// PostgreSQL decides everything, and a message only says when to look there. There is no leader. A server on its own
// has a nil bus, on which every call does nothing, so callers need no second path.
//
// # States
//
// The bus is up or down, and reconnects by itself. Apart from that it has a loss flag, which is set whenever a message
// may have been lost: at a disconnection, a full buffer, or a message that can't be read. Bus.TakeLoss reads and
// clears it, and its caller then reads the database again. It also reports a loss for as long as any node is unheard,
// which makes that an outage like any other.
//
// To the roster, another node is in one of these states:
//
//	unknown   Nothing has been heard from it. Its first update makes it unsynced.
//	unsynced  Some of its updates were missed. Each of our updates asks for its full list, which makes it synced.
//	synced    Every update since its full list has arrived. A gap in their numbers makes it unsynced.
//
// A node becomes unknown again, and its players are removed, when it says that it is leaving or has been silent for
// three seconds. Silence is not counted while this node or any other can't reach NATS, or is unheard.
//
// # Invariants
//
//   - A message arrives at most once, in the order in which its node sent it, and never at that node itself.
//   - Nothing is kept for a node that is away, and no caller waits for NATS while the bus is down.
//   - Subjects and the JSON of messages stay compatible between releases, since nodes are upgraded one at a time.
//   - A player is in the roster exactly while some node has a connection of theirs.
//
// # Lock order
//
// The bus has no lock of its own, and calls each subscription's handler on a goroutine for that subscription. The
// roster has one, Roster.mu, which is never held during a call to the bus. It is held during Config.Changed and
// Config.Missed, so any lock that they take comes after it, and must not be held during a call to the roster.
package cluster
