package table

import (
	"crypto/rand"
	"maps"
	"slices"
	"time"

	"arcade/internal/clock"
)

const (
	// syncTimeout is the longest that a request waits to hear who is at the other replicas.
	syncTimeout = 100 * time.Millisecond
	// resyncGrace is how long a known replica has to reply to a resync, before the people at it count as gone.
	resyncGrace = time.Second
)

// replicas is what a table knows of its replicas on other nodes. It is zero while the table is not subscribed.
type replicas struct {
	self     string              // this replica's id
	inbox    chan ReplicaMessage // unbuffered, because the bus has its own queue
	stop     func()              // ends the subscription
	peers    map[string]peer     // the other replicas that have someone at them, by id
	lastSent Attendance
}

type peer struct {
	Attendance
	expires time.Time // set only while it has yet to reply to a resync
}

func (r *replicas) subscribed() bool { return r.inbox != nil }

// nextExpiry is when the next peer that has not replied to a resync is dropped, or zero.
func (r *replicas) nextExpiry() (next time.Time) {
	for _, p := range r.peers {
		next = clock.Sooner(next, p.expires)
	}
	return next
}

func (r *replicas) dropExpired(now time.Time) {
	maps.DeleteFunc(r.peers, func(_ string, p peer) bool { return !p.expires.IsZero() && !p.expires.After(now) })
}

// addAttendance adds those who are at the other replicas to those who are at this one.
func (r *replicas) addAttendance(all Attendance) Attendance {
	for _, p := range r.peers {
		all.Players = slices.Concat(all.Players, p.Players)
		all.Watchers += p.Watchers
	}
	return all
}

// subscribe starts to receive the other replicas' messages, and waits to learn who is at them.
func (t *liveTable) subscribe() {
	if t.registry.Bus == nil || t.replicas.subscribed() {
		return
	}
	inbox, stopped := make(chan ReplicaMessage), make(chan struct{})
	stop := t.registry.Bus.Subscribe(t.code, func(message ReplicaMessage) {
		select {
		case inbox <- message:
		case <-stopped:
		}
	})
	t.replicas = replicas{
		self:  rand.Text(),
		inbox: inbox,
		peers: map[string]peer{},
		stop: func() {
			stop()
			close(stopped)
		},
	}
	t.stale = true
	sent := t.registry.Bus.Ask(t.code, t.stamp(ReplicaMessage{SyncRequest: true}))
	if sent {
		t.awaitSyncReplies()
	}
}

// awaitSyncReplies returns once every attended replica has been heard from, or after syncTimeout.
func (t *liveTable) awaitSyncReplies() {
	timeout := time.After(syncTimeout)
	for {
		select {
		case message := <-t.replicas.inbox:
			if message.noSubscribers() {
				return
			}
			t.receive(message)
			if message.SyncReply == nil {
				continue
			}
			if len(message.SyncReply.Chat) > 0 {
				t.chat = message.SyncReply.Chat
			}
			if len(t.replicas.peers) >= message.SyncReply.Attended {
				return
			}
		case <-timeout:
			return
		}
	}
}

// unsubscribe lets the other replicas know that nobody is at this one any more, and stops receiving from them.
func (t *liveTable) unsubscribe() {
	if !t.replicas.subscribed() {
		return
	}
	if !t.replicas.lastSent.empty() {
		t.registry.Bus.Publish(t.code, ReplicaMessage{From: t.replicas.self})
	}
	t.replicas.stop()
	t.replicas = replicas{}
}

// receive takes in another replica's message, and replies if it asks for that.
func (t *liveTable) receive(message ReplicaMessage) {
	if message.Attendance.empty() {
		delete(t.replicas.peers, message.From)
	} else {
		t.replicas.peers[message.From] = peer{Attendance: message.Attendance}
	}
	// A reply of "no subscribers" gets here only if it came after syncTimeout. The subscription was then slow to
	// start, and may have missed the message about an append.
	if message.Seq > int(t.seq.Load()) || message.noSubscribers() {
		t.stale = true
	}
	if t.current != nil && message.PremoveVersion > t.current.premoves.Version {
		t.stale = true
	}
	if message.SyncReply != nil && len(t.chat) == 0 {
		t.chat = message.SyncReply.Chat
	}
	if message.Line != nil {
		t.chat = chatOf(t.current, t.chat).with(*message.Line)
	}
	if message.SyncRequest {
		reply := &SyncReply{Attended: len(t.replicas.peers), Chat: t.chat}
		if !t.attendance().empty() {
			reply.Attended++
		}
		t.broadcast(ReplicaMessage{SyncReply: reply})
	}
}

// resyncReplicas asks every replica again who is at it. One that doesn't reply within resyncGrace is dropped.
func (t *liveTable) resyncReplicas() {
	for id, p := range t.replicas.peers {
		p.expires = clock.Sooner(p.expires, time.Now().Add(resyncGrace))
		t.replicas.peers[id] = p
	}
	t.stale = true
	t.broadcast(ReplicaMessage{SyncRequest: true})
}

// broadcast sends a message to the other replicas. Even an empty one carries the sequence number and attendance.
func (t *liveTable) broadcast(message ReplicaMessage) {
	if t.replicas.subscribed() {
		t.registry.Bus.Publish(t.code, t.stamp(message))
	}
}

// broadcastAttendance sends this replica's attendance if it has changed since it was last sent.
func (t *liveTable) broadcastAttendance() {
	if t.replicas.subscribed() && !t.attendance().equal(t.replicas.lastSent) {
		t.broadcast(ReplicaMessage{})
	}
}

// stamp fills in the fields that every message has, and remembers the attendance as sent.
func (t *liveTable) stamp(message ReplicaMessage) ReplicaMessage {
	message.From = t.replicas.self
	message.Seq = int(t.seq.Load())
	if t.current != nil {
		message.PremoveVersion = t.current.premoves.Version
	}
	message.Attendance = t.attendance()
	t.replicas.lastSent = message.Attendance
	return message
}

// attendance is who is at this replica.
func (t *liveTable) attendance() Attendance {
	if t.current == nil {
		return Attendance{}
	}
	here := t.audience.attendance(t.current)
	here.Bots = len(t.bots) > 0
	return here
}

// peerRunsBots reports whether to leave the bots to another replica: the one that began first, or in a tie the one
// with the lower id. That only saves work. If two replicas do run a bot, the log still takes only one of its moves.
func (t *liveTable) peerRunsBots() bool {
	for id, p := range t.replicas.peers {
		if p.Bots && (len(t.bots) == 0 || id < t.replicas.self) {
			return !t.registry.busDown.Load()
		}
	}
	return false
}
