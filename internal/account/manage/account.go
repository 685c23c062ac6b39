package manage

import (
	"context"
	"slices"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/visitor"
	"arcade/internal/wording"
)

const maxMuted = 200

var errGuest = refusal.New(refusal.Forbidden, "Guests have no account. Make a key with ssh-keygen, and connect again.")

// Account is a visitor's handle on their name, settings and mutes.
type Account struct {
	service *Service
	visitor *visitor.Visitor
}

// AccountOf returns a visitor's handle.
func (s *Service) AccountOf(v *visitor.Visitor) Account { return Account{s, v} }

// Rename changes the player's name, at their unfinished tables too.
func (a Account) Rename(ctx context.Context, typed string) error {
	name, err := account.CheckName(typed)
	if err != nil {
		return err
	}
	if a.visitor.Player().Guest {
		return errGuest
	}
	if err := requireUnmuted(a.visitor, "change your name"); err != nil {
		return err
	}
	isOwnAlready := a.isListedAs(name) || account.Fold(name) == account.Fold(a.visitor.Player().Name)
	if err := account.CheckUnofficial(name); err != nil && !isOwnAlready {
		return err
	}
	if a.service.config.Policy.Reserves(name) && !a.isListedAs(name) {
		return refusal.New(refusal.Forbidden, "The name %s is kept for a member. Choose another.", name)
	}
	err = a.service.changeState(a.visitor, func(state *visitor.State) error {
		state.Player.Name = name
		return a.service.config.Store.Accounts.Rename(ctx, state.Player.ID, name)
	})
	if err != nil {
		return err
	}
	player := a.visitor.Player()
	return a.service.renameInGames(ctx, table.Rename{From: player.ID, To: player})
}

// requireUnmuted refuses what would let a muted player be heard, or shed the mute.
func requireUnmuted(v *visitor.Visitor, doing string) error {
	if mute := v.AdminMute.Load(); mute.InForce() {
		return refusal.New(refusal.Forbidden, "You can't %s while you are muted. %s", doing, wording.Muted(*mute))
	}
	return nil
}

// DeclareProgram marks the account as a program, for good.
func (a Account) DeclareProgram(ctx context.Context) error {
	if player := a.visitor.Player(); player.Guest {
		return errGuest
	} else if player.Program {
		return nil
	}
	db := a.service.config.Store
	err := a.service.changeState(a.visitor, func(state *visitor.State) error {
		_, tournaments, err := db.Tournaments.Count(ctx, state.Player.ID)
		if err != nil {
			return err
		}
		if tournaments > 0 {
			return refusal.New(refusal.Forbidden,
				"A program can't be in a tournament for people. Leave yours, or wait for them to end.")
		}
		state.Player.Program = true
		return db.Accounts.DeclareProgram(ctx, state.Player.ID)
	})
	if err != nil {
		return err
	}
	player := a.visitor.Player()
	return a.service.renameInGames(ctx, table.Rename{From: player.ID, To: player})
}

// isListedAs reports whether a list of keys gives the visitor's key this name and no other.
func (a Account) isListedAs(name string) bool {
	names := a.visitor.ListedNames
	return len(names) == 1 && account.Fold(names[0]) == account.Fold(name)
}

// Set changes some settings. A guest's settings last only for the visit.
func (a Account) Set(ctx context.Context, changes []game.Setting) error {
	return a.service.changeState(a.visitor, func(state *visitor.State) (err error) {
		state.Settings, err = state.Settings.With(changes)
		if err != nil || state.Player.Guest {
			return err
		}
		state.Settings, err = a.service.config.Store.Accounts.ChangeSettings(ctx, state.Player.ID, changes)
		return err
	})
}

// Mute mutes or unmutes someone, for this player alone.
func (a Account) Mute(ctx context.Context, name string, muted bool) error {
	other, err := a.findToMute(ctx, name)
	if err != nil {
		return err
	}
	return a.service.changeState(a.visitor, func(state *visitor.State) error {
		state.Muted = slices.DeleteFunc(slices.Clone(state.Muted), func(p account.Player) bool { return p.ID == other.ID })
		switch {
		case other.ID == state.Player.ID:
			return refusal.New(refusal.BadRequest, "You can't mute yourself.")
		case muted && len(state.Muted) >= maxMuted:
			return refusal.New(refusal.RateLimited, "You have muted %d people, which is the limit. Unmute one first.", maxMuted)
		case muted:
			state.Muted = append(state.Muted, other)
		}
		if state.Player.Guest {
			return nil
		}
		return a.service.config.Store.Accounts.SetMuted(ctx, state.Player.ID, other, muted)
	})
}

// findToMute looks among the muted first, so that a guest who has since left can still be unmuted.
func (a Account) findToMute(ctx context.Context, name string) (account.Player, error) {
	for _, muted := range a.visitor.Muted() {
		if account.Fold(muted.Name) == account.Fold(name) {
			return muted, nil
		}
	}
	return a.service.config.Directory.Find(ctx, name, refusal.BadRequest)
}
