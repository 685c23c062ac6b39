package reviews

import (
	"context"
	"fmt"

	"arcade/internal/game"
	"arcade/internal/review"
	"arcade/internal/table"
	"arcade/internal/wording"
	"arcade/tui/internal/board"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// retry is the player's second go at one move. It waits for their move, then for the verdict, and then shows that.
type retry struct {
	subject  *subject
	practice *pane.Practice
	index    int
	played   review.Move
	leave    func()

	tried   game.Move       // empty until the player has moved
	verdict *review.Attempt // nil until that move has been judged
	cancel  func()          // drops a verdict that is on its way
}

func newRetry(s *subject, practice *pane.Practice, index int, leave func()) *retry {
	r := &retry{subject: s, practice: practice, index: index, played: s.review.Moves[index], leave: leave}
	r.cancel = func() {}
	r.restart()
	return r
}

func (r *retry) restart() {
	r.cancel()
	r.tried, r.verdict = "", nil
	r.practice.Show(pane.Setup{State: r.played.From, Seat: r.played.Seat, Moves: r.index, Open: true})
}

// judge shows the player's move at once, and its verdict when that comes.
func (r *retry) judge(move game.Move, after game.State) {
	s, reviewed := r.subject.session, r.subject.review
	allowed := s.Check(s.Visit.Requests.Allow())
	if !allowed {
		return
	}
	setup := pane.Setup{State: after, Seat: r.played.Seat, Moves: r.index + 1}
	r.practice.Show(setup)
	ctx, cancel := context.WithCancel(r.subject.inView)
	r.tried, r.cancel = move, cancel
	s.RunAsync(func() screen.Done {
		verdict, err := s.Visit.Reviews.Try(ctx, reviewed, r.index, string(move))
		return func() {
			switch {
			case ctx.Err() != nil:
			case err != nil:
				r.restart()
				s.Check(err)
			default:
				r.verdict, setup.Annotation.Mark = &verdict, verdict.Mark
				r.practice.Show(setup)
			}
		}
	})
}

// playOn goes on against a bot from the move that was tried, unless that has ended the game.
func (r *retry) playOn() {
	s := r.subject.session
	s.Check(s.GoToTable(func() (*table.Snapshot, error) {
		snap, err := s.Visit.Reviews.PlayOn(s.Ctx, r.subject.table.Code, r.index, r.played.Seat)
		if err != nil {
			return nil, err
		}
		return s.Visit.Tables.Act(s.Ctx, snap.Code, table.Play(table.Move{Text: string(r.tried)}))
	}))
}

func (r *retry) sentence(pen ui.Pen) string {
	snap := r.subject.table
	switch {
	case r.tried == "":
		task := "Try another move for %s."
		if r.played.Mark != "" {
			task = "Find a better move for %s."
		}
		played := wording.NumberedMove(snap, r.subject.review, r.index) + r.played.Mark.Symbol()
		return pen.Good(fmt.Sprintf(task, wording.SideName(snap, r.played.Seat))) + pen.Faint(" The game went "+played)
	case r.verdict == nil:
		return "Thinking about your move."
	case r.verdict.Mark != "":
		return withMark(pen, r.verdict.Mark, wording.ReviewAttempt(snap, *r.verdict))
	}
	tick := board.BetterBadge(pen.Theme).Render(" " + board.BetterSymbol(pen.Theme) + " ")
	return tick + " " + wording.ReviewAttempt(snap, *r.verdict)
}

// actions has no letters while a move is wanted, since those may begin one.
func (r *retry) actions() []screen.Action {
	var actions []screen.Action
	if r.tried != "" {
		actions = append(actions, screen.On("enter", "try again", r.restart))
	}
	if r.verdict != nil && len(r.verdict.To.ToAct()) > 0 {
		actions = append(actions, screen.On("b", "play on", r.playOn))
	}
	actions = append(actions, r.practice.Actions()...)
	return screen.AppendUnbound(actions, r.subject.helpAction(), screen.Escape("review", r.leave))
}
