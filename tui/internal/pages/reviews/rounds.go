package reviews

import (
	"fmt"
	"image"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/internal/wording"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// roundsPage is the review of Speed Tiles. It lists each round's time, and shows a crossword that would have ended it.
type roundsPage struct {
	*subject
	practice *pane.Practice
	list     ui.List // of the rounds
	places   pane.Arrangement
	shown    roundChoice

	seat     game.Seat
	asPlayed bool // the board is the player's own, and not the solution
}

// roundChoice is what the board shows.
type roundChoice struct {
	round  int
	seat   game.Seat
	solved bool
}

func newRoundsPage(s *subject) *roundsPage {
	p := &roundsPage{subject: s, practice: pane.NewPractice(s.session, s.table.Game.Info(), nil)}
	p.seat, _ = s.ownSeat()
	p.shown.round = -1
	p.practice.Board.SpareLines = 2 // for the heading, and a third line of status
	p.practice.Board.OnWheel, p.practice.Board.OnClickInPast = p.list.Move, p.toggle
	return p
}

func (p *roundsPage) toggle() { p.asPlayed = !p.asPlayed }

func (p *roundsPage) nextSeat() { p.seat = (p.seat + 1) % game.Seat(len(p.table.Seats)) }

// listHeight includes the panel's border.
func (p *roundsPage) listHeight() int { return len(p.review.Rounds) + 2 }

func (p *roundsPage) Layout(now time.Time) {
	round := p.review.Rounds[p.list.Cursor]
	choice := roundChoice{round: p.list.Cursor, seat: p.seat, solved: !p.asPlayed && round.Best[p.seat] != ""}
	if choice != p.shown {
		state := round.Last
		if choice.solved {
			state, _ = round.Solved(p.seat)
		}
		p.practice.Show(pane.Setup{State: state, Seat: p.seat})
		p.shown = choice
	}
	p.places = p.practice.Layout(p.listHeight(), now)
	p.list.Layout(len(p.review.Rounds), p.places.Body.Dy()-2)
}

func (p *roundsPage) Draw(f *screen.Frame) {
	p.drawTitle(f, p.places, "")
	index := p.list.Cursor
	f.Status = p.status(f.Pen, wording.ReviewedRound(p.table, p.review, index))
	if p.places.Side.Empty() {
		heading, rest := ui.CutTop(p.places.Body, 1)
		position := f.Faint(fmt.Sprintf("%d of %d", index+1, len(p.review.Rounds)))
		f.Text(ui.Margins(heading), ui.Spread(p.boardTitle(), position, heading.Dx()-2))
		boardArea, _ := ui.CutTop(rest, rest.Dy()-1)
		p.practice.Draw(f, boardArea)
		return
	}
	p.practice.Draw(f, p.places.Board)
	rounds, rest := ui.CutTop(p.places.Side, p.listHeight())
	p.drawRounds(f, rounds)
	if inside := ui.Inside(rest); inside.Dy() > 0 {
		solution := wording.RoundSolution(p.table, p.review.Rounds[index], p.seat)
		f.Panel(rest, ui.Panel{Title: p.boardTitle(), Lines: ui.Wrap(solution, inside.Dx())})
	}
}

// boardTitle says whose tiles are on the board, and who laid them.
func (p *roundsPage) boardTitle() string {
	if p.shown.solved {
		return "Possible for " + p.table.NameOf(p.seat)
	}
	return "As laid by " + p.table.NameOf(p.seat)
}

// drawRounds lists each round with its time, a bar of that time, and whoever ended it.
func (p *roundsPage) drawRounds(f *screen.Frame, area image.Rectangle) {
	const timeWidth, nameWidth = 7, 9
	var longest time.Duration
	for _, round := range p.review.Rounds {
		longest = max(longest, round.Time)
	}
	inside := ui.Inside(area)
	lines := p.list.Lines(f.Pen, inside.Dx(), true, func(i, width int) string {
		round := p.review.Rounds[i]
		row := fmt.Sprint(i+1, ui.Right(fmt.Sprintf("%.1fs", round.Time.Seconds()), timeWidth), " ")
		row += bar(f.Pen, float64(round.Time)/float64(max(longest, 1)), width-ui.Width(row)-nameWidth-1) + " "
		if round.End.Words == "" || round.End.By < 0 {
			return row + f.Faint("nobody")
		}
		return row + ui.Clip(p.table.NameOf(round.End.By), nameWidth)
	})
	f.Panel(area, ui.Panel{Title: "Rounds", Foot: p.progress(), Lines: lines})
	p.list.HandleMouse(f.Frame, inside, func(bool) {})
}

// Key goes from round to round, with the keys of a list or those of a replay.
func (p *roundsPage) Key(k tea.KeyPressMsg) bool {
	steps, ok := pane.StepDistance(k, len(p.review.Rounds))
	if !ok {
		return p.list.Key(k)
	}
	p.list.Move(steps)
	return true
}

func (p *roundsPage) Actions() []screen.Action {
	other := "as laid"
	if p.asPlayed {
		other = "solution"
	}
	actions := []screen.Action{
		screen.On("←", "previous", func() { p.list.Move(-1) }),
		screen.On("→", "next", func() { p.list.Move(1) }),
		screen.On("enter", other, p.toggle, "enter", "space"),
	}
	if len(p.table.Seats) > 1 {
		actions = append(actions, screen.On("tab", "player", p.nextSeat))
	}
	return p.withCommon(actions)
}
