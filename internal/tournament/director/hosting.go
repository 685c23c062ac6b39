package director

import (
	"context"
	"slices"
	"strings"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/tournament"
)

const (
	// additionsPerMinute is how often one player may add another. It is as often as their challenges raise an alert.
	additionsPerMinute = 5
	// maxJoinedWhenAdded leaves a player room for tournaments of their own choice, however many others add them to.
	maxJoinedWhenAdded = maxJoined / 2
)

type addition struct{ by, of account.ID }

// Admin is a visitor's powers as an admin, if they have any.
type Admin interface {
	IsAdmin() bool
	RecordInTournament(ctx context.Context, act string, t *tournament.Tournament, player account.Player)
}

// Hosting is how a visitor runs a tournament, as its host or as an admin. Each act also watches it, as WatchAndAct
// does.
type Hosting struct {
	handle Handle
	admin  Admin
}

// Hosting returns the handle with which the same visitor runs tournaments.
func (h Handle) Hosting(admin Admin) Hosting { return Hosting{h, admin} }

// Target names a tournament. A guest who hosts it gives their secret too.
type Target struct {
	Code   code.Code
	Secret account.Secret
}

// MayRun reports whether the visitor hosts a tournament, or is an admin.
func (h Hosting) MayRun(t *tournament.Tournament) bool {
	return t.Host.ID == h.handle.visitor.IDAt(t.Code) || h.admin.IsAdmin()
}

// Start closes the list, and seats the first round.
func (h Hosting) Start(ctx context.Context, at Target) (*tournament.Tournament, error) {
	return h.run(ctx, at, "start", new(account.Player), tournament.Start)
}

// Cancel ends a tournament with no winner.
func (h Hosting) Cancel(ctx context.Context, at Target) (*tournament.Tournament, error) {
	return h.run(ctx, at, "cancel", new(account.Player), tournament.Cancel)
}

// Add enters a player, or reinstates one.
func (h Hosting) Add(ctx context.Context, at Target, name string) (*tournament.Tournament, error) {
	var player account.Player
	var isAllowed bool
	return h.run(ctx, at, "add", &player, func(t *tournament.Tournament, host account.Player) (err error) {
		seed := t.SeedNamed(name)
		player = t.Entrant(seed).Player // A guest who is away can be found only here.
		if !player.Guest {
			player, err = h.handle.director.config.Directory.FindOpponent(ctx, name, refusal.BadRequest)
		}
		if err != nil || host.ID == t.Host.ID && t.StillIn(seed) {
			return err
		}
		if err := tournament.Add(player)(t, host); err != nil || isAllowed {
			return err
		}
		isAllowed = true // The action runs again if another node was first, and must count only once.
		return h.checkAddition(ctx, player, seed == tournament.Nobody)
	})
}

// checkAddition applies the mutes and limits that a challenge would meet.
func (h Hosting) checkAddition(ctx context.Context, player account.Player, isNew bool) error {
	d, me := h.handle.director, h.handle.visitor.Player().ID
	if player.ID == me {
		return nil
	}
	muted, err := d.config.Store.Accounts.Muted(ctx, player.ID)
	if err != nil {
		return err
	}
	for _, v := range d.config.Visitors.Of(player.ID) { // A guest's mutes are not stored.
		muted = append(muted, v.Muted()...)
	}
	_, joined, err := d.config.Store.Tournaments.Count(ctx, player.ID)
	if err != nil {
		return err
	}
	// A mute gets the same answer as a full list, so that it is not given away.
	hasMuted := slices.ContainsFunc(muted, func(p account.Player) bool { return p.ID == me })
	if hasMuted || isNew && d.config.Limited && joined >= maxJoinedWhenAdded {
		return refusal.New(refusal.Forbidden, "%s can't be added. Send them the line to enter by.", player.Name)
	}
	if !d.additions.Allow(addition{by: me, of: player.ID}) {
		return refusal.New(refusal.RateLimited, "You have added %s %d times in a minute. Wait a little.",
			player.Name, additionsPerMinute)
	}
	return nil
}

// Remove takes an entrant out.
func (h Hosting) Remove(ctx context.Context, at Target, name string) (*tournament.Tournament, error) {
	var player account.Player
	return h.run(ctx, at, "remove", &player, func(t *tournament.Tournament, host account.Player) (err error) {
		player, err = entrantNamed(t, name)
		if err != nil {
			return err
		}
		return tournament.Remove(player.ID)(t, host)
	})
}

// Decide gives a game its result by hand: the winner as @NAME, "draw" or "replay".
func (h Hosting) Decide(
	ctx context.Context, at Target, table code.Code, result string,
) (*tournament.Tournament, error) {
	var winner account.Player
	word := strings.ToLower(strings.TrimSpace(result))
	act := "result"
	if word == "draw" || word == "replay" {
		act = word
	}
	return h.run(ctx, at, act, &winner, func(t *tournament.Tournament, host account.Player) (err error) {
		if act == "result" {
			winner, err = entrantNamed(t, result)
			if err != nil {
				return refusal.New(refusal.BadRequest,
					"The result must be the winner as @NAME, draw or replay, and no entrant is called %s.", refusal.Quote(result))
			}
		}
		return tournament.Decide(table, tournament.Decision{Winner: winner.ID, Replay: act == "replay"})(t, host)
	})
}

func entrantNamed(t *tournament.Tournament, name string) (account.Player, error) {
	seed := t.SeedNamed(name)
	if seed == tournament.Nobody {
		return account.Player{}, refusal.New(refusal.BadRequest,
			"No entrant is called %s. Check the name in the standings.", refusal.Quote(name))
	}
	return t.Entrant(seed).Player, nil
}

// run takes one of a host's actions. An admin takes it in the host's name, and it goes in the admins' log with whomever
// the action has found it to concern.
func (h Hosting) run(
	ctx context.Context, at Target, act string, concerns *account.Player, action tournament.Action,
) (*tournament.Tournament, error) {
	var byAdmin bool
	t, err := h.handle.WatchAndAct(ctx, at.Code, at.Secret, func(t *tournament.Tournament, p account.Player) error {
		byAdmin = p.ID != t.Host.ID && h.admin.IsAdmin()
		if byAdmin {
			p = t.Host
		}
		return action(t, p)
	})
	if err == nil && byAdmin {
		h.admin.RecordInTournament(ctx, act, t, *concerns)
	}
	return t, err
}
