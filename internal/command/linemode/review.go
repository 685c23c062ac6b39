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

// startReview waits for a review on another goroutine, so that the player can go on typing and hearing news.
func (s *session) startReview(ctx context.Context, reply command.Reply) {
	s.closeReview()
	s.puzzle = nil
	ctx, stop := context.WithCancel(ctx)
	t, r := reply.Review()
	s.review = &currentReview{table: t, review: r, step: noStep, stop: stop}
	if r.Status == review.Done {
		s.printReviewUpdate(reviewUpdate{reply: reply})
		return
	}
	updates := make(chan reviewUpdate)
	s.review.updates = updates
	send := func(update reviewUpdate) {
		select {
		case updates <- update:
		case <-ctx.Done():
		}
	}
	go func() {
		defer close(updates)
		last := reply.Await(ctx, s.visit, func(progress string) { send(reviewUpdate{progress: progress}) })
		send(reviewUpdate{reply: last})
	}()
}

// closeReview stops following the review. Its analysis goes on, and is stored.
func (s *session) closeReview() {
	if s.review != nil {
		s.review.stop()
		s.review = nil
	}
}

// reviewUpdates is nil unless a review is awaited. It gives the zero update if the session's context has ended.
func (s *session) reviewUpdates() <-chan reviewUpdate {
	if s.review == nil {
		return nil
	}
	return s.review.updates
}

// finishReview waits for a review that was asked for before the input ended, as it does in a pipe.
func (s *session) finishReview() {
	for s.reviewUpdates() != nil && s.out.Flush() == nil {
		s.printReviewUpdate(<-s.reviewUpdates())
	}
}

func (s *session) printReviewUpdate(update reviewUpdate) {
	_, r := update.reply.Review()
	switch {
	case update.progress != "":
		s.printf("%s", update.progress)
	case r != nil:
		s.review.review, s.review.updates = r, nil
		update.reply.Print(s.out, s.visit)
		if slices.ContainsFunc(r.Moves, func(m review.Move) bool { return m.Mark != "" }) {
			s.printf("To go through the mistakes, type: next")
		}
	case update.reply.Error != nil:
		s.printf("%s", update.reply.Error.Message)
		s.closeReview()
	default:
		s.closeReview()
	}
}

// isReviewWord reports whether a line is one of the short forms that leave out a game's code, or its step too.
func (s *session) isReviewWord(word, rest string) bool {
	first, after := command.CutWord(rest)
	switch {
	case s.review == nil && s.current == nil:
		return false
	case word == "next" || word == "previous":
		return s.review != nil && (rest == "" || strings.EqualFold(rest, "mistake"))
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

func (s *session) handleReviewWord(ctx context.Context, word, rest string) {
	switch word {
	case "next":
		s.goToMistake(1)
	case "previous":
		s.goToMistake(-1)
	case "try":
		s.runCommand(ctx, "try "+s.reviewPlace()+" "+rest)
	case "play":
		_, options := command.CutWord(rest)
		s.runCommand(ctx, "play on "+s.reviewPlace()+" "+options)
	}
}

// reviewPlace is what a short form leaves out: the game's code, and the step if the player is at a mistake.
func (s *session) reviewPlace() string {
	switch {
	case s.review == nil:
		return string(s.current.table.Code)
	case s.review.step == noStep:
		return string(s.review.table.Code)
	}
	return fmt.Sprint(s.review.table.Code, " ", s.review.step)
}

// goToMistake shows the position before the nearest marked move in a direction, which is 1 or -1.
func (s *session) goToMistake(direction int) {
	c := s.review
	if c.updates != nil {
		s.printf("The review is not done yet. It will be printed when it is.")
		return
	}
	for step := c.step + direction; step >= 0 && step < len(c.review.Moves); step += direction {
		m := c.review.Moves[step]
		if m.Mark == "" {
			continue
		}
		c.step = step
		s.printf("%s", wording.ReviewedMove(c.table, c.review, step))
		s.printf("This was the position, with %s to move:", wording.SideName(c.table, m.Seat))
		text.Board(s.out, s.visit, c.table.Rewind(step), m.Seat)
		s.printf("Type try MOVE to look for a good one, play on to play a bot from here, next or previous.")
		return
	}
	s.printf("There are no more mistakes that way.")
}
