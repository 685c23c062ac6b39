package command

import (
	"context"
	"fmt"
	"io"

	"arcade/internal/account"
	"arcade/internal/admin"
	"arcade/internal/code"
	"arcade/internal/command/text"
	"arcade/internal/game"
	"arcade/lobby"
)

func adminCommands() []Command {
	return []Command{
		defineAdmin("invite", "Make an ssh line that lets people in.", invite),
		defineAdmin("invitations", "List the invitations.", listInvitations),
		defineAdmin("revoke", "End an invitation.", revokeInvitation),
		defineAdmin("members", "List the members.", listMembers),
		defineAdmin("remove", "End an invited player's membership.", playerAction(admin.Service.Remove)),
		defineAdmin("rename", "Change a player's name.", renamePlayer),
		defineAdmin("recover", "Let a player back in with a new key.", recoverAccount),
		defineAdmin("kick", "End a player's connections.", playerAction(admin.Service.Kick)),
		defineAdmin("ban", "Keep them out: for=7d, reason=TEXT, address=true.", ban),
		defineAdmin("unban", "Let them back in.", playerAction(admin.Service.Unban)),
		defineAdmin("mute", "Stop a player's chat: for=1h, reason=TEXT.", adminMute),
		defineAdmin("unmute", "Let them talk again.", playerAction(admin.Service.Unmute)),
		defineAdmin("close", "End any table, with no result.", closeTable),
		defineAdmin("say", "Announce something on every screen.", announce),
		defineAdmin("reset", "Reset a player's ratings.", playerAction(admin.Service.Reset)),
		defineAdmin("erase", "Delete an account, and its name everywhere.", playerAction(admin.Service.Erase)),
		defineAdmin("log", "What admins have done.", readAdminLog),
	}
}

// adminHandler carries out a command for a visitor who is known to be an admin.
type adminHandler[In any, Out output] = func(context.Context, admin.Service, In) (Out, error)

// defineAdmin makes the command "admin NAME", which refuses anyone who is not an admin.
func defineAdmin[In any, Out output](name, summary string, handle adminHandler[In, Out]) Command {
	return define("admin_"+name, summary, func(ctx context.Context, v *lobby.Visit, in In) (out Out, err error) {
		service, err := v.Admin.Authorize()
		if err != nil {
			return out, err
		}
		out, err = handle(ctx, service, in)
		return out, service.LogInternal(err)
	})
}

// doneOutput is a sentence that says what a command has done.
type doneOutput struct {
	Done string `json:"done,omitempty"`
}

func (o doneOutput) print(w io.Writer, _ *lobby.Visit) { fmt.Fprintln(w, o.Done) }

// playerAction makes the handler of a command that takes only a player's name.
func playerAction(
	act func(admin.Service, context.Context, string) (string, error),
) adminHandler[playerInput, doneOutput] {
	return func(ctx context.Context, service admin.Service, in playerInput) (doneOutput, error) {
		done, err := act(service, ctx, in.Name)
		return doneOutput{done}, err
	}
}

type inviteInput struct {
	Uses    *int   `field:"uses,optional" help:"How many keys it may enrol (50)."`
	Expires string `field:"expires,optional" help:"How long it lasts, such as 30m, 12h or 7d (7d)."`
}

type invitationOutput struct {
	Invitation admin.Invited `json:"invitation"`
}

func (o invitationOutput) print(w io.Writer, _ *lobby.Visit) { text.NewInvitation(w, o.Invitation) }

func invite(ctx context.Context, service admin.Service, in inviteInput) (invitationOutput, error) {
	invited, err := service.Invite(ctx, in.Uses, in.Expires)
	return invitationOutput{invited}, err
}

func recoverAccount(ctx context.Context, service admin.Service, in playerInput) (invitationOutput, error) {
	invited, err := service.Recover(ctx, in.Name)
	return invitationOutput{invited}, err
}

type invitationsOutput struct {
	Invitations []account.Invitation `json:"invitations,omitzero"`
}

func (o invitationsOutput) print(w io.Writer, _ *lobby.Visit) { text.Invitations(w, o.Invitations) }

func listInvitations(ctx context.Context, service admin.Service, _ noInput) (invitationsOutput, error) {
	invitations, err := service.Invitations(ctx)
	return invitationsOutput{invitations}, err
}

type revokeInvitationInput struct {
	InvitationID code.Code `field:"invitation" arg:"ID" help:"An invitation's id."`
}

func revokeInvitation(ctx context.Context, service admin.Service, in revokeInvitationInput) (doneOutput, error) {
	done, err := service.Revoke(ctx, in.InvitationID)
	return doneOutput{done}, err
}

type membersInput struct {
	Page *int `field:"page,optional" help:"Which 500 members, counted from 1."`
}

type membersOutput struct {
	Members []admin.Member `json:"members,omitzero"`
}

func (o membersOutput) print(w io.Writer, _ *lobby.Visit) { text.Members(w, o.Members) }

func listMembers(ctx context.Context, service admin.Service, in membersInput) (membersOutput, error) {
	page, err := pageIndex(in.Page)
	if err != nil {
		return membersOutput{}, err
	}
	members, err := service.Members(ctx, page)
	return membersOutput{members}, err
}

type renamePlayerInput struct {
	playerInput
	NewName string `field:"to" arg:"NEW" help:"Their new name."`
}

func renamePlayer(ctx context.Context, service admin.Service, in renamePlayerInput) (doneOutput, error) {
	done, err := service.Rename(ctx, in.Name, in.NewName)
	return doneOutput{done}, err
}

type sanctionInput struct {
	playerInput
	optionsInput
}

// terms reads the length and the reason, and also returns the values of any further options.
func (in sanctionInput) terms(more ...game.Option) (account.Sanction, game.Options, error) {
	declared := append([]game.Option{{Name: "for", Type: game.Text}, {Name: "reason", Type: game.Text}}, more...)
	options, err := game.Resolve(declared, in.Options)
	if err != nil {
		return account.Sanction{}, nil, err
	}
	terms, err := admin.ReadTerms(options.Text("for"), options.Text("reason"))
	return terms, options, err
}

func ban(ctx context.Context, service admin.Service, in sanctionInput) (doneOutput, error) {
	terms, options, err := in.terms(game.Option{Name: "address", Type: game.Flag})
	if err != nil {
		return doneOutput{}, err
	}
	done, err := service.Ban(ctx, in.Name, terms, options.Flag("address"))
	return doneOutput{done}, err
}

func adminMute(ctx context.Context, service admin.Service, in sanctionInput) (doneOutput, error) {
	terms, _, err := in.terms()
	if err != nil {
		return doneOutput{}, err
	}
	done, err := service.Mute(ctx, in.Name, terms)
	return doneOutput{done}, err
}

type adminLogInput struct {
	Page *int `field:"page,optional" help:"Which fifty acts, counted from 1."`
}

type adminLogOutput struct {
	Log []admin.Act `json:"log,omitzero"`
}

func (o adminLogOutput) print(w io.Writer, _ *lobby.Visit) { text.AdminLog(w, o.Log) }

func readAdminLog(ctx context.Context, service admin.Service, in adminLogInput) (adminLogOutput, error) {
	page, err := pageIndex(in.Page)
	if err != nil {
		return adminLogOutput{}, err
	}
	acts, err := service.ReadLog(ctx, page)
	return adminLogOutput{acts}, err
}

func closeTable(ctx context.Context, service admin.Service, in tableInput) (doneOutput, error) {
	done, err := service.Close(ctx, in.Table)
	return doneOutput{done}, err
}

func announce(ctx context.Context, service admin.Service, in textInput) (doneOutput, error) {
	done, err := service.Say(ctx, in.Text)
	return doneOutput{done}, err
}
