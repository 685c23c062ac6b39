package table

import (
	"crypto/rand"
	"maps"
	"slices"
	"time"

	"arcade/internal/chat"
	"arcade/internal/clock"
)

const (
	// answerLimit is how long a request waits to hear who is at the other copies, should one that follows not answer.
	answerLimit = 100 * time.Millisecond
	// doubtLasts is how long a copy that is asked again has to answer, before those at it are taken to have gone.
	doubtLasts = time.Second
)

// copies is what a table knows of itself on other nodes, while it follows the bus.
// It follows while someone is at it or a bot thinks, and otherwise only for the length of a request.
type copies struct {
	self   string
	heard  chan News // unbuffered: the bus queues what waits. Nil while the table doesn't follow
	stop   func()
	others map[string]otherCopy // those that someone is at
	told   Attendance
}

type otherCopy struct {
	Attendance
	until time.Time // set while it has yet to answer again
}

// follow begins to hear of the table, and waits to learn who is at it elsewhere.
func (t *live) follow() {
	if t.registry.Bus == nil || t.copies.heard != nil {
		return
	}
	heard, stopped := make(chan News), make(chan struct{})
	stop := t.registry.Bus.Subscribe(t.code, func(news News) {
		select {
		case heard <- news:
		case <-stopped:
		}
	})
	t.copies = copies{self: rand.Text(), heard: heard, others: map[string]otherCopy{}, stop: func() { stop(); close(stopped) }}
	t.behind = true
	if t.registry.Bus.Ask(t.code, t.news(News{Asks: true})) {
		t.awaitAnswers()
	}
}

func (t *live) awaitAnswers() {
	late := time.After(answerLimit)
	for {
		select {
		case news := <-t.copies.heard:
			if news.From == "" {
				return
			}
			if t.note(news); news.Answer == nil {
				continue
			}
			if len(news.Answer.Chat) > 0 {
				t.chat = news.Answer.Chat
			}
			if len(t.copies.others) >= news.Answer.Attended {
				return
			}
		case <-late:
			return
		}
	}
}

// unfollow says that nobody is at this copy any more.
func (t *live) unfollow() {
	if t.copies.heard == nil {
		return
	}
	if !t.copies.told.empty() {
		t.registry.Bus.Publish(t.code, News{From: t.copies.self})
	}
	t.copies.stop()
	t.copies = copies{}
}

// note takes in another copy's news, and answers if it asks.
func (t *live) note(news News) {
	if news.Attendance.empty() {
		delete(t.copies.others, news.From)
	} else {
		t.copies.others[news.From] = otherCopy{Attendance: news.Attendance}
	}
	// Zero news that comes late shows that the bus was slow to follow, and may have missed some.
	if news.Seq > int(t.seq.Load()) || news.From == "" {
		t.behind = true
	}
	if news.Answer != nil && len(t.chat) == 0 {
		t.chat = news.Answer.Chat
	}
	if news.Line != nil {
		t.chat = chat.Add(t.chat, *news.Line)
	}
	if news.Asks {
		answer := &Answer{Attended: len(t.copies.others), Chat: t.chat}
		if !t.attendance().empty() {
			answer.Attended++
		}
		t.tell(News{Answer: answer})
	}
}

// askAgain doubts all that has been heard.
func (t *live) askAgain() {
	for id, other := range t.copies.others {
		other.until = clock.Sooner(other.until, time.Now().Add(doubtLasts))
		t.copies.others[id] = other
	}
	t.behind = true
	t.tell(News{Asks: true})
}

func (t *live) tell(news News) {
	if t.copies.heard != nil {
		t.registry.Bus.Publish(t.code, t.news(news))
	}
}

// tellAttendance tells the others only what is new to them.
func (t *live) tellAttendance() {
	if t.copies.heard != nil && !t.attendance().equal(t.copies.told) {
		t.tell(News{})
	}
}

// news adds what every piece of news says.
func (t *live) news(news News) News {
	t.copies.told = t.attendance()
	news.From, news.Seq, news.Attendance = t.copies.self, int(t.seq.Load()), t.copies.told
	return news
}

func (t *live) attendance() Attendance {
	if t.now == nil {
		return Attendance{}
	}
	here := t.audience.attendance(t.now)
	here.Bots = len(t.bots) > 0
	return here
}

// everywhere is who is at all the copies together.
func (t *live) everywhere(s *Snapshot, now time.Time) Attendance {
	maps.DeleteFunc(t.copies.others, func(_ string, other otherCopy) bool { return !other.until.IsZero() && !other.until.After(now) })
	all := t.audience.attendance(s)
	for _, other := range t.copies.others {
		all.Players, all.Watchers = slices.Concat(all.Players, other.Players), all.Watchers+other.Watchers
	}
	return all
}

// botsAreElsewhere leaves the bots to the copy that began thinking first, or in a tie to the lower id.
// That only saves work: if two do think, the log takes one move.
func (t *live) botsAreElsewhere() bool {
	for id, other := range t.copies.others {
		if other.Bots && (len(t.bots) == 0 || id < t.copies.self) {
			return !t.registry.busDown.Load()
		}
	}
	return false
}

// nextChange is when a copy that has not answered is given up, or zero.
func (c copies) nextChange() (next time.Time) {
	for _, other := range c.others {
		next = clock.Sooner(next, other.until)
	}
	return next
}
