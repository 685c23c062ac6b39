package table

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"arcade/internal/game"
)

const (
	// longOpening is the most moves of an opening that are logged one by one. A longer one is a single entry, so that
	// it costs one row. Release 1 can't read that entry, which is why the usual openings don't use it.
	longOpening = 50
	// openingsKept is how many long openings stay played in memory.
	openingsKept = 8
	// openingBytesPerRequest is how much of an opening counts as one more request against a player's rate.
	openingBytesPerRequest = 200
)

// OpeningWeight is how many requests more it counts as to check, play and store the opening among these options.
// It is known before the work is done, and whether or not the options are then refused.
func OpeningWeight(options []game.Setting) int {
	bytes := 0
	for _, option := range options {
		bytes += len(option.Value)
	}
	return bytes / openingBytesPerRequest
}

// OpeningWeight is how many requests more it counts as to make another table on these terms.
func (t Terms) OpeningWeight() int {
	bytes := 0
	for _, move := range t.Opening {
		bytes += len(move) + len(" ")
	}
	return bytes / openingBytesPerRequest
}

// recordOpening records the moves of the table's opening, in a game that has just started.
func (d *draft) recordOpening() {
	if len(d.Terms.Opening) > longOpening {
		d.record(Entry{Kind: entryLongOpening})
		return
	}
	for _, move := range d.Terms.Opening {
		d.record(Entry{Kind: entryOpening, Seat: d.ToAct()[0], Move: move})
	}
}

// StartsWithLongOpening reports whether a change starts a game from a long opening.
func (c Change) StartsWithLongOpening() bool {
	return slices.ContainsFunc(c.Entries, func(e Entry) bool { return e.Kind == entryLongOpening })
}

// playedOpening is a game after its opening. Tables share it, so its lists have no room to be appended to in place.
type playedOpening struct {
	state    game.State
	history  history
	captions []game.Caption
}

// openingKey is a hash of all that decides the position after an opening.
type openingKey [sha256.Size]byte

// openingCache holds the long openings that were used last, so that the tables of a tournament, or a series of
// rematches, play theirs once between them.
type openingCache struct {
	played *lru.Cache[openingKey, playedOpening]
	// playing is held while an opening is played. Tables that want the same one then share the work, and tables that
	// want different ones can't take every core from other players' moves.
	playing sync.Mutex
}

func newOpeningCache() *openingCache {
	played, _ := lru.New[openingKey, playedOpening](openingsKept) // This fails only for a size below 1.
	return &openingCache{played: played}
}

// play returns a table's opening as played from its first position.
func (c *openingCache) play(s *Snapshot) playedOpening {
	key := openingKeyOf(s)
	if played, ok := c.played.Get(key); ok {
		return played
	}
	c.playing.Lock()
	defer c.playing.Unlock()
	played, ok := c.played.Get(key)
	if !ok {
		played = playOpening(s.state, s.Terms.Opening)
		c.played.Add(key, played)
	}
	return played
}

func openingKeyOf(s *Snapshot) openingKey {
	text := fmt.Appendf(nil, "%q %d %q", s.Game.Info().ID, len(s.Seats), s.options)
	for _, move := range s.Terms.Opening {
		text = append(append(text, ' '), move...)
	}
	return sha256.Sum256(text)
}

// applyLongOpening plays the whole opening. Only its last move becomes an event, since nobody could read them all.
func (b builder) applyLongOpening() {
	s := b.s
	played := s.openings.play(s)
	s.state, s.history, s.Captions = played.state, played.history, played.captions
	s.turn++
	last := s.state.Caption()
	b.addEvent(EventMoved, s.NameOf(last.By), last.Words)
}

func playOpening(first game.State, moves []game.Move) playedOpening {
	s := &Snapshot{state: first, history: newHistory(first), Captions: make([]game.Caption, 0, len(moves))}
	s.steps = make([]step, 0, len(moves))
	for _, move := range moves {
		builder{s}.advance(step{seat: s.state.ToAct()[0], move: move, opening: true})
	}
	return playedOpening{
		state:    s.state,
		history:  history{steps: slices.Clip(s.steps), checkpoints: slices.Clip(s.checkpoints)},
		captions: slices.Clip(s.Captions),
	}
}
