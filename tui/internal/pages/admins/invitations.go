package admins

import (
	"context"
	"fmt"

	"arcade/internal/account"
	"arcade/internal/admin"
	"arcade/internal/code"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

type invitations struct {
	commands
	rows []account.Invitation
}

func (*invitations) title() string { return "Invitations" }
func (*invitations) empty() string { return "There are none. Press i to make one." }
func (l *invitations) count() int  { return len(l.rows) }

func (l *invitations) load(service admin.Service, _ bool) error {
	rows, err := service.Invitations(l.page.session.Ctx)
	if err == nil {
		l.rows = rows
	}
	return err
}

func (l *invitations) row(f *screen.Frame, i, width int) string {
	id, used, ends, by := "Id", "Used", "Ends in", "Made by"
	if i >= 0 {
		invitation := l.rows[i]
		id, used = string(invitation.ID), fmt.Sprintf("%d of %d", invitation.Used, invitation.Uses)
		ends, by = roughly(invitation.Expires.Sub(f.Now)), invitation.By
		if invitation.Account != "" {
			by += f.Faint(", to let " + invitation.Account + " back in")
		}
	}
	return ui.Clip(ui.Fit(id, 10)+ui.Fit(used, 12)+ui.Fit(ends, 10)+by, width)
}

func (l *invitations) actions(i int) []screen.Action {
	revoke := func(service admin.Service, ctx context.Context, id string) (string, error) {
		return service.Revoke(ctx, code.Code(id))
	}
	const question = "End it? Those whom it has made members stay."
	return []screen.Action{screen.On("x", "revoke", l.afterAsking("revoke", question, revoke, string(l.rows[i].ID)))}
}
