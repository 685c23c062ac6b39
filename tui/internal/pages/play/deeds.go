package play

import (
	"strings"

	"arcade/internal/chat"
	"arcade/internal/table"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
)

// request makes a request that answers with the table, and shows that before the next key is read.
func (t *Table) request(ask func() (*table.Snapshot, error)) error {
	return t.session.Request(func() error {
		snap, err := ask()
		if err == nil {
			t.Update(snap)
		}
		return err
	})
}

func (t *Table) act(deed table.Action) error {
	return t.request(func() (*table.Snapshot, error) { return t.session.Visit.Act(t.session.Ctx, t.snap.Code, deed) })
}

// deed is what a key or a line of the menu does.
func (t *Table) deed(deed table.Action) func() { return func() { t.session.Check(t.act(deed)) } }

func (t *Table) play(text string) error {
	move := table.Move{Text: text}
	if seat := t.seat(); len(t.seatsAtOnce()) > 1 {
		move.Seat = &seat
	}
	return t.act(table.Play(move))
}

func (t *Table) typeMove(start string) {
	dialog.Ask(t.session, dialog.Prompt{Title: "Move", Does: "play", Text: start, Limit: table.MaxMoveLength, Submit: func(text string) error {
		t.session.Check(t.play(text)) // the prompt closes either way, so that the next keys start a new move
		return nil
	}})
	if start == "" {
		t.session.Say(t.session.Pen.Faint("Type " + strings.TrimSuffix(t.info.Moves, ".") + "."))
	}
}

func (t *Table) talk() {
	s := t.session
	dialog.Ask(s, dialog.Prompt{Title: "Say", Does: "send", Limit: chat.MaxLength, Submit: func(text string) error {
		return t.request(func() (*table.Snapshot, error) { return s.Visit.SayAt(s.Ctx, t.snap.Code, text) })
	}})
	t.talking = s.Top()
}

// accept is what agrees to an offer in a game that goes on.
func (t *Table) accept() func() {
	switch t.snap.Offer.Kind {
	case table.OfferDraw:
		return t.deed(table.Draw)
	case table.OfferUndo:
		return t.deed(table.Undo)
	default:
		return t.deed(table.Pause)
	}
}

func (t *Table) rematch() {
	s := t.session
	s.Check(s.Go(func() (*table.Snapshot, error) { return s.Visit.Rematch(s.Ctx, t.snap.Code) }))
}

// hint thinks elsewhere, and then puts its move in the prompt, where enter plays it.
func (t *Table) hint() {
	s, asked := t.session, t.snap
	if !t.hinting && !s.Check(s.Visit.Allow()) {
		return
	}
	s.Say("The hard bot is thinking of a hint.")
	if t.hinting {
		return
	}
	t.hinting = true
	s.Later(func() screen.Done {
		move, err := s.Visit.Hint(s.Ctx, asked.Code)
		return func() {
			t.hinting = false
			if s.Top() == screen.Screen(t) && len(t.snap.Story) == len(asked.Story) && s.Check(err) {
				t.typeMove(string(move))
				s.Say("Hint: " + s.Pen.Bold(string(move)) + ". Press enter to play it.")
			}
		}
	})
}
