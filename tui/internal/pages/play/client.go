package play

import (
	"errors"

	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/wording"
	"arcade/tui/internal/board"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
)

// client makes the player's requests to the table. It passes each reply to onSnapshot at once, so that the next key
// acts on the new position without waiting for the news to arrive.
type client struct {
	session    *screen.Session
	view       *pane.View
	onSnapshot func(*table.Snapshot)
	suggest    func(text string) // puts text in the prompt for a move

	hintPending bool
}

func (c *client) request(send func() (*table.Snapshot, error)) error {
	return c.session.Request(func() error {
		snap, err := send()
		if err == nil {
			c.onSnapshot(snap)
		}
		return err
	})
}

func (c *client) act(action table.Action) error {
	s := c.session
	return c.request(func() (*table.Snapshot, error) { return s.Visit.Tables.Act(s.Ctx, c.view.Table.Code, action) })
}

// handler returns a function for a key or a menu item, which performs an action and shows any refusal.
func (c *client) handler(action table.Action) func() {
	return func() { c.session.Check(c.act(action)) }
}

// leavingHandler is like handler, but then returns to the lobby, unless the game has started meanwhile.
func (c *client) leavingHandler(action table.Action) func() {
	return func() {
		err := c.act(action)
		c.session.Check(err)
		if err == nil && c.view.Table.Status != table.Playing {
			c.session.Home()
		}
	}
}

// acceptHandler returns a handler that accepts the pending offer, which is done by making the same offer.
func (c *client) acceptHandler() func() {
	switch c.view.Table.Offer.Kind {
	case table.OfferDraw:
		return c.handler(table.Draw)
	case table.OfferUndo:
		return c.handler(table.Undo)
	default:
		return c.handler(table.Pause)
	}
}

func (c *client) join(symbol string) error {
	s := c.session
	return c.request(func() (*table.Snapshot, error) { return s.Visit.Tables.Join(s.Ctx, c.view.Table.Code, symbol, "") })
}

func (c *client) say(text string) error {
	s := c.session
	err := c.request(func() (*table.Snapshot, error) { return s.Visit.Chat.SayAt(s.Ctx, c.view.Table.Code, text) })
	if err == nil && c.view.Table.Chat.Unheard(c.view.Viewer) {
		s.ShowMessage(wording.WatchersUnheard)
	}
	return err
}

func (c *client) undo() {
	s := c.session
	s.Check(c.request(func() (*table.Snapshot, error) { return s.Visit.Tables.Undo(s.Ctx, c.view.Table.Code) }))
}

func (c *client) rematch() {
	s := c.session
	s.Check(s.GoToTable(func() (*table.Snapshot, error) { return s.Visit.Tables.Rematch(s.Ctx, c.view.Table.Code) }))
}

// play makes a move. If the table says that it is not the player's turn, the move is kept as a premove. Only the table
// can tell, since the other player's move may be on its way, and the host can swap a die at any time.
func (c *client) play(text string) error {
	s, code := c.session, c.view.Table.Code
	move := table.Move{Text: text}
	if len(c.view.SeatsToAct()) > 1 {
		seat := c.view.Seat
		move.Seat = &seat
	}
	return c.request(func() (*table.Snapshot, error) {
		snap, err := s.Visit.Tables.Act(s.Ctx, code, table.Play(move))
		refused, ok := errors.AsType[*refusal.Error](err)
		if ok && refused.Code == refusal.NotYourTurn && !c.view.Info.Simultaneous {
			return s.Visit.Tables.Premove(s.Ctx, code, text)
		}
		return snap, err
	})
}

// cancelPremove withdraws the player's premove, if they have one.
func (c *client) cancelPremove() {
	s, before := c.session, c.view.Table
	if _, ok := c.view.Premove(); !ok {
		return
	}
	err := c.request(func() (*table.Snapshot, error) { return s.Visit.Tables.Premove(s.Ctx, before.Code, "") })
	// If the table has moved on meanwhile, the premove may have been played.
	if s.Check(err) && c.view.Table.Seq == before.Seq {
		s.ShowMessage("Premove cancelled.")
	}
}

// handleBoardReply does what the board asks for after a key or a click. It stops at the first move that is refused.
func (c *client) handleBoardReply(reply board.Reply) {
	for _, move := range reply.Moves {
		if err := c.play(move); err != nil {
			c.session.Check(err)
			return
		}
	}
	if reply.Cancel {
		c.cancelPremove()
	}
	if reply.Status != "" {
		c.session.ShowMessage(reply.Status)
	}
	if reply.Prompt != "" {
		c.suggest(reply.Prompt)
	}
}

// hint asks a bot for a move on another goroutine, and then puts that move in the prompt. The hint is dropped if the
// game has moved on by then, or if the player has opened something else.
func (c *client) hint() {
	const thinking = "The hard bot is thinking of a hint."
	s, asked, page := c.session, c.view.Table, c.session.Page()
	if c.hintPending {
		s.ShowMessage(thinking)
		return
	}
	if err := s.Visit.Requests.Allow(); err != nil {
		s.Check(err)
		return
	}
	if !asked.HasOtherPeople(c.view.Viewer) { // Otherwise a refusal is on its way.
		s.ShowMessage(thinking)
	}
	c.hintPending = true
	s.RunAsync(func() screen.Done {
		move, err := s.Visit.Tables.Hint(s.Ctx, asked.Code)
		return func() {
			c.hintPending = false
			if s.Top() != page || len(c.view.Table.Story) != len(asked.Story) {
				return
			}
			if err != nil {
				s.Check(err)
				return
			}
			c.suggest(string(move))
			s.ShowMessage("Hint: " + s.Pen.Bold(string(move)) + ". Press enter to play it.")
		}
	})
}
