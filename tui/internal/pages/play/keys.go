package play

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/table"
	"arcade/tui/internal/pages/help"
	"arcade/tui/internal/screen"
)

// playersPerPage is how far a page key scrolls the list of players.
const playersPerPage = 8

// Key goes to the board first.
func (t *Table) Key(k tea.KeyPressMsg) bool {
	switch {
	case k.Text != "" && time.Now().Before(t.lettersUntil):
		return true
	case t.replay != nil && t.replayKey(k), t.snap.Started && t.answer(t.drawing.board.Key(k)):
		return true
	case k.String() == "pgup":
		t.players.scrolled -= playersPerPage
	case k.String() == "pgdown":
		t.players.scrolled += playersPerPage
	}
	return false
}

// Actions lists the keys that work now.
func (t *Table) Actions() []screen.Action {
	var actions []screen.Action
	switch {
	case t.replay != nil:
		actions = slices.Concat(t.replayActions(), t.boardActions())
	case t.snap.Status == table.Waiting:
		actions = t.waitingActions()
	case t.snap.Status == table.Finished:
		actions = slices.Concat(t.finishedActions(), t.boardActions())
	default:
		actions = slices.Concat(t.answers(), t.boardActions(), t.playingActions())
	}
	for _, common := range t.commonActions() {
		if !slices.ContainsFunc(actions, func(a screen.Action) bool { return a.Help().Key == common.Help().Key }) { // esc may be the board's just now
			actions = append(actions, common)
		}
	}
	return actions
}

// Advice is for one who types a move, or a key of the menu, straight at the board.
func (t *Table) Advice() string {
	if !t.playing() || t.replay != nil {
		return ""
	}
	return "To type a move, press / first. To resign or offer a draw, press " + t.menuKey() + "."
}

func (t *Table) menuKey() string {
	if t.takesLetters() {
		return "tab"
	}
	return "m"
}

// answers are the keys that the status line tells of.
func (t *Table) answers() []screen.Action {
	var actions []screen.Action
	s := t.snap
	if s.Asks(t.me()) {
		actions = append(actions, t.on("y", "accept", t.accept()), t.on("n", "decline", t.deed(table.Decline)))
	} else if t.mayClaim() {
		actions = append(actions, t.on("y", "claim the game", t.deed(table.Claim)))
	}
	if _, ok := s.ClaimableDraw(); ok && t.playing() {
		actions = append(actions, screen.On("=", "claim a draw", t.deed(table.Draw)))
	}
	if s.Paused && t.playing() {
		actions = append(actions, t.on("g", "go on", t.deed(table.Resume)))
	}
	if len(t.seatsAtOnce()) > 1 {
		actions = append(actions, t.on("o", "other seat", t.switchSeat))
	}
	return actions
}

func (t *Table) playingActions() []screen.Action {
	if !t.playing() && !t.snap.IsHost(t.me()) {
		return nil
	}
	actions := []screen.Action{screen.On("/", "type a move", func() { t.typeMove("") })}
	if t.playing() && !t.snap.HasOtherPeople(t.me()) && !t.info.Random {
		actions = append(actions, screen.On("!", "hint", t.hint), t.on("u", "take back", t.deed(table.Undo)))
	}
	return actions
}

func (t *Table) finishedActions() []screen.Action {
	var actions []screen.Action
	s := t.snap
	if t.seated() && s.Started && !s.Terms.InTournament() {
		actions = append(actions, screen.On("r", "rematch", t.rematch, "r", "y").Pinned())
	}
	if s.Asks(t.me()) {
		actions = append(actions, screen.On("n", "decline", t.deed(table.Decline)))
	}
	if s.Started && len(s.Captions) > 0 {
		actions = append(actions, screen.On("v", "replay", t.startReplay))
	}
	if s.Terms.Quick && t.seated() && !s.Asks(t.me()) {
		actions = append(actions, screen.On("n", "new opponent", func() { t.session.Seek(s.Game) }))
	}
	return actions
}

func (t *Table) commonActions() []screen.Action {
	menu, rules := screen.On(t.menuKey(), "menu", t.openMenu, t.menuKey(), "tab"), screen.On("?", "help", t.help).PinnedIfWide()
	switch {
	case t.replay != nil:
		return []screen.Action{rules, screen.Escape("back", t.endReplay)}
	case t.session.Local():
		return []screen.Action{menu.Pinned(), rules, screen.Escape("lobby", t.session.Home)}
	}
	return []screen.Action{t.on("t", "talk", t.talk), menu.Pinned(), rules, t.wayOut()}
}

func (t *Table) help() { help.Open(t.session, t.info) }
