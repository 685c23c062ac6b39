package admins

import (
	"context"
	"strings"

	"arcade/internal/account"
	"arcade/internal/address"
	"arcade/internal/admin"
	"arcade/internal/chat"
	"arcade/internal/code"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// command is one of an admin's acts, which takes a name or a text and says what it has done.
type command func(service admin.Service, ctx context.Context, argument string) (done string, err error)

// commands has the dialogs that lead to an admin's acts.
type commands struct{ page *page }

// run carries out a command, reads the list again, and says what was done.
func (c commands) run(do command, argument string) error {
	s := c.page.session
	var done string
	err := c.page.request(func(service admin.Service) (err error) {
		done, err = do(service, s.Ctx, argument)
		return err
	})
	if err == nil {
		s.ShowMessage(done)
		s.Check(c.page.load(false))
	}
	return err
}

func (c commands) atOnce(do command, argument string) func() {
	return func() { c.page.session.Check(c.run(do, argument)) }
}

// afterAsking asks first.
func (c commands) afterAsking(verb, question string, do command, argument string) func() {
	return func() {
		dialog.Confirm(c.page.session, ui.Capitalise(verb)+" "+argument, question, verb, c.atOnce(do, argument))
	}
}

// withText asks for the command's argument.
func (c commands) withText(title, help string, do command) func() {
	return func() {
		dialog.Ask(c.page.session, dialog.Prompt{
			Title:  title,
			Help:   help,
			Does:   strings.ToLower(strings.Fields(title)[0]),
			Limit:  chat.MaxLength,
			Submit: func(text string) error { return c.run(do, text) },
		})
	}
}

// general lists the commands that concern no row.
func (c commands) general() []screen.Action {
	closeTable := func(service admin.Service, ctx context.Context, typed string) (string, error) {
		return service.Close(ctx, code.Normalize(typed))
	}
	return []screen.Action{
		screen.On("i", "invite", c.invite),
		screen.On("t", "tell everyone", c.withText("Tell everyone", "This shows on every screen.", admin.Service.Say)),
		screen.On("c", "close a table",
			c.withText("Close a table", "Type the code of a table or a tournament. It ends with no result.", closeTable)),
	}
}

func (c commands) invite() {
	s := c.page.session
	offer := func(key, label string, uses int, lasts string) dialog.Item {
		return dialog.Item{Key: key, Label: label, Do: func() {
			c.share("An invitation", func(service admin.Service) (admin.Invited, error) {
				return service.Invite(s.Ctx, &uses, lasts)
			})
		}}
	}
	dialog.Menu(s, "Invite", "Whoever has the line can come in, until it is used up or ends.", []dialog.Item{
		offer("1", "One person, within a day", 1, "1d"),
		offer("2", "Up to 10, within a day", 10, "1d"),
		offer("3", "Up to 50, within a week", 50, "7d"),
	})
}

// share makes an invitation, and shows its line this once.
func (c commands) share(title string, issue func(admin.Service) (admin.Invited, error)) {
	s := c.page.session
	s.Check(c.page.request(func(service admin.Service) error {
		invited, err := issue(service)
		if err != nil {
			return err
		}
		note := strings.ReplaceAll(invited.Note, "\n", " ")
		dialog.Share(s, title, note, address.Directions{Command: invited.Line, Link: invited.Link})
		return c.page.tab().load(service, false)
	}))
}

// sanction is a ban or a mute that lacks only its terms.
type sanction func(service admin.Service, ctx context.Context, terms account.Sanction) (string, error)

// askTerms asks for a sanction's length and its reason in one line, which must not be empty, so that no slip of a key
// imposes one.
func (c commands) askTerms(title string, impose sanction) func() {
	const help = "For how long, and why? They are told both. Such as: 1h spamming, or 7d, or forever abuse"
	return c.withText(title, help, func(service admin.Service, ctx context.Context, typed string) (string, error) {
		lasts, reason, _ := strings.Cut(typed, " ")
		if strings.EqualFold(lasts, "forever") {
			lasts = ""
		}
		terms, err := admin.ReadTerms(lasts, reason)
		if err != nil {
			return "", err
		}
		return impose(service, ctx, terms)
	})
}
