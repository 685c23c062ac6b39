package table

import (
	"slices"

	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/code"
)

// Bus carries messages between a table's replicas on different nodes. It may lose any of them.
type Bus interface {
	// Subscribe passes the messages of a table's other replicas to receive, until stop is called.
	Subscribe(c code.Code, receive func(ReplicaMessage)) (stop func())
	// Publish sends a message to a table's other replicas.
	Publish(c code.Code, message ReplicaMessage)
	// Ask is Publish, but if no other node is subscribed then the sender receives a zero ReplicaMessage.
	// It reports whether the message was sent.
	Ask(c code.Code, message ReplicaMessage) bool
}

// ReplicaMessage is what one replica of a table sends to the others. It never holds a move: they see that Seq has
// grown, and read the log. Nodes of different releases exchange it, so its JSON may only gain fields.
type ReplicaMessage struct {
	From        string     `json:"from"` // the sender's id for this subscription
	Seq         int        `json:"seq"`
	Attendance  Attendance `json:"attendance,omitzero"`
	Line        *chat.Line `json:"line,omitempty"` // a new line of chat
	SyncRequest bool       `json:"asks,omitempty"` // every receiver should send a SyncReply
	SyncReply   *SyncReply `json:"answer,omitempty"`

	PremoveVersion int `json:"premove_version,omitempty"` // like Seq, it tells the others to read the store
}

// noSubscribers reports whether this is the bus's own reply to an Ask that no other node received.
func (m ReplicaMessage) noSubscribers() bool { return m.From == "" }

// Attendance is who is at one replica of a table.
type Attendance struct {
	Players  []account.ID `json:"players,omitempty"`
	Watchers int          `json:"watchers,omitempty"`
	Bots     bool         `json:"bots,omitempty"` // this replica is running the table's bots
}

func (a Attendance) equal(b Attendance) bool {
	return slices.Equal(a.Players, b.Players) && a.Watchers == b.Watchers && a.Bots == b.Bots
}

func (a Attendance) empty() bool { return a.equal(Attendance{}) }

// SyncReply is what a replica that has just subscribed needs to know.
type SyncReply struct {
	Attended int         `json:"attended"` // how many replicas have someone at them, and so how many will reply
	Chat     []chat.Line `json:"chat,omitempty"`
}
