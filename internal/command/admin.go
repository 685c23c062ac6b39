package command

import (
	"context"
	"strconv"

	"arcade/internal/admin"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/lobby"
)

func adminCommands() []Command {
	var (
		name    = []Field{nameField}
		newName = Field{Name: "to", Help: "Their new name.", word: "NEW", text: func(r *Request) *string { return &r.text }}
		id      = Field{Name: "invitation", Help: "An invitation's id.", word: "ID", text: func(r *Request) *string { return &r.code }}
		uses    = Field{Name: "uses", Help: "How many keys it may enrol (50).", Optional: true, number: func(r *Request) **int { return &r.uses }}
		expires = Field{Name: "expires", Help: "How long it lasts, such as 30m, 12h or 7d (7d).", Optional: true, text: func(r *Request) *string { return &r.text }}
		page    = pageField
	)
	page.Help = "Which " + strconv.Itoa(admin.MembersPage) + " members, counted from 1."
	return []Command{
		{
			Name: "admin_invite", Summary: "Make an ssh line that lets people in.", Topic: Hosting, Answer: "invitation",
			Fields: []Field{uses, expires}, run: atDesk(invite), print: printInvited,
		},
		{Name: "admin_invitations", Summary: "List the invitations.", Topic: Hosting, Answer: "invitations", run: atDesk(invitations), print: printInvitations},
		adminAct("revoke", "End an invitation.", []Field{id}, func(ctx context.Context, d admin.Desk, r Request) (string, error) {
			return d.Revoke(ctx, code.Read(r.code))
		}),
		{Name: "admin_members", Summary: "List the members.", Topic: Hosting, Answer: "members", Fields: []Field{page}, run: atDesk(members), print: printMembers},
		adminAct("remove", "End an invited player's membership.", name, onName(admin.Desk.Remove)),
		adminAct("rename", "Change a player's name.", []Field{nameField, newName}, func(ctx context.Context, d admin.Desk, r Request) (string, error) {
			return d.Rename(ctx, r.name, r.text)
		}),
		{
			Name: "admin_recover", Summary: "Let a player back in with a new key.", Topic: Hosting, Answer: "invitation",
			Fields: name, run: atDesk(recoverAccount), print: printInvited,
		},
		adminAct("kick", "End a player's connections.", name, onName(admin.Desk.Kick)),
		adminAct("ban", "Keep them out. address=true bars newcomers from there.", []Field{nameField, optionsField}, ban),
		adminAct("unban", "Let them back in.", name, onName(admin.Desk.Unban)),
		adminAct("mute", "Stop a player's chat.", name, onName(admin.Desk.Mute)),
		adminAct("unmute", "Let them talk again.", name, onName(admin.Desk.Unmute)),
		adminAct("close", "End any table, with no result.", []Field{tableField}, func(ctx context.Context, d admin.Desk, r Request) (string, error) {
			return d.Close(ctx, r.Table())
		}),
		adminAct("say", "Announce something on every screen.", []Field{textField}, func(_ context.Context, d admin.Desk, r Request) (string, error) {
			return d.Say(r.text)
		}),
	}
}

// deed is an admin's act that answers with a sentence.
type deed func(context.Context, admin.Desk, Request) (string, error)

func adminAct(action, summary string, fields []Field, do deed) Command {
	return Command{
		Name: "admin_" + action, Summary: summary, Topic: Hosting, Answer: "done", Fields: fields, print: printDone,
		run: atDesk(func(ctx context.Context, d admin.Desk, r Request) (Reply, error) {
			done, err := do(ctx, d, r)
			return Reply{Done: done}, err
		}),
	}
}

func onName(do func(admin.Desk, context.Context, string) (string, error)) deed {
	return func(ctx context.Context, d admin.Desk, r Request) (string, error) { return do(d, ctx, r.name) }
}

func atDesk(run func(context.Context, admin.Desk, Request) (Reply, error)) runner {
	return func(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
		desk, err := v.Admin()
		if err != nil {
			return Reply{}, err
		}
		reply, err := run(ctx, desk, r)
		return reply, desk.Fault(err)
	}
}

func invite(ctx context.Context, d admin.Desk, r Request) (Reply, error) {
	invited, err := d.Invite(ctx, r.uses, r.text)
	return Reply{Invitation: &invited}, err
}

func recoverAccount(ctx context.Context, d admin.Desk, r Request) (Reply, error) {
	invited, err := d.Recover(ctx, r.name)
	return Reply{Invitation: &invited}, err
}

func invitations(ctx context.Context, d admin.Desk, _ Request) (Reply, error) {
	list, err := d.Store.Invitations(ctx)
	return Reply{Invitations: list}, err
}

func members(ctx context.Context, d admin.Desk, r Request) (Reply, error) {
	page, err := r.pageIndex()
	if err != nil {
		return Reply{}, err
	}
	list, err := d.Members(ctx, page)
	return Reply{Members: list}, err
}

func ban(ctx context.Context, d admin.Desk, r Request) (string, error) {
	options, err := game.Resolve([]game.Option{{Name: "address", Type: game.Flag}}, r.options)
	if err != nil {
		return "", err
	}
	return d.Ban(ctx, r.name, options.Flag("address"))
}
