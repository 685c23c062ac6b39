package reviews

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/internal/review"
	"arcade/internal/table"
	"arcade/internal/wording"
	"arcade/tui/internal/board"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// movesPage steps through the review of a game of turns. While the player tries a move again, its retry has the board
// and the keys.
type movesPage struct {
	*subject
	practice *pane.Practice
	panels   *panels
	retry    *retry // nil unless a move is being tried again

	step   int       // how many moves have been made on the board
	seat   game.Seat // from whose side the board and the graph are seen
	places pane.Arrangement
}

func newMovesPage(s *subject, step int) *movesPage {
	p := &movesPage{subject: s}
	p.seat, _ = s.ownSeat()
	p.practice = pane.NewPractice(s.session, s.table.Game.Info(), func(move game.Move, after game.State) {
		p.retry.judge(move, after)
	})
	p.practice.Board.SpareLines = narrowSpareLines
	p.panels = newPanels(s, p.practice.Board, p.seat, p.seek, p.shift)
	s.onChange = p.update
	p.seek(step)
	return p
}

// update takes in the latest review. That may even be of a shorter game, after a take-back on another connection.
func (p *movesPage) update() {
	p.panels.update()
	if p.retry == nil || p.step > len(p.review.Moves) {
		p.seek(p.step)
	}
}

// seek shows the position after a number of moves, or the nearer end of the game. It ends any retry.
func (p *movesPage) seek(step int) {
	if p.retry != nil {
		p.retry.cancel()
		p.retry = nil
	}
	p.step = min(max(step, 0), len(p.review.Moves))
	p.practice.Board.OnWheel = p.shift
	setup := pane.Setup{State: p.review.Moves[0].From, Seat: p.seat, Moves: p.step}
	if p.step > 0 {
		move := p.review.Moves[p.index()]
		setup.State = move.To
		if move.Mark != "" {
			setup.Annotation = board.Annotation{Mark: move.Mark, Better: move.Best}
		}
	}
	p.practice.Show(setup)
}

func (p *movesPage) shift(steps int) { p.seek(p.step + steps) }

// index is that of the move that has just been made, or at the start, of the first one.
func (p *movesPage) index() int { return max(p.step-1, 0) }

// seekMistake goes to the next marked move in a direction, which is 1 or -1. It goes round at the ends.
func (p *movesPage) seekMistake(direction int) {
	moves := p.review.Moves
	steps := len(moves) + 1
	for distance := 1; distance <= steps; distance++ {
		step := (p.step + direction*distance + steps) % steps
		if step > 0 && moves[step-1].Mark != "" {
			p.seek(step)
			return
		}
	}
	if p.review.Status == review.Done {
		p.session.ShowMessage("No mistake was found in this game.")
	} else {
		p.session.ShowMessage("No mistake has been found yet.")
	}
}

func (p *movesPage) tryAgain() {
	if !p.review.Moves[p.index()].Judged {
		p.session.ShowMessage("That move has not been reviewed yet. Wait a moment.")
		return
	}
	p.retry = newRetry(p.subject, p.practice, p.index(), func() { p.seek(p.step) })
	p.practice.Board.OnWheel = func(int) {}
}

// playOn takes the game over against a bot. A player makes their own move again, or answers their opponent's. Anyone
// else takes the side of whoever made the move.
func (p *movesPage) playOn() {
	index := p.index()
	move := p.review.Moves[index]
	seat, played := p.ownSeat()
	_, over := move.To.Outcome()
	switch {
	case !played:
		seat = move.Seat
	case seat == move.Seat, p.step == 0:
	case over:
		index = max(index-1, 0)
	default:
		index++
	}
	s := p.session
	s.Check(s.GoToTable(func() (*table.Snapshot, error) {
		return s.Visit.Reviews.PlayOn(s.Ctx, p.table.Code, index, seat)
	}))
}

func (p *movesPage) Layout(now time.Time) { p.places = p.practice.Layout(roomySideHeight, now) }

func (p *movesPage) Draw(f *screen.Frame) {
	badge, sentence := "", p.sentence(f.Pen)
	if p.retry != nil {
		badge, sentence = "Try again", p.retry.sentence(f.Pen)
	}
	p.drawTitle(f, p.places, badge)
	f.Status = breakBeforeLastSentence(p.status(f.Pen, sentence), f.Stage.Dx()-2)
	var boardArea image.Rectangle
	if p.places.Side.Empty() {
		boardArea = p.panels.drawAbove(f, p.places.Body, p.step)
	} else {
		boardArea = p.places.Board
		p.panels.drawBeside(f, p.places.Side, p.step, p.legend(f.Pen))
	}
	p.practice.Draw(f, boardArea)
}

func (p *movesPage) sentence(pen ui.Pen) string {
	if p.step == 0 {
		return "The game begins. " + pen.Faint(wording.ReviewProgress(p.review))
	}
	sentence := wording.ReviewedMove(p.table, p.review, p.index())
	if p.places.Side.Empty() {
		return sentence // A badge could push it to a fourth line, which would cover the board.
	}
	return withMark(pen, p.review.Moves[p.index()].Mark, sentence)
}

// breakBeforeLastSentence gives the last sentence a line of its own, if the text needs two and can be divided there.
func breakBeforeLastSentence(text string, width int) string {
	end := strings.LastIndex(text, ". ") + 1
	first, last := text[:end], strings.TrimSpace(text[end:])
	if ui.Width(text) <= width || ui.Width(first) > width || ui.Width(last) > width/2 {
		return text
	}
	return first + "\n" + last
}

// withMark puts a mark's badge, if there is a mark, before a sentence.
func withMark(pen ui.Pen, mark review.Mark, sentence string) string {
	if mark == "" {
		return sentence
	}
	return board.MarkBadge(pen.Theme, mark).Render(" "+mark.Symbol()+" ") + " " + sentence
}

// legend explains the symbol of the better move while that is on the board.
func (p *movesPage) legend(pen ui.Pen) string {
	move := p.review.Moves[p.index()]
	if p.retry != nil || p.step == 0 || move.Mark == "" {
		return ""
	}
	return pen.Good(fmt.Sprint(board.BetterSymbol(pen.Theme), " best was ", move.BestCaption().Short))
}

// Key steps through the game with the keys that would move the board's cursor, and leaves the board the others.
func (p *movesPage) Key(k tea.KeyPressMsg) bool {
	if p.retry != nil {
		return p.practice.Key(k)
	}
	steps, ok := pane.StepDistance(k, len(p.review.Moves))
	if ok {
		p.shift(steps)
		return true
	}
	// A cube that scrolls has its own use for the brackets.
	return k.Text != "[" && k.Text != "]" && p.practice.Key(k)
}

// Paste offers text as a move, while one is being tried.
func (p *movesPage) Paste(msg tea.PasteMsg) { p.practice.Paste(msg) }

func (p *movesPage) Actions() []screen.Action {
	if p.retry != nil {
		return p.retry.actions()
	}
	// The keys with which a board scrolls are left out, since the page has taken most of them.
	boardActions := slices.DeleteFunc(p.practice.Actions(), func(a screen.Action) bool { return a.Help().Key != "f" })
	return p.withCommon(append([]screen.Action{
		screen.On("←→", "step", nil, "left", "right"),
		screen.On("]", "next mistake", func() { p.seekMistake(1) }),
		screen.On("enter", "try again", p.tryAgain),
		screen.On("b", "play on", p.playOn),
		screen.On("[", "previous mistake", func() { p.seekMistake(-1) }),
		screen.On("home", "start", func() { p.seek(0) }).Hidden(),
		screen.On("end", "result", func() { p.seek(len(p.review.Moves)) }).Hidden(),
	}, boardActions...))
}
