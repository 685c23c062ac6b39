package command

import (
	"context"

	"arcade/internal/code"
	"arcade/internal/lobby"
)

func accountCommands() []Command {
	newName := nameField
	newName.word, newName.Help, newName.prose = "NEW", "Your new name.", true
	return []Command{
		{Name: "whoami", Summary: "Your name.", Topic: Yourself, Answer: "whoami", run: whoami, print: printWhoami},
		{Name: "name", Summary: "Change your name.", Topic: Yourself, Answer: "name", Fields: []Field{newName}, run: rename, print: printName},
		{
			Name: "settings", Summary: "Show or change theme, colors, motion, bell and mouse.", Topic: Yourself, Answer: "settings",
			Fields: []Field{optionsField}, run: changeSettings, print: printSettings,
		},
		{
			Name: "mute", Summary: "Hide someone's chat and challenges, or list the muted.", Topic: Yourself, Answer: "muted",
			Fields: []Field{nameField.optional()}, run: muting(true), print: printMuted,
		},
		{
			Name: "unmute", Summary: "Show them again.", Topic: Yourself, Answer: "muted",
			Fields: []Field{nameField}, run: muting(false), print: printMuted,
		},
		{Name: "keys", Summary: "The keys that open your account.", Topic: Yourself, Answer: "keys", run: keys, print: printKeys},
		{
			Name: "link", Summary: "Get a code to add a key, or use one on the new machine.", Topic: Yourself, Answer: "link",
			Fields: []Field{codeField}, run: link, print: printLink,
		},
		{
			Name: "confirm", Summary: "Add the key that has asked with your link code.", Topic: Yourself, Answer: "keys",
			Fields: []Field{fingerprintField}, print: printKeys,
			run: thenKeys(func(ctx context.Context, v *lobby.Visit, r Request) error { return v.ConfirmLink(ctx, r.fingerprint) }),
		},
		{
			Name: "deny", Summary: "Turn that key away, and end the link code.", Topic: Yourself, Answer: "keys", print: printKeys,
			run: thenKeys(func(ctx context.Context, v *lobby.Visit, _ Request) error { return v.CancelLink(ctx) }),
		},
		{
			Name: "unlink", Summary: "Remove a key from your account.", Topic: Yourself, Answer: "keys",
			Fields: []Field{fingerprintField}, print: printKeys,
			run: thenKeys(func(ctx context.Context, v *lobby.Visit, r Request) error { return v.RemoveKey(ctx, r.fingerprint) }),
		},
	}
}

func whoami(_ context.Context, v *lobby.Visit, _ Request) (Reply, error) {
	return Reply{Whoami: new(personOf(v.Player()))}, nil
}

func rename(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
	err := v.Rename(ctx, r.name)
	return Reply{Name: v.Player().Name}, err
}

func changeSettings(ctx context.Context, v *lobby.Visit, r Request) (reply Reply, err error) {
	if len(r.options) > 0 {
		err = v.Set(ctx, r.options)
	}
	return Reply{Settings: new(v.Settings())}, err
}

func muting(muted bool) runner {
	return func(ctx context.Context, v *lobby.Visit, r Request) (reply Reply, err error) {
		if r.name != "" {
			err = v.Mute(ctx, r.name, muted)
		}
		reply.Muted = []string{}
		for _, player := range v.Muted() {
			reply.Muted = append(reply.Muted, player.Name)
		}
		return reply, err
	}
}

func keys(ctx context.Context, v *lobby.Visit, _ Request) (Reply, error) {
	list, err := v.Keys(ctx)
	return Reply{Keys: list}, err
}

func thenKeys(change func(context.Context, *lobby.Visit, Request) error) runner {
	return func(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
		if err := change(ctx, v, r); err != nil {
			return Reply{}, err
		}
		return keys(ctx, v, r)
	}
}

func link(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
	if r.code == "" {
		offered, err := v.OfferLink(ctx)
		return Reply{Link: &Link{Code: offered}}, err
	}
	owner, fingerprint, err := v.AskLink(ctx, code.Read(r.code))
	return Reply{Link: &Link{Account: owner.Name, Fingerprint: fingerprint}}, err
}
