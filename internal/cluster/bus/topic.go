package bus

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"sync"

	"github.com/nats-io/nats.go"
)

// Topic is one kind of news, with a subject for each key. A node hears only of the keys that it follows, and never itself.
type Topic[Key ~string, News any] struct {
	bus  *Bus
	name string
}

// NewTopic names a kind of news.
func NewTopic[Key ~string, News any](b *Bus, name string) Topic[Key, News] {
	return Topic[Key, News]{bus: b, name: name}
}

// Subscribe hands news to hear, in order and on a goroutine of its own, until stop is called.
// NATS keeps up to 64 MiB for a slow hearer; what is dropped beyond that counts as a lapse.
func (t Topic[Key, News]) Subscribe(key Key, hear func(News)) (stop func()) {
	if t.bus == nil {
		return func() {}
	}
	subscribed := make(chan *nats.Subscription, 1)
	t.bus.soon(func() {
		subscription, _ := t.bus.conn.Subscribe(t.subject(key), func(m *nats.Msg) { t.read(m, hear) }) // fails only once the bus has closed
		subscribed <- subscription
	})
	return sync.OnceFunc(func() { t.bus.soon(func() { _ = (<-subscribed).Unsubscribe() }) })
}

func (t Topic[Key, News]) read(m *nats.Msg, hear func(News)) {
	var news News
	if len(m.Data) > 0 { // or else it is NATS's word that nobody heard an Ask
		if err := json.Unmarshal(m.Data, &news); err != nil {
			t.bus.lapse(err)
			return
		}
	}
	hear(news)
}

// Publish sends news, and waits for nobody.
func (t Topic[Key, News]) Publish(key Key, news News) {
	if t.bus != nil {
		t.send(t.subject(key), "", news)
	}
}

// Ask is Publish for a follower who wants answers: if no other node follows the key, it hears zero News at once.
// It reports whether the news was sent.
func (t Topic[Key, News]) Ask(key Key, news News) bool {
	return t.bus != nil && t.send(t.subject(key), t.subject(key), news)
}

func (t Topic[Key, News]) send(subject, replyTo string, news News) bool {
	if t.bus.Down() {
		return false
	}
	data, err := json.Marshal(news)
	if err == nil {
		err = t.bus.conn.PublishMsg(&nats.Msg{Subject: subject, Reply: replyTo, Data: data})
	}
	if err != nil {
		t.bus.lapse(err)
	}
	return err == nil
}

// subject holds a hash, since a key may be whatever someone typed, or the code of a private table.
func (t Topic[Key, News]) subject(key Key) string {
	sum := sha256.Sum256([]byte(key))
	return fmt.Sprintf("arcade.%s.%s.%x", t.bus.arcade, t.name, sum[:12])
}
