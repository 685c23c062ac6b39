package linemode

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"arcade/internal/code"
	"arcade/internal/command"
	"arcade/internal/command/text"
	"arcade/internal/review"
	"arcade/internal/table"
	"arcade/internal/wording"
)

// noStep is a review's step until the player has gone to a mistake.
const noStep = -1

// reviewReader takes the player through a review: it waits for the analysis, and then steps between the mistakes.
type reviewReader struct {
	session *session
	current *currentReview // nil unless the player has asked for a review since they came here
}

// currentReview is the review that the player has asked for, and their place in it.
type currentReview struct {
	table  *table.Snapshot
	review *review.Review
	step   int // the index of the move that they are at

	updates <-chan reviewUpdate // nil once the review is done
	stop    context.CancelFunc
}

// reviewUpdate is a sentence of progress or, if that is empty, the last reply.
type reviewUpdate struct {
	progress string
	reply    command.Reply
}

// start waits for a review on another goroutine, so that the player can go on typing and hearing news.
func (r *reviewReader) start(ctx context.Context, reply command.Reply) {
	r.close()
	r.session.puzzle = nil
	ctx, stop := context.WithCancel(ctx)
	t, first := reply.Review()
	r.current = &currentReview{table: t, review: first, step: noStep, stop: stop}
	if first.Status == review.Done {
		r.printUpdate(reviewUpdate{reply: reply})
		return
	}
	updates := make(chan reviewUpdate)
	r.current.updates = updates
	send := func(update reviewUpdate) {
		select {
		case updates <- update:
		case <-ctx.Done():
		}
	}
	go func() {
		defer close(updates)
		last := reply.Await(ctx, r.session.visit, func(progress string) { send(reviewUpdate{progress: progress}) })
		send(reviewUpdate{reply: last})
	}()
}

// close stops following the review. Its analysis goes on, and is stored.
func (r *reviewReader) close() {
	if r.current != nil {
		r.current.stop()
		r.current = nil
	}
}

// updates is nil unless a review is awaited. It gives the zero update if the session's context has ended.
func (r *reviewReader) updates() <-chan reviewUpdate {
	if r.current == nil {
		return nil
	}
	return r.current.updates
}

// finish waits for a review that was asked for before the input ended, as it does in a pipe.
func (r *reviewReader) finish() {
	for r.updates() != nil && r.session.out.Flush() == nil {
		r.printUpdate(<-r.updates())
	}
}

func (r *reviewReader) printUpdate(update reviewUpdate) {
	_, done := update.reply.Review()
	switch {
	case update.progress != "":
		r.session.printf("%s", update.progress)
	case done != nil:
		r.current.review, r.current.updates = done, nil
		update.reply.Print(r.session.out, r.session.visit)
		if slices.ContainsFunc(done.Moves, func(m review.Move) bool { return m.Mark != "" }) {
			r.session.printf("To go through the mistakes, type: next")
		}
	case update.reply.Error != nil:
		r.session.printf("%s", update.reply.Error.Message)
		r.close()
	default:
		r.close()
	}
}

// isShortForm reports whether a line is one of the short forms that leave out a game's code, or its step too.
func (r *reviewReader) isShortForm(word, rest string) bool {
	first, after := command.CutWord(rest)
	switch {
	case r.current == nil && r.session.current == nil:
		return false
	case word == "next" || word == "previous":
		return r.current != nil && (rest == "" || strings.EqualFold(rest, "mistake"))
	case word == "play":
		return strings.EqualFold(first, "on") && !beginsWithCode(after)
	}
	return word == "try" && !beginsWithCode(rest)
}

// beginsWithCode reports whether some arguments are a table's code and more.
func beginsWithCode(arguments string) bool {
	first, after := command.CutWord(arguments)
	return len(first) == code.Length && after != ""
}

func (r *reviewReader) handleShortForm(ctx context.Context, word, rest string) {
	switch word {
	case "next":
		r.goToMistake(1)
	case "previous":
		r.goToMistake(-1)
	case "try":
		r.session.runCommand(ctx, "try "+r.place()+" "+rest)
	case "play":
		_, options := command.CutWord(rest)
		r.session.runCommand(ctx, "play on "+r.place()+" "+options)
	}
}

// place is what a short form leaves out: the game's code, and the step if the player is at a mistake.
func (r *reviewReader) place() string {
	switch {
	case r.current == nil:
		return string(r.session.current.table.Code)
	case r.current.step == noStep:
		return string(r.current.table.Code)
	}
	return fmt.Sprint(r.current.table.Code, " ", r.current.step)
}

// goToMistake shows the position before the nearest marked move in a direction, which is 1 or -1.
func (r *reviewReader) goToMistake(direction int) {
	c := r.current
	if c.updates != nil {
		r.session.printf("The review is not done yet. It will be printed when it is.")
		return
	}
	for step := c.step + direction; step >= 0 && step < len(c.review.Moves); step += direction {
		m := c.review.Moves[step]
		if m.Mark == "" {
			continue
		}
		c.step = step
		r.session.printf("%s", wording.ReviewedMove(c.table, c.review, step))
		r.session.printf("This was the position, with %s to move:", wording.SideName(c.table, m.Seat))
		text.Board(r.session.out, r.session.visit, c.table.Rewind(step), m.Seat)
		r.session.printf("Type try MOVE to look for a good one, play on to play a bot from here, next or previous.")
		return
	}
	r.session.printf("There are no more mistakes that way.")
}
