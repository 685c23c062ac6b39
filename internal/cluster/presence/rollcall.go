package presence

import (
	"context"
	"maps"
	"slices"
	"time"
)

const (
	// A node tells its changes at most once each leastGap, and tells something at least once each mostGap.
	leastGap, mostGap = 50 * time.Millisecond, 500 * time.Millisecond
	// silenceLimit is how long a node may say nothing before its people are taken to have gone.
	silenceLimit = 3 * time.Second
	// peoplePerRoll keeps a roll far under NATS's limit of 1 MiB.
	peoplePerRoll = 500

	everyone = "all"
)

// roll is what has changed at a node since its last one.
type roll struct {
	Node    string   `json:"node"`
	Seq     int      `json:"seq"`
	People  []Person `json:"people,omitempty"`
	Afresh  bool     `json:"afresh,omitempty"`  // the node's whole list begins here
	Recall  []string `json:"recall,omitempty"`  // the nodes whose whole list it wants
	Leaving bool     `json:"leaving,omitempty"` // it is the node's last
}

// other is another node.
type other struct {
	seq      int
	heard    time.Time
	silent   bool // for longer than silenceLimit
	complete bool // no roll has been missed since its whole list
}

// Run trades lists with the other nodes until the context ends.
func (r *Roster) Run(ctx context.Context) {
	if r.Bus == nil {
		return
	}
	defer r.rolls.Subscribe(everyone, r.hear)()
	defer r.rolls.Publish(everyone, roll{Node: r.node, Leaving: true})
	for ctx.Err() == nil {
		for _, next := range r.takeRolls() {
			r.rolls.Publish(everyone, next)
		}
		r.dropSilent()
		time.Sleep(leastGap)
		select {
		case <-r.due:
		case <-time.After(mostGap - leastGap):
		case <-ctx.Done():
		}
	}
}

// Hold says whether silence proves nothing just now, because some node is off the bus.
func (r *Roster) Hold(holding bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.holding = holding
}

func (r *Roster) hurry() {
	select {
	case r.due <- struct{}{}:
	default:
	}
}

func (r *Roster) takeRolls() []roll {
	r.mu.Lock()
	defer r.mu.Unlock()
	rolls := []roll{{Afresh: r.recalled}}
	for node, o := range r.others {
		if !o.complete {
			rolls[0].Recall = append(rolls[0].Recall, node)
		}
	}
	people := slices.Collect(maps.Values(r.untold))
	for e := r.arrivals.Back(); r.recalled && e != nil; e = e.Prev() {
		if known := e.Value.(*entry); known.networks[r.node] != nil {
			people = append(people, Person{Player: known.player, Networks: known.networks[r.node]})
		}
	}
	for some := range slices.Chunk(people, peoplePerRoll) {
		rolls = append(rolls, roll{People: some})
	}
	for i := range rolls {
		r.sent++
		rolls[i].Node, rolls[i].Seq = r.node, r.sent
	}
	r.recalled = false
	clear(r.untold)
	return rolls
}

func (r *Roster) hear(heard roll) {
	r.mu.Lock()
	defer r.mu.Unlock()
	o := r.others[heard.Node]
	switch {
	case heard.Leaving:
		r.drop(heard.Node)
		return
	case o == nil:
		o = &other{}
		r.others[heard.Node] = o
		if heard.Seq > 1 {
			r.Missed()
		}
	case o.complete && heard.Seq != o.seq+1:
		o.complete = false
		r.Missed()
	}
	o.seq, o.heard, o.silent = heard.Seq, time.Now(), false
	if heard.Afresh && !o.complete {
		r.forgetPeople(heard.Node)
		o.complete = true
	}
	for _, p := range heard.People {
		r.set(heard.Node, p)
	}
	if r.recalled = r.recalled || slices.Contains(heard.Recall, r.node); r.recalled || !o.complete {
		r.hurry()
	}
}

func (r *Roster) dropSilent() {
	// A NATS that hangs is silent too, and takes longer than silenceLimit to count as down.
	excused := r.Bus.Down() || r.anySilent() && !r.Bus.Flush()
	r.mu.Lock()
	defer r.mu.Unlock()
	for node, o := range r.others {
		if excused || r.holding {
			o.heard, o.silent = time.Now(), false
		} else if o.silent {
			r.drop(node)
			r.Missed()
		}
	}
}

func (r *Roster) anySilent() (found bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, o := range r.others {
		o.silent = time.Since(o.heard) > silenceLimit
		found = found || o.silent
	}
	return found
}

func (r *Roster) drop(node string) {
	delete(r.others, node)
	r.forgetPeople(node)
}

func (r *Roster) forgetPeople(node string) {
	for _, e := range r.people {
		if e.networks[node] != nil {
			r.set(node, Person{Player: e.player})
		}
	}
}
