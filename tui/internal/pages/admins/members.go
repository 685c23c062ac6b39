package admins

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/admin"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// wideRow is the width from which a row has all of its columns.
const wideRow = 60

type members struct {
	commands
	rows []admin.Member
}

func (*members) title() string { return "Members" }
func (*members) empty() string { return "Nobody has been here yet. Press i to invite someone." }
func (m *members) count() int  { return len(m.rows) }

func (m *members) load(service admin.Service, more bool) (err error) {
	m.rows, err = readPages(m.rows, admin.MembersPage, more, func(page int) ([]admin.Member, error) {
		return service.Members(m.page.session.Ctx, page)
	})
	return err
}

// readPages reads again the pages that a list has or, if more is set, only adds the next one.
func readPages[Row any](rows []Row, pageSize int, more bool, read func(page int) ([]Row, error)) ([]Row, error) {
	pages := (len(rows) + pageSize - 1) / pageSize
	if more && len(rows)%pageSize != 0 {
		return rows, nil
	} else if more {
		next, err := read(pages)
		return append(rows, next...), err
	}
	var fresh []Row
	for page := range max(pages, 1) {
		next, err := read(page)
		if err != nil {
			return rows, err
		}
		fresh = append(fresh, next...)
	}
	return fresh, nil
}

func (m *members) row(f *screen.Frame, i, width int) string {
	name, via, seen, state := "Name", "Gets in as", "Last seen", ""
	if i >= 0 {
		member := m.rows[i]
		name, via = account.Label(member.Name, member.Program), f.Faint(cmp.Or(strings.Join(member.Via, ", "), "anyone"))
		seen = lastSeen(f.Pen, member, f.Now)
		if member.Banned || member.Muted {
			state = f.Bad(sanctionsOf(member, f.Now))
		}
	}
	if width < wideRow {
		return ui.Spread(name, ui.Clip(cmp.Or(state, seen), width/2), width)
	}
	return ui.Clip(ui.Fit(name, 22)+ui.Fit(via, width/4)+ui.Fit(seen, 12)+state, width)
}

func lastSeen(pen ui.Pen, m admin.Member, now time.Time) string {
	switch {
	case m.Online:
		return pen.Good("here now")
	case m.LastSeen.IsZero():
		return pen.Faint("not known")
	}
	return roughly(now.Sub(m.LastSeen)) + " ago"
}

// sanctionsOf names a member's ban and mute, with the time that is left of each and its reason.
func sanctionsOf(m admin.Member, now time.Time) string {
	describe := func(word string, s *account.Sanction) string {
		if s == nil {
			return ""
		}
		if !s.Until.IsZero() {
			word += " " + roughly(s.Until.Sub(now))
		}
		if s.Reason != "" {
			word += ": " + ui.SimplifyEmoji(s.Reason)
		}
		return word
	}
	return ui.JoinWithDots(describe("banned", m.Ban), describe("muted", m.Mute))
}

// roughly gives a length of time in its largest unit.
func roughly(d time.Duration) string {
	const day = 24 * time.Hour
	switch d = d.Round(time.Minute); {
	case d >= 2*day:
		return fmt.Sprintf("%d days", d.Round(day)/day)
	case d >= time.Hour:
		return fmt.Sprintf("%d h", d.Round(time.Hour)/time.Hour)
	}
	return fmt.Sprintf("%d min", max(d/time.Minute, 1))
}

func (m *members) actions(i int) []screen.Action {
	member := m.rows[i]
	name := member.Name
	rename := func(service admin.Service, ctx context.Context, to string) (string, error) {
		return service.Rename(ctx, name, to)
	}
	recoverAccount := func() {
		m.share("A way back for "+name, func(service admin.Service) (admin.Invited, error) {
			return service.Recover(m.page.session.Ctx, name)
		})
	}
	const (
		kick    = "End their connections? They can come back."
		removal = "End their membership, and close their unfinished games?"
		reset   = "Start all their ratings afresh? This can't be undone."
		erasure = "Delete their keys, and their name everywhere? Their games stay, under \"former player\". " +
			"This can't be undone."
	)
	return []screen.Action{
		m.muteAction(member),
		m.banAction(member),
		screen.On("o", "kick out", m.afterAsking("kick", kick, admin.Service.Kick, name)),
		screen.On("e", "rename", m.withText("Rename "+name, "Type their new name.", rename)),
		screen.On("r", "recover", recoverAccount),
		screen.On("x", "remove", m.afterAsking("remove", removal, admin.Service.Remove, name)),
		screen.On("0", "reset ratings", m.afterAsking("reset", reset, admin.Service.Reset, name)),
		screen.On("d", "erase", m.afterAsking("erase", erasure, admin.Service.Erase, name)),
	}
}

func (m *members) muteAction(member admin.Member) screen.Action {
	if member.Muted {
		return screen.On("z", "unmute", m.atOnce(admin.Service.Unmute, member.Name))
	}
	mute := func(service admin.Service, ctx context.Context, terms account.Sanction) (string, error) {
		return service.Mute(ctx, member.Name, terms)
	}
	return screen.On("z", "mute", m.askTerms("Mute "+member.Name, mute))
}

func (m *members) banAction(member admin.Member) screen.Action {
	if member.Banned {
		return screen.On("b", "unban", m.atOnce(admin.Service.Unban, member.Name))
	}
	ban := func(banAddress bool) func() {
		impose := func(service admin.Service, ctx context.Context, terms account.Sanction) (string, error) {
			return service.Ban(ctx, member.Name, terms, banAddress)
		}
		return m.askTerms("Ban "+member.Name, impose)
	}
	return screen.On("b", "ban", func() {
		dialog.Menu(m.page.session, "Ban "+member.Name, "This also closes their unfinished games.", []dialog.Item{
			{Key: "b", Label: "Ban them", Do: ban(false)},
			{Key: "a", Label: "Also ban their address for a day", Do: ban(true)},
		})
	})
}
