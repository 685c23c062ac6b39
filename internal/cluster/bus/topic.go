package bus

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"sync"

	"github.com/nats-io/nats.go"
)

// Topic is one kind of message, with a NATS subject for each key. A node receives only the keys that it subscribes to,
// and never its own messages.
type Topic[Key ~string, Message any] struct {
	bus  *Bus
	name string
}

// NewTopic returns the topic with a name. The name is part of its subjects, so it never changes.
func NewTopic[Key ~string, Message any](b *Bus, name string) Topic[Key, Message] {
	return Topic[Key, Message]{bus: b, name: name}
}

// Subscribe passes messages to handle, in order and on a goroutine of its own, until stop is called. NATS buffers up to
// 64 MiB for a slow handler. What it drops beyond that is reported by TakeLoss.
func (t Topic[Key, Message]) Subscribe(key Key, handle func(Message)) (stop func()) {
	if t.bus == nil {
		return func() {}
	}
	subscribed := make(chan *nats.Subscription, 1)
	t.bus.runWithoutBlocking(func() {
		// Subscribing fails only once the bus has closed.
		subscription, _ := t.bus.conn.Subscribe(t.subject(key), func(m *nats.Msg) { t.deliver(m, handle) })
		subscribed <- subscription
	})
	return sync.OnceFunc(func() { t.bus.runWithoutBlocking(func() { _ = (<-subscribed).Unsubscribe() }) })
}

func (t Topic[Key, Message]) deliver(m *nats.Msg, handle func(Message)) {
	var message Message
	if len(m.Data) > 0 { // An empty message is NATS's reply that no other node received an Ask.
		if err := json.Unmarshal(m.Data, &message); err != nil {
			t.bus.noteLoss(err)
			return
		}
	}
	handle(message)
}

// Publish sends a message without waiting for it to arrive.
func (t Topic[Key, Message]) Publish(key Key, message Message) {
	if t.bus != nil {
		t.send(t.subject(key), "", message)
	}
}

// Ask is Publish for a subscriber that expects replies. If no other node subscribes to the key, its handler receives a
// zero Message at once. Ask reports whether the message was sent.
func (t Topic[Key, Message]) Ask(key Key, message Message) bool {
	return t.bus != nil && t.send(t.subject(key), t.subject(key), message)
}

func (t Topic[Key, Message]) send(subject, replyTo string, message Message) bool {
	if t.bus.Down() {
		return false
	}
	data, err := json.Marshal(message)
	if err == nil {
		err = t.bus.conn.PublishMsg(&nats.Msg{Subject: subject, Reply: replyTo, Data: data})
	}
	if err != nil {
		t.bus.noteLoss(err)
	}
	return err == nil
}

// subject hashes the key, since a key may be whatever someone typed, or the code of a private table.
func (t Topic[Key, Message]) subject(key Key) string {
	sum := sha256.Sum256([]byte(key))
	return fmt.Sprintf("arcade.%s.%s.%x", t.bus.arcade, t.name, sum[:12])
}
