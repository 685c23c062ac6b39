package play

import (
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
)

// maxAudienceTicks is the most times a second that the clocks of a large audience are redrawn, counted over all of
// its screens.
const maxAudienceTicks = 200

// usualActionCount is room for the page's keys, so that the list that is made for each frame seldom has to grow.
const usualActionCount = 10

// playingPage shows a game in progress, and then its result, to a player or a watcher.
type playingPage struct {
	session  *screen.Session
	view     *pane.View
	panes    *pane.Set
	client   *client
	controls *controls
	status   *statusLine
	prompt   *pane.MovePrompt

	// chosenSeat is the seat that the player has switched to, where several of theirs may act at once.
	chosenSeat game.Seat
}

func newPlayingPage(c *controls, status *statusLine, prompt *pane.MovePrompt) *playingPage {
	return &playingPage{
		session:    c.session,
		view:       c.view,
		panes:      c.panes,
		client:     c.client,
		controls:   c,
		status:     status,
		prompt:     prompt,
		chosenSeat: game.Watcher,
	}
}

func (p *playingPage) Layout(now time.Time) {
	p.panes.LayoutGame(now)
	p.prompt.Layout()
}

func (p *playingPage) Draw(f *screen.Frame) {
	p.panes.DrawTitle(f, p.controls.titleNote(f))
	p.panes.Draw(f)
	f.Status = p.status.text(f)
	p.prompt.Draw(f)
	if p.view.InLargeAudience() {
		// The wait counts from this screen's own frame, so that the watchers' clocks do not all tick at once.
		watchers := max(p.view.Table.Watchers, maxAudienceTicks)
		f.DelayRedraw(f.Now.Add(time.Second * time.Duration(watchers) / maxAudienceTicks))
	}
}

func (p *playingPage) Key(k tea.KeyPressMsg) bool {
	if k.Text == "!" && p.view.Typed == "" && p.view.Table.PlaysPerson(p.view.Viewer) && !p.view.Info.Random {
		p.client.hint() // It is not among the page's actions here, since it only says why there is no hint.
		return true
	}
	return p.prompt.Key(k, p.mayBeginMove)
}

// mayBeginMove reports whether a key is a character that the page has no other use for. Once the game is under way
// that includes q, since a player who types a queen's move must not leave the table.
func (p *playingPage) mayBeginMove(k tea.KeyPressMsg) bool {
	name := strings.ToLower(k.Text) // The page's keys work with caps lock on.
	if name == "" || !p.view.Playing() {
		return false
	}
	if name == "q" && len(p.view.Table.Captions) >= len(p.view.Table.Seats) {
		return true
	}
	return !screen.Binds(p.Actions(), name)
}

func (p *playingPage) Actions() []screen.Action {
	actions := make([]screen.Action, 0, usualActionCount)
	switch {
	case p.view.Table.Status == table.Finished:
		actions = append(actions, p.resultActions()...)
		actions = append(actions, p.panes.Board.Actions()...)
	case p.view.Typing:
		actions = append(actions, p.statusActions()...)
		actions = append(actions, p.promptActions()...)
		actions = append(actions, p.premoveActions()...)
		actions = append(actions, p.moveActions()...)
	default:
		actions = append(actions, p.statusActions()...)
		actions = append(actions, screen.AppendUnbound(p.panes.Board.Actions(), p.premoveActions()...)...)
		actions = append(actions, p.moveActions()...)
	}
	return p.controls.withCommon(append(actions, p.lookBackActions()...), p.openMenu)
}

func (p *playingPage) promptActions() []screen.Action {
	if p.view.Playing() && !p.view.Table.IsTurnOf(p.view.Viewer) {
		return p.prompt.Actions("premove")
	}
	return p.prompt.Actions("play")
}

// premoveActions are the keys that cancel a premove. With the prompt closed, esc is one of them, and so only q leaves.
func (p *playingPage) premoveActions() []screen.Action {
	if _, ok := p.view.Premove(); !ok || p.view.Typed != "" {
		return nil
	}
	if p.view.Typing {
		return []screen.Action{screen.On("backspace", "cancel", p.client.cancelPremove)}
	}
	return []screen.Action{
		screen.On("esc", "cancel premove", p.client.cancelPremove, "esc", "backspace").Pinned(),
		screen.On("q", "quit", p.controls.exitAction().Do).Hidden(),
	}
}

func (p *playingPage) lookBackActions() []screen.Action {
	snap, back := p.view.Table, func() { p.view.Shift(-1) }
	switch {
	case snap.Status == table.Finished, len(snap.Captions) == 0, p.view.Info.Simultaneous, p.view.Typed != "":
		return nil
	case p.view.Typing:
		return []screen.Action{screen.On("<", "look back", back, "<", "left")}
	}
	return []screen.Action{screen.On("v", "look back", back, "v", "<", ",")}
}

// statusActions are the keys that respond to the state of the table. The status line mentions most of them.
func (p *playingPage) statusActions() []screen.Action {
	snap, bind := p.view.Table, p.controls.letterAction
	var actions []screen.Action
	if snap.AwaitsAnswerFrom(p.view.Viewer) {
		actions = append(actions,
			bind("y", "accept", p.client.acceptHandler()),
			bind("n", "decline", p.client.handler(table.Decline)),
		)
	} else if p.mayClaimGame() {
		actions = append(actions, bind("y", "claim the game", p.client.handler(table.Claim)))
	}
	if _, ok := snap.ClaimableDraw(); ok && p.view.Playing() {
		actions = append(actions, screen.On("=", "claim a draw", p.client.handler(table.Draw)))
	}
	if snap.Paused && p.view.Playing() {
		actions = append(actions, bind("g", "go on", p.client.handler(table.Resume)))
	}
	if len(p.view.SeatsToAct()) > 1 {
		actions = append(actions, bind("o", "other seat", p.switchSeat))
	}
	return actions
}

func (p *playingPage) moveActions() []screen.Action {
	snap, me, playing := p.view.Table, p.view.Viewer, p.view.Playing()
	if !playing && !snap.IsHost(me) {
		return nil
	}
	var actions []screen.Action
	if !p.view.Typing {
		actions = append(actions, p.prompt.OpenAction())
	}
	practising := playing && !snap.HasOtherPeople(me) && !p.view.Info.Random
	if practising && p.view.Typed == "" {
		actions = append(actions, screen.On("!", "hint", p.client.hint))
	}
	// In the prompt, ctrl+u clears the text.
	if practising && !p.view.Typing {
		actions = append(actions, p.controls.letterAction("u", "take back", p.client.undo))
	}
	return actions
}

// resultActions are the keys of a game that has finished.
func (p *playingPage) resultActions() []screen.Action {
	snap := p.view.Table
	if snap.Status != table.Finished {
		return nil
	}
	seated, asked := p.view.Seated(), snap.AwaitsAnswerFrom(p.view.Viewer)
	var actions []screen.Action
	switch {
	case p.controls.isDaily():
		actions = append(actions, screen.On("enter", "your time and place", p.controls.exitAction().Do))
	case seated && !snap.Terms.InTournament():
		actions = append(actions, screen.On("r", "rematch", p.client.rematch, "r", "y").Pinned())
	}
	if asked {
		actions = append(actions, screen.On("n", "decline", p.client.handler(table.Decline)))
	}
	actions = append(actions, p.controls.reviewActions()...)
	if snap.TakeBacks().AllowedFor(p.view.Viewer) {
		actions = append(actions, screen.On("u", "take back", p.client.undo))
	}
	if len(snap.Captions) > 0 {
		actions = append(actions, screen.On("v", "replay", func() { p.view.Seek(0) }))
	}
	if snap.Terms.Quick && seated && !asked {
		seek := func() { p.session.Seek(snap.Game, snap.Terms.Clock.String()) }
		actions = append(actions, screen.On("n", "new opponent", seek))
	}
	return actions
}

func (p *playingPage) openMenu() { p.controls.openMenu(p.gameItems(), p.resultActions()) }

// gameItems are the menu's items for a player who is still in the game.
func (p *playingPage) gameItems() dialog.Items {
	if !p.view.Playing() {
		return nil
	}
	snap, me, handler := p.view.Table, p.view.Viewer, p.client.handler
	asked, alone := snap.AwaitsAnswerFrom(me), !snap.HasOtherPeople(me)
	_, drawClaimable := snap.ClaimableDraw()
	undoLabel, pauseLabel := "Ask to take back a move", "Ask to pause"
	if alone {
		undoLabel, pauseLabel = "Take back a move", "Pause"
	}
	// Making the offer that an opponent has just made would accept it, so that offer is not listed.
	mayOffer := func(kind table.OfferKind) bool { return !asked || snap.Offer.Kind != kind }
	mayPause := snap.Timing().Timed() && !snap.Paused && !snap.Terms.InTournament() && !p.controls.isDaily()

	var items dialog.Items
	if asked {
		items.Add(true, "n", "Decline the offer", handler(table.Decline))
		items.Add(true, "y", "Accept the offer", p.client.acceptHandler())
	} else {
		items.Add(p.mayClaimGame(), "y", "Claim the game", handler(table.Claim))
		items.Add(snap.Offer != nil, "n", "Withdraw the offer", handler(table.Decline))
	}
	items.Add(len(p.view.SeatsToAct()) > 1, "o", "Play the other seat", p.switchSeat)
	items.Add(alone && !p.view.Info.Luck && !p.controls.isDaily(), "!", "Hint", p.client.hint)
	items.Add(snap.TakeBacks().AllowedFor(me) && mayOffer(table.OfferUndo), "u", undoLabel, handler(table.Undo))
	items.Add(drawClaimable, "d", "Claim a draw", handler(table.Draw))
	if !drawClaimable {
		items.Add(len(snap.Seats) > 1 && mayOffer(table.OfferDraw), "d", "Offer a draw", handler(table.Draw))
	}
	items.Add(mayPause && mayOffer(table.OfferPause), "p", pauseLabel, handler(table.Pause))
	items.Add(snap.Paused, "g", "Go on", handler(table.Resume))
	items.Add(true, "r", "Resign", func() {
		dialog.Confirm(p.session, "Resign", "Give up this game?", "resign", handler(table.Resign))
	})
	return items
}

// mayClaimGame reports whether an opponent has been disconnected for long enough that the player can claim the win.
func (p *playingPage) mayClaimGame() bool {
	absence, ok := earliestAbsence(p.view)
	return ok && p.view.Playing() && !absence.Claimable.After(time.Now())
}

// seat is the seat from which the player sees the table.
func (p *playingPage) seat() game.Seat {
	if p.chosenSeat != game.Watcher && slices.Contains(p.view.Table.ToAct(), p.chosenSeat) {
		return p.chosenSeat
	}
	return p.view.Table.SeatOf(p.view.Viewer)
}

func (p *playingPage) switchSeat() {
	// The table may have changed while the menu was open.
	if seats := p.view.SeatsToAct(); len(seats) > 1 {
		p.chosenSeat = seats[(slices.Index(seats, p.view.Seat)+1)%len(seats)]
		p.view.Seat = p.chosenSeat
	}
}
