package reviews

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/review"
	"arcade/internal/wording"
	"arcade/tui/internal/board"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const (
	// roomySideHeight is the height from which the accuracy gives each player two lines.
	roomySideHeight = 19
	// narrowSpareLines are what a narrow window keeps from the board: a line each for the accuracy and the graph, and a
	// third for the status.
	narrowSpareLines = 3
)

// panels is what the page of moves shows around its board: each side's accuracy, the graph and the list of moves.
type panels struct {
	subject *subject
	board   *pane.Board
	moves   *pane.Moves
	seat    game.Seat // whose chances the graph shows

	list  pane.MoveList
	graph graph

	accuracyMemo, graphMemo ui.Memo[panelKey]
}

// panelKey is everything that the picture of a panel depends on.
type panelKey struct {
	review  *review.Review
	stopped bool
	step    int
	pen     ui.Pen
	size    image.Point
}

func newPanels(s *subject, b *pane.Board, seat game.Seat, seek, shift func(int)) *panels {
	p := &panels{subject: s, board: b, moves: pane.NewMoves(b), seat: seat}
	p.moves.OnSeek, p.moves.OnWheel = seek, shift
	p.list.Paired = true
	p.update()
	return p
}

// update takes in the latest review.
func (p *panels) update() {
	p.list.Seq++
	p.list.Captions, p.list.Marks = p.list.Captions[:0], p.list.Marks[:0]
	for _, move := range p.subject.review.Moves {
		p.list.Captions = append(p.list.Captions, move.To.Caption())
		p.list.Marks = append(p.list.Marks, move.Mark)
	}
	p.graph = newGraph(p.subject.review, p.seat)
}

func (p *panels) key(pen ui.Pen, area image.Rectangle, step int) panelKey {
	return panelKey{review: p.subject.review, stopped: p.subject.failure != "", step: step, pen: pen, size: area.Size()}
}

// drawBeside draws the three panels one above another. The legend goes below the moves.
func (p *panels) drawBeside(f *screen.Frame, side image.Rectangle, step int, legend string) {
	const border, leastGraph, mostGraph = 2, 4, 14
	accuracyHeight := 2 + border
	if side.Dy() >= roomySideHeight {
		accuracyHeight += 2
	}
	accuracy, rest := ui.CutTop(side, accuracyHeight)
	chances, moves := ui.CutTop(rest, min(max((rest.Dy()+2)/2, leastGraph), mostGraph))

	f.Paste(accuracy.Min, p.accuracyMemo.Get(p.key(f.Pen, accuracy, 0), func() ui.Picture {
		return p.accuracyPanel(f.Pen, ui.Inside(accuracy).Size()).Draw(f.Pen, accuracy.Size())
	}))
	f.Paste(chances.Min, p.graphMemo.Get(p.key(f.Pen, chances, step), func() ui.Picture {
		lines := p.graph.lines(f.Theme, ui.Inside(chances).Size(), step)
		return ui.Panel{Title: "Chances", Foot: p.chanceAt(step), Lines: lines}.Draw(f.Pen, chances.Size())
	}))
	p.handleGraphMouse(f, ui.Inside(chances))
	p.list.Step, p.list.Foot = step, legend
	p.moves.Draw(f, moves, p.list)
}

// drawAbove draws a line of accuracy and as high a graph as the board leaves room for, and returns the board's area.
func (p *panels) drawAbove(f *screen.Frame, body image.Rectangle, step int) image.Rectangle {
	const mostGraph, statusLine = 6, 1
	line, rest := ui.CutTop(body, 1)
	line = ui.Margins(line)
	f.Text(line, p.accuracyLine(f.Pen, line.Dx()))

	chances, rest := ui.CutTop(rest, min(max(rest.Dy()-statusLine-p.board.Height(), 1), mostGraph))
	chances = ui.Margins(chances)
	f.Text(chances, p.graph.lines(f.Theme, chances.Size(), step)...)
	p.handleGraphMouse(f, chances)
	boardArea, _ := ui.CutTop(rest, rest.Dy()-statusLine)
	return boardArea
}

func (p *panels) handleGraphMouse(f *screen.Frame, area image.Rectangle) {
	f.OnClick(area, func(at image.Point) { p.moves.OnSeek(p.graph.stepAt(at.X, area.Dx())) })
	f.OnWheel(area, p.moves.OnWheel)
}

// chanceAt says whose chances the graph shows, and what they are after a step.
func (p *panels) chanceAt(step int) string {
	const longestName = 8
	name := wording.SideName(p.subject.table, p.seat)
	if point := p.graph[step]; point.known {
		return fmt.Sprintf("%s %.0f%%", ui.Clip(name, longestName), point.chance)
	}
	return name
}

// accuracyPanel gives each player two lines if there is the height for them. Its foot names the engine.
func (p *panels) accuracyPanel(pen ui.Pen, inside image.Point) ui.Panel {
	const leastName = 4
	panel := ui.Panel{Title: "Accuracy", Foot: p.subject.progress()}
	for seat := range game.Seat(2) {
		name := p.board.Mark(seat) + " " + p.subject.table.NameOf(seat)
		accuracy, counts := p.accuracy(pen, seat), p.counts(pen, seat, "  ")
		switch brief := accuracy + " " + p.counts(pen, seat, " "); {
		case inside.Y > 2:
			panel.Lines = append(panel.Lines,
				ui.Spread(name, accuracy, inside.X),
				ui.Spread(bar(pen, p.barShare(seat), inside.X-ui.Width(counts)-2), counts, inside.X),
			)
		case ui.Width(brief)+board.MarkWidth+leastName < inside.X:
			panel.Lines = append(panel.Lines, ui.Spread(name, brief, inside.X))
		default:
			panel.Lines = append(panel.Lines, ui.Spread(name, accuracy, inside.X))
		}
	}
	return panel
}

// barShare is a seat's accuracy from 0 to 1. Until that is known, the bars show the review's progress.
func (p *panels) barShare(seat game.Seat) float64 {
	r := p.subject.review
	if r.Accuracy != nil {
		return r.Accuracy[seat] / 100
	}
	judged, total := r.Progress()
	return float64(judged) / float64(total)
}

// accuracyLine has both players on one line. Counts of two digits may leave no room for the gaps between them.
func (p *panels) accuracyLine(pen ui.Pen, width int) string {
	entry := func(seat game.Seat, gap string) string {
		return p.board.Mark(seat) + p.accuracy(pen, seat) + " " + p.counts(pen, seat, gap)
	}
	gap := " "
	if ui.Width(entry(0, gap)+entry(1, gap)) >= width {
		gap = ""
	}
	return ui.Spread(entry(0, gap), entry(1, gap), width)
}

func (p *panels) accuracy(pen ui.Pen, seat game.Seat) string {
	text := "…"
	if accuracies := p.subject.review.Accuracy; accuracies != nil {
		text = fmt.Sprintf("%.0f%%", accuracies[seat])
	}
	return pen.Bold(ui.Right(text, len("100%")))
}

// counts says how many of each mark a seat has.
func (p *panels) counts(pen ui.Pen, seat game.Seat, gap string) string {
	var counts []string
	for _, mark := range []review.Mark{review.Inaccuracy, review.Mistake, review.Blunder} {
		count, style := p.subject.review.Count(seat, mark), board.MarkText(pen.Theme, mark).Render
		if count == 0 {
			style = pen.Faint
		}
		counts = append(counts, style(strconv.Itoa(count)+mark.Symbol()))
	}
	return strings.Join(counts, gap)
}
