package table

import (
	"slices"

	"arcade/internal/game"
)

const (
	// checkpointEvery is how many steps lie between the positions that a table keeps. Keeping every position would
	// take megabytes on a large board, and keeping none would make each take-back replay the whole game.
	checkpointEvery = 128
	// recentKept is how many of the positions that a take-back has replayed are kept, for the take-backs after it.
	recentKept = 32
)

// checkpoint is a position that a game has been in, and how long its lists of steps and captions then were.
type checkpoint struct {
	state           game.State
	steps, captions int
}

// history is how a game reached its position, in a form that makes it cheap to go back.
type history struct {
	steps       []step
	checkpoints []checkpoint // the first position, and then one after every checkpointEvery steps
	recent      []checkpoint // the latest positions that take-backs have replayed, in order
	// unshared is set while no other snapshot can see these lists or the Captions, so that they may be overwritten.
	unshared bool
}

func newHistory(first game.State) history {
	return history{checkpoints: []checkpoint{{state: first}}}
}

// after returns the checkpoint that is one step later, and that step's caption.
func (c checkpoint) after(next step) (checkpoint, game.Caption) {
	c.state = next.after(c.state)
	c.steps++
	if next.move == "" {
		return c, game.Caption{}
	}
	caption := c.state.Caption()
	if caption.Short != "" {
		c.captions++
	}
	return c, caption
}

// advance moves the position and the move list on by a step. It adds no event, so it also serves for old steps.
func (b builder) advance(next step) game.Caption {
	s := b.s
	reached, caption := checkpoint{s.state, len(s.steps), len(s.Captions)}.after(next)
	s.state = reached.state
	s.steps = append(s.steps, next)
	if caption.Short != "" {
		s.Captions = append(s.Captions, caption)
	}
	if reached.steps%checkpointEvery == 0 {
		s.checkpoints = append(s.checkpoints, reached)
	}
	if next.seat != game.Host {
		s.turn++
	}
	return caption
}

// takeBack goes back to the position after the first n steps. It copies the lists only if they are shared, so a replay
// copies them once however many take-backs its log has.
func (b builder) takeBack(n int) {
	s := b.s
	if !s.unshared {
		s.steps, s.Captions = slices.Clone(s.steps), slices.Clone(s.Captions)
		s.checkpoints, s.recent = slices.Clone(s.checkpoints), slices.Clone(s.recent)
		s.unshared = true
	}
	s.checkpoints = s.checkpoints[:n/checkpointEvery+1]
	s.recent = slices.DeleteFunc(s.recent, func(c checkpoint) bool { return c.steps > n })
	at := s.checkpoints[len(s.checkpoints)-1]
	if last := len(s.recent) - 1; last >= 0 && s.recent[last].steps > at.steps {
		at = s.recent[last]
	}
	for _, old := range s.steps[at.steps:n] {
		at, _ = at.after(old)
		s.recent = append(s.recent, at)
	}
	s.recent = slices.Delete(s.recent, 0, max(0, len(s.recent)-recentKept))
	s.state, s.steps, s.Captions = at.state, s.steps[:n], s.Captions[:at.captions]
	s.turn++
}

// rewind goes back to the position after the first n captions, for a snapshot that is only to be looked at.
func (b builder) rewind(n int) {
	s := b.s
	at := s.checkpoints[0]
	for _, later := range s.checkpoints {
		if later.captions < n {
			at = later
		}
	}
	for _, next := range s.steps[at.steps:] {
		// A random board or a deal is always kept, since there is nothing to show before it.
		settingUp := at.steps == 0 && slices.Contains(at.state.ToAct(), game.Chance)
		if at.captions >= n && !settingUp {
			break
		}
		at, _ = at.after(next)
	}
	s.state, s.steps, s.Captions = at.state, s.steps[:at.steps], s.Captions[:at.captions]
	s.checkpoints, s.recent = s.checkpoints[:at.steps/checkpointEvery+1], nil
	s.turn++
	if s.Status == Finished {
		b.reveal()
	}
}
