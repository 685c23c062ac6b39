package home

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/internal/account"
	"arcade/internal/notify"
	"arcade/internal/table"
	"arcade/tui/internal/pages/play"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/seek"
	"arcade/tui/internal/ui"
)

// tablesPanel lists the player's own tables, then other people's seeks, and then the public tables.
type tablesPanel struct {
	session *screen.Session
	seeker  *seek.Seeker
	list    focusList

	mine, public []table.Summary
	seeks        []notify.Seek
	rows         []tablesRow
	revision     int // grows with every change to rows
}

// tablesRow is a table or a seek. The other field is nil.
type tablesRow struct {
	table *table.Summary
	seek  *notify.Seek
}

func (r tablesRow) sameAs(other tablesRow) bool {
	return r.table != nil && other.table != nil && r.table.Code == other.table.Code ||
		r.seek != nil && other.seek != nil && r.seek.ID == other.seek.ID
}

func newTablesPanel(s *screen.Session, current *focus, seeker *seek.Seeker) *tablesPanel {
	p := &tablesPanel{session: s, seeker: seeker}
	p.list = newFocusList(focusTables, current, p.openSelected)
	return p
}

func (p *tablesPanel) me() account.ID { return p.session.Visit.Me.Player().ID }

// reload reads the player's own tables again.
func (p *tablesPanel) reload() {
	mine, err := p.session.Visit.Tables.Mine(p.session.Ctx)
	if p.session.Check(err) {
		p.mine = withFewChallenges(mine, p.me())
	}
	p.rebuildRows()
}

// maxChallengesListed is how many of one host's challenges are listed at a time, so that they can't bury the rest.
const maxChallengesListed = 5

func withFewChallenges(mine []table.Summary, me account.ID) (kept []table.Summary) {
	challenges := map[account.ID]int{}
	for _, s := range mine {
		if s.Invites(me) {
			challenges[s.Host.ID]++
		}
		if !s.Invites(me) || challenges[s.Host.ID] <= maxChallengesListed {
			kept = append(kept, s)
		}
	}
	return kept
}

// setPublic takes an overview's tables and seeks. Overviews share one slice for as long as the tables stay the same.
func (p *tablesPanel) setPublic(tables []table.Summary, seeks []notify.Seek) {
	same := len(tables) == len(p.public) && (len(tables) == 0 || &tables[0] == &p.public[0])
	same = same && slices.Equal(seeks, p.seeks)
	p.public, p.seeks = tables, seeks
	if !same {
		p.rebuildRows()
	}
}

// rebuildRows keeps the cursor on its table while the panel has the focus. Otherwise it moves the cursor to the
// table that needs the player most.
func (p *tablesPanel) rebuildRows() {
	selected, me := p.selected(), p.me()
	p.rows = p.rows[:0]
	for i := range p.mine {
		p.rows = append(p.rows, tablesRow{table: &p.mine[i]})
	}
	for i := range p.seeks {
		if p.seeks[i].Seat.Player != me {
			p.rows = append(p.rows, tablesRow{seek: &p.seeks[i]})
		}
	}
	for i := range p.public {
		if !p.public[i].HasMember(me) {
			p.rows = append(p.rows, tablesRow{table: &p.public[i]})
		}
	}
	p.revision++

	cursor := p.mostUrgent()
	if selected != (tablesRow{}) && p.list.hasFocus() {
		cursor = slices.IndexFunc(p.rows, selected.sameAs)
	}
	p.list.rows.Cursor = max(cursor, 0)
}

// selected is the row under the cursor. It is zero if there are no rows.
func (p *tablesPanel) selected() tablesRow {
	if p.list.rows.Cursor >= len(p.rows) {
		return tablesRow{}
	}
	return p.rows[p.list.rows.Cursor]
}

// offeredSeek is the seek that one key accepts: the one under the cursor, or else the oldest for a game, or else the
// oldest of all. It is nil if nobody else waits.
func (p *tablesPanel) offeredSeek(gameID string) (oldest *notify.Seek) {
	if selected := p.selected().seek; selected != nil && p.list.hasFocus() {
		return selected
	}
	for _, row := range p.rows {
		if row.seek == nil || p.session.Visit.Me.HasMuted(row.seek.Seat.Player) {
			continue
		}
		if row.seek.Game == gameID {
			return row.seek
		}
		oldest = cmp.Or(oldest, row.seek)
	}
	return oldest
}

// mostUrgent is the index in mine of the table that needs the player most, or -1 if none does. A live clock comes
// first, then a person who waits, and then a bot that waits.
func (p *tablesPanel) mostUrgent() int {
	for _, needsPlayer := range []func(table.Summary) bool{p.hasLiveClock, p.personWaits, p.waits} {
		if i := slices.IndexFunc(p.mine, needsPlayer); i >= 0 {
			return i
		}
	}
	return -1
}

// hasLiveClock reports whether the player is in a game against a person that they could soon lose on time.
func (p *tablesPanel) hasLiveClock(s table.Summary) bool {
	return s.Status == table.Playing && s.Clock.Live() && s.Seated(p.me()) && len(s.Members()) > 1
}

func (p *tablesPanel) personWaits(s table.Summary) bool { return p.waits(s) && len(s.Members()) > 1 }

func (p *tablesPanel) waits(s table.Summary) bool { return s.WaitsFor(p.me()) }

func (p *tablesPanel) hasPersonWaiting() bool { return slices.ContainsFunc(p.mine, p.personWaits) }

// waitingCount counts the tables that wait for the player.
func (p *tablesPanel) waitingCount() (count int) {
	for _, s := range p.mine {
		if p.waits(s) {
			count++
		}
	}
	return count
}

// openUrgent opens the first of the player's games that has a live clock, if there is one.
func (p *tablesPanel) openUrgent() {
	if i := slices.IndexFunc(p.mine, p.hasLiveClock); i >= 0 {
		p.session.Check(watchTable(p.session, p.mine[i].Code))
	}
}

// openNext opens the table that needs the player most. A challenge is only shown, and is theirs to accept.
func (p *tablesPanel) openNext() {
	if i := p.mostUrgent(); i >= 0 {
		p.session.Check(watchTable(p.session, p.mine[i].Code))
	}
}

func (p *tablesPanel) openSelected() {
	if theirs := p.selected().seek; theirs != nil {
		p.seeker.Accept(*theirs)
		return
	}
	s, me := p.selected().table, p.me()
	if s.Invites(me) || s.Joinable() && !s.HasMember(me) {
		p.session.Check(joinTable(p.session, s.Code, ""))
	} else {
		p.session.Check(watchTable(p.session, s.Code))
	}
}

func (p *tablesPanel) actions() []screen.Action {
	enter := func(does string) screen.Action { return screen.On("enter", does, p.openSelected) }
	switch s, me := p.selected().table, p.me(); {
	case p.selected().seek != nil:
		return []screen.Action{enter("accept")}
	case s == nil:
		return nil
	case s.Invites(me):
		return []screen.Action{enter("accept"), screen.On("x", "decline", func() { p.act(s, table.Decline) })}
	case s.Host.ID == me:
		confirmClose := func() { play.ConfirmClose(p.session, func() { p.act(s, table.Close) }) }
		return []screen.Action{enter("open"), screen.On("x", "close", confirmClose)}
	case s.HasMember(me):
		return []screen.Action{enter("open")}
	case s.Joinable():
		watch := func() { p.session.Check(watchTable(p.session, s.Code)) }
		return []screen.Action{enter("join"), screen.On("v", "watch", watch)}
	default:
		return []screen.Action{enter("watch")}
	}
}

// act performs an action at a table without going there.
func (p *tablesPanel) act(summary *table.Summary, action table.Action) {
	s := p.session
	s.Try(func() error {
		_, err := s.Visit.Tables.Act(s.Ctx, summary.Code, action)
		return err
	})
}

func (p *tablesPanel) draw(f *screen.Frame, focused bool) {
	p.list.draw(f, focused, contentVersion{revision: p.revision}, func(width int) ui.Panel {
		panel := ui.Panel{Title: "Tables", Foot: p.list.rows.Position()}
		if len(p.rows) == 0 {
			panel.Lines = ui.Wrap(f.Faint("No tables yet. Press b to play a bot, or n to set up a table."), width)
			return panel
		}
		panel.Lines = p.list.rows.Lines(f.Pen, width, focused, func(i, width int) string {
			if theirs := p.rows[i].seek; theirs != nil {
				return p.seekRow(f.Pen, theirs, width)
			}
			return p.row(f.Pen, p.rows[i].table, width)
		})
		if selected := p.selected().table; focused && selected != nil {
			panel.Foot = ui.JoinWithDots(append([]string{panel.Foot}, selected.Details()...)...)
		}
		return panel
	})
}

func (p *tablesPanel) row(pen ui.Pen, s *table.Summary, width int) string {
	var label string
	switch me := p.me(); {
	case s.Invites(me):
		label = pen.Good("Challenge")
	case s.WaitsFor(me):
		label = pen.Good("Your turn")
	case s.HasMember(me) && s.Status == table.Waiting:
		label = pen.Bold("Waiting")
	case s.HasMember(me):
		label = pen.Bold("Playing")
	case s.Joinable():
		label = pen.Accent("Join")
	default:
		label = pen.Faint("Watch")
	}
	title := p.session.TitleOf(s.Game)
	if !s.Clock.None() {
		title += " " + pen.Faint(s.Clock.String())
	}
	start := ui.Fit(label, labelWidth) + ui.Fit(title, titleWidth(width)) + " "
	return start + p.otherPlayers(pen, s, width-ui.Width(start))
}

// seekRow shortens the game's title rather than lose the clock.
func (p *tablesPanel) seekRow(pen ui.Pen, theirs *notify.Seek, width int) string {
	control, who := " "+theirs.Clock.String(), theirs.Seat.Name
	title := ui.Clip(p.session.TitleOf(theirs.Game), titleWidth(width)-len(control)) + pen.Faint(control)
	if theirs.Seat.Rating > 0 {
		who += pen.Faint(fmt.Sprint(" ", theirs.Seat.Rating))
	}
	return ui.Fit(pen.Good("Seeks"), labelWidth) + ui.Fit(title, titleWidth(width)) + " " + who
}

// labelWidth is the width of a row's first column.
const labelWidth = 10

func titleWidth(rowWidth int) int {
	const maxWidth = 20
	return min(maxWidth, (rowWidth-labelWidth+3)/2)
}

// otherPlayers says who else is at a table, and for one that waits, how full it is.
func (p *tablesPanel) otherPlayers(pen ui.Pen, s *table.Summary, width int) string {
	me := p.me()
	isMine := s.HasMember(me)
	var names []string
	taken := 0
	for _, seat := range s.Seats {
		if seat.Kind != table.Open {
			taken++
		}
		if seat.Kind == table.Bot && !isMine {
			names = append(names, "bot")
		} else if seat.Name != "" && seat.Player != me {
			names = append(names, seat.Label())
		}
	}
	switch {
	case s.Status == table.Waiting && !s.Invites(me):
		return pen.Faint(fmt.Sprintf("%d/%d ", taken, len(s.Seats))) + strings.Join(names, ", ")
	case len(names) == 0 && len(s.Seats) > 1:
		return pen.Faint("hot seat")
	case isMine && len(names) > 0:
		return pen.Faint("vs ") + strings.Join(names, ", ")
	case len(names) == 2:
		// A long first name must leave room for the second.
		room := width - ui.Width(" – ")
		names[0] = ui.Clip(names[0], max(room/2, room-ui.Width(names[1])))
	}
	return strings.Join(names, pen.Faint(" – "))
}
