package command

import (
	"context"
	"fmt"
	"io"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/command/text"
	"arcade/internal/command/wire"
	"arcade/lobby"
)

func accountCommands() []Command {
	return []Command{
		define("whoami", "Your name.", whoami),
		define("name", "Change your name.", rename),
		define("settings", "Show or change your settings, such as theme, bell and speech.", changeSettings),
		define("mute", "Hide someone's chat and challenges, or list the muted.", mute),
		define("unmute", "Show them again.", unmute),
		define("keys", "The keys that open your account.", listKeys),
		define("link", "Get a code to add a key, or use one on the new machine.", link),
		define("confirm", "Add the key that has asked with your link code.", confirmLink),
		define("deny", "Turn that key away, and end the link code.", denyLink),
		define("unlink", "Remove a key from your account.", unlink),
		define("token", "Make a token for HTTP.", newToken),
		define("tokens", "List your tokens.", listTokens),
		define("revoke", "Revoke a token.", revokeToken),
		define("declare_program", "Mark this account as a program, for good.", declareProgram),
		define("erase", "Delete your account for good. Give its name to confirm.", erase),
	}
}

type whoamiOutput struct {
	Whoami wire.Person `json:"whoami"`
}

func (o whoamiOutput) print(w io.Writer, _ *lobby.Visit) { fmt.Fprintln(w, o.Whoami.Name) }

func whoami(_ context.Context, v *lobby.Visit, _ noInput) (whoamiOutput, error) {
	return whoamiOutput{wire.NewPerson(v.Me.Player())}, nil
}

type declaredOutput whoamiOutput

func (o declaredOutput) print(w io.Writer, _ *lobby.Visit) {
	fmt.Fprintf(w, "%s is marked as a program.\n", o.Whoami.Name)
}

func declareProgram(ctx context.Context, v *lobby.Visit, _ noInput) (declaredOutput, error) {
	err := v.Account.DeclareProgram(ctx)
	return declaredOutput{wire.NewPerson(v.Me.Player())}, err
}

func erase(ctx context.Context, v *lobby.Visit, in playerInput) (doneOutput, error) {
	return doneOutput{"Your account has been erased."}, v.Departure.Erase(ctx, in.Name)
}

type renameInput struct {
	Name string `field:"name,rest" arg:"NEW" help:"Your new name."`
}

type renameOutput struct {
	Name string `json:"name"`
}

func (o renameOutput) print(w io.Writer, _ *lobby.Visit) { fmt.Fprintf(w, "You are now %s.\n", o.Name) }

func rename(ctx context.Context, v *lobby.Visit, in renameInput) (renameOutput, error) {
	err := v.Account.Rename(ctx, in.Name)
	return renameOutput{v.Me.Player().Name}, err
}

type settingsOutput struct {
	Settings account.Settings `json:"settings"`
}

func (o settingsOutput) print(w io.Writer, _ *lobby.Visit) { text.Settings(w, o.Settings) }

func changeSettings(ctx context.Context, v *lobby.Visit, in optionsInput) (settingsOutput, error) {
	if len(in.Options) > 0 {
		if err := v.Account.Set(ctx, in.Options); err != nil {
			return settingsOutput{}, err
		}
	}
	return settingsOutput{v.Me.Settings()}, nil
}

type mutedOutput struct {
	Muted []string `json:"muted"`
}

func (o mutedOutput) print(w io.Writer, _ *lobby.Visit) { text.Muted(w, o.Muted) }

func mute(ctx context.Context, v *lobby.Visit, in optionalPlayerInput) (mutedOutput, error) {
	return setMuted(ctx, v, in.Name, true)
}

func unmute(ctx context.Context, v *lobby.Visit, in playerInput) (mutedOutput, error) {
	return setMuted(ctx, v, in.Name, false)
}

// setMuted mutes or unmutes a player, if one is named, and then lists those who are muted.
func setMuted(ctx context.Context, v *lobby.Visit, name string, muted bool) (mutedOutput, error) {
	if name != "" {
		if err := v.Account.Mute(ctx, name, muted); err != nil {
			return mutedOutput{}, err
		}
	}
	out := mutedOutput{Muted: []string{}}
	for _, player := range v.Me.Muted() {
		out.Muted = append(out.Muted, player.Name)
	}
	return out, nil
}

type keysOutput struct {
	Keys []account.Key `json:"keys,omitzero"`
}

func (o keysOutput) print(w io.Writer, _ *lobby.Visit) { text.Keys(w, o.Keys) }

func listKeys(ctx context.Context, v *lobby.Visit, _ noInput) (keysOutput, error) {
	keys, err := v.Keys.List(ctx)
	return keysOutput{keys}, err
}

type linkInput struct {
	LinkCode string `field:"code,optional" arg:"CODE" help:"A link code from the account's other machine."`
}

type linkOutput struct {
	Link wire.Link `json:"link"`
}

func (o linkOutput) print(w io.Writer, v *lobby.Visit) { text.Link(w, v, o.Link) }

func link(ctx context.Context, v *lobby.Visit, in linkInput) (linkOutput, error) {
	if in.LinkCode == "" {
		offered, err := v.Keys.OfferLink(ctx)
		return linkOutput{wire.Link{Code: offered}}, err
	}
	owner, fingerprint, err := v.Keys.AskLink(ctx, code.Normalize(in.LinkCode))
	return linkOutput{wire.Link{Account: owner.Name, Fingerprint: fingerprint}}, err
}

type keyInput struct {
	Fingerprint string `field:"fingerprint,rest" arg:"FINGERPRINT" help:"A key's SHA256 fingerprint."`
}

func confirmLink(ctx context.Context, v *lobby.Visit, in keyInput) (keysOutput, error) {
	if err := v.Keys.ConfirmLink(ctx, in.Fingerprint); err != nil {
		return keysOutput{}, err
	}
	return listKeys(ctx, v, noInput{})
}

func denyLink(ctx context.Context, v *lobby.Visit, _ noInput) (keysOutput, error) {
	if err := v.Keys.CancelLink(ctx); err != nil {
		return keysOutput{}, err
	}
	return listKeys(ctx, v, noInput{})
}

func unlink(ctx context.Context, v *lobby.Visit, in keyInput) (keysOutput, error) {
	if err := v.Keys.Remove(ctx, in.Fingerprint); err != nil {
		return keysOutput{}, err
	}
	return listKeys(ctx, v, noInput{})
}

type tokenOutput struct {
	Token string `json:"token"`
}

// print writes nothing but the token, so that $(ssh HOST token) can be used as one.
func (o tokenOutput) print(w io.Writer, _ *lobby.Visit) { fmt.Fprintln(w, o.Token) }

func newToken(ctx context.Context, v *lobby.Visit, _ noInput) (tokenOutput, error) {
	token, err := v.Tokens.New(ctx)
	return tokenOutput{token}, err
}

type tokensOutput struct {
	Tokens []account.Token `json:"tokens,omitzero"`
}

func (o tokensOutput) print(w io.Writer, _ *lobby.Visit) { text.Tokens(w, o.Tokens) }

func listTokens(ctx context.Context, v *lobby.Visit, _ noInput) (tokensOutput, error) {
	tokens, err := v.Tokens.List(ctx)
	return tokensOutput{tokens}, err
}

type revokeTokenInput struct {
	TokenID code.Code `field:"token" arg:"ID" help:"A token's id."`
}

func revokeToken(ctx context.Context, v *lobby.Visit, in revokeTokenInput) (tokensOutput, error) {
	if err := v.Tokens.Revoke(ctx, in.TokenID); err != nil {
		return tokensOutput{}, err
	}
	return listTokens(ctx, v, noInput{})
}
