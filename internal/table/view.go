package table

import (
	"slices"
	"time"

	"arcade/internal/game"
)

// This file is the one filter through which a game's position, moves and options leave a table.

// Perspective is a table's game as one viewer may see it. Bots get the same one as a player in their seat.
type Perspective struct {
	s      *Snapshot
	viewer game.Seat
}

// SeenBy returns the game as a seat, or game.Watcher, may see it.
func (s *Snapshot) SeenBy(viewer game.Seat) Perspective { return Perspective{s, viewer} }

// View is the position.
func (p Perspective) View() game.View { return p.s.state.View(p.viewer) }

// Legal lists the viewer's moves, if it is to act and the game can list them.
func (p Perspective) Legal() []game.Move {
	if !slices.Contains(p.s.ToAct(), p.viewer) || p.s.Game.Info().Simultaneous {
		return nil
	}
	return p.s.state.Legal(p.viewer)
}

// Moves lists the players' moves, without those that the game hides from the viewer.
func (p Perspective) Moves() []game.Move {
	moves := []game.Move{}
	for _, step := range p.s.steps {
		if move, ok := p.visibleMove(step); ok {
			moves = append(moves, move)
		}
	}
	return moves
}

// Clocks lists the mover's time left after each of Moves. It is nil for a game with no clock.
func (p Perspective) Clocks() []time.Duration {
	if p.s.Import != nil {
		return p.s.Import.Clocks
	}
	if p.s.Terms.Clock.None() {
		return nil
	}
	var clocks []time.Duration
	for _, step := range p.s.steps {
		if _, visible := p.visibleMove(step); visible && step.opening {
			clocks = append(clocks, game.NoClock)
		} else if visible {
			clocks = append(clocks, max(step.left, 0).Truncate(time.Second))
		}
	}
	return clocks
}

// Last is the last of Moves, or empty.
func (p Perspective) Last() game.Move {
	for _, step := range slices.Backward(p.s.steps) {
		if move, ok := p.visibleMove(step); ok {
			return move
		}
	}
	return ""
}

// TranscriptItem is a player's move or, if Move is empty, the caption of something that chance or the host did.
type TranscriptItem struct {
	Seat    game.Seat
	Move    game.Move
	Caption game.Caption
}

// Transcript lists Moves with the seats that made them, and among them what chance and the host did.
func (p Perspective) Transcript() []TranscriptItem {
	var items []TranscriptItem
	state := p.s.checkpoints[0].state
	for _, step := range p.s.steps {
		state = step.after(state)
		if move, ok := p.visibleMove(step); ok {
			items = append(items, TranscriptItem{Seat: step.seat, Move: move})
		} else if caption := state.Caption(); step.seat < 0 && caption.Words != "" {
			items = append(items, TranscriptItem{Seat: step.seat, Caption: caption})
		}
	}
	return items
}

// NamedOpening names the opening of the moves so far, in a game that has names for them.
func (p Perspective) NamedOpening() (game.NamedOpening, bool) {
	book, ok := p.s.Game.(game.OpeningBook)
	if !ok || len(p.s.checkpoints) == 0 { // A table that was read for a list has no history.
		return game.NamedOpening{}, false
	}
	return book.OpeningOf(game.Course{Moves: p.Moves(), Positions: []game.State{p.s.checkpoints[0].state}})
}

// botTurn is all that a bot in the viewer's seat is given to think about.
func (p Perspective) botTurn(level game.Level) game.Turn {
	return game.Turn{
		Game:     p.s.Game.Info().ID,
		View:     p.View(),
		Seat:     p.viewer,
		Level:    level,
		Strength: p.s.Seats[p.viewer].Strength,
	}
}

// visibleMove returns as much of a step as the viewer may see. It reports false unless that is a player's move.
func (p Perspective) visibleMove(step step) (game.Move, bool) {
	if !step.byPlayer() {
		return "", false
	}
	if secretive, ok := p.s.secrets(); ok {
		return secretive.Reveal(p.viewer, step.seat, step.move)
	}
	return step.move, true
}

// Options are the game's options, which are the same for every viewer. Secret ones are left out until the game ends.
func (s *Snapshot) Options() game.Options {
	if secretive, ok := s.secrets(); ok {
		return secretive.PublicOptions(s.options)
	}
	return s.options
}

// Steps counts the changes that lead to this position, including those that have no caption.
func (s *Snapshot) Steps() int { return len(s.steps) }

// CaptionCount is the length of the move list, even in a snapshot from Peek that lacks the list itself.
func (s *Snapshot) CaptionCount() int { return len(s.Captions) + s.captionsOmitted }

// Length counts the table's entries, with a long opening as all of its moves. The time that a table takes to load, and
// the memory that it holds, grow in step with it.
func (s *Snapshot) Length() int {
	if opening := len(s.Terms.Opening); opening > longOpening {
		return s.Seq + opening
	}
	return s.Seq
}

// Rewind is the table as it stood after the first n of its Captions, to step through a game.
func (s *Snapshot) Rewind(n int) *Snapshot {
	if n >= len(s.Captions) {
		return s
	}
	past := s.clone()
	past.premoves = Premoves{}
	builder{past}.rewind(n)
	return past
}

// Course replays a finished game. It is empty for any other, whose positions may hold secrets.
func (s *Snapshot) Course() game.Course {
	var course game.Course
	if s.Status != Finished || !s.Started {
		return course
	}
	state := s.checkpoints[0].state
	for _, step := range s.steps {
		if step.byPlayer() {
			course.Moves = append(course.Moves, step.move)
			course.Positions = append(course.Positions, state)
		}
		state = step.after(state)
	}
	course.Positions = append(course.Positions, state)
	return course
}

// Rounds replays a finished game of rounds. It is empty for any other.
func (s *Snapshot) Rounds() []game.PlayedRound {
	if current, _ := s.Timing().round(); current == 0 || s.Status != Finished {
		return nil
	}
	var rounds []game.PlayedRound
	times := append(slices.Clip(s.roundTimes), s.inRound)
	state := s.checkpoints[0].state
	for _, step := range s.steps {
		next := step.after(state)
		before, _ := state.(game.Rounds).Round()
		after, _ := next.(game.Rounds).Round()
		if _, over := next.Outcome(); over || before > 0 && after != before {
			rounds = append(rounds, game.PlayedRound{Time: times[len(rounds)], Last: state, End: next.Caption()})
		}
		state = next
	}
	if _, over := state.Outcome(); !over {
		rounds = append(rounds, game.PlayedRound{Time: s.inRound, Last: state})
	}
	return rounds
}

// secrets returns the game's rules for what to hide, and reports whether it hides anything now.
func (s *Snapshot) secrets() (game.Secretive, bool) {
	secretive, ok := s.Game.(game.Secretive)
	return secretive, ok && s.Status != Finished
}
