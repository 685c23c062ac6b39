package director

import (
	"context"
	"errors"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/visitor"
)

// Of a player's unfinished tournaments, these are how many they may host, and how many they may have in all.
const maxHosted, maxJoined = 5, 20

// Handle is the director as one visitor uses it.
type Handle struct {
	director *Director
	visitor  *visitor.Visitor
	charge   func(weight int)
}

// For returns a visitor's handle, which calls charge to count a heavy request against their rate.
func (d *Director) For(v *visitor.Visitor, charge func(weight int)) Handle {
	return Handle{d, v, charge}
}

// New makes a tournament, which the visitor hosts, and so hears of, but has not entered.
func (h Handle) New(ctx context.Context, gameID string, options []game.Setting) (_ *tournament.Tournament, err error) {
	d := h.director
	defer d.config.Tables.RecoverPanic(&err)
	h.charge(table.OpeningWeight(options))
	unlockPlayer := h.visitor.LockPlayer()
	defer unlockPlayer()
	if err := h.requireRoom(ctx, true); err != nil {
		return nil, err
	}
	g, err := d.config.Catalog.Game(gameID)
	if err != nil {
		return nil, err
	}
	t, err := tournament.New(g, options, h.visitor.Player(), d.now(), d.config.NewRand().Uint64())
	if err != nil {
		return nil, err
	}
	if t.OwnName != "" && h.visitor.AdminMute.Load().InForce() {
		return nil, refusal.New(refusal.Forbidden, "While you are muted, you can't name a tournament. Leave out name.")
	}
	if err := d.config.Store.Tournaments.Save(ctx, store.TournamentChange{After: t}); err != nil {
		return nil, d.config.Health.LogInternal(err)
	}
	d.publishNew(t)
	return t, nil
}

// Watch has a tournament's changes arrive as news, as they always do for its host and entrants.
// A secret, which may be empty, makes the visitor the earlier guest who was given it.
func (h Handle) Watch(ctx context.Context, c code.Code, secret account.Secret) (*tournament.Tournament, error) {
	return h.WatchAndAct(ctx, c, secret, nil)
}

// WatchAndAct is Watch together with Act, unless the action is nil. If either is refused, neither has any effect.
func (h Handle) WatchAndAct(
	ctx context.Context, c code.Code, secret account.Secret, action tournament.Action,
) (*tournament.Tournament, error) {
	watchers := h.director.watchers
	wasWatching := watchers.Has(h.visitor, c)
	// Subscribing comes before reading, so that no change is missed.
	hasRoom := watchers.Add(h.visitor, c)
	if !hasRoom {
		return nil, refusal.New(refusal.RateLimited,
			"One connection can watch %d unfinished tournaments. Connect again to watch others.", maxWatched)
	}
	t, err := h.readAndAct(ctx, c, secret, action)
	if err != nil && !wasWatching || err == nil && t.Status.Over() {
		watchers.Remove(h.visitor, c)
	}
	if err != nil {
		return nil, err
	}
	if secret != "" {
		h.visitor.ActAsGuest(c, secret)
		redirectToOwnGame(h.visitor, t, t.Running())
	}
	return t, nil
}

func (h Handle) readAndAct(
	ctx context.Context, c code.Code, secret account.Secret, action tournament.Action,
) (*tournament.Tournament, error) {
	t, err := h.Get(ctx, c)
	if err != nil {
		return nil, err
	}
	player := h.visitor.PlayerAt(c)
	if secret != "" {
		player = secret.Guest()
		if !slices.Contains(t.Members(), player.ID) {
			return nil, refusal.New(refusal.Forbidden,
				"That secret opens no place in this tournament. Check it and try again.")
		}
	}
	if action == nil {
		return t, nil
	}
	return h.actAs(ctx, t, player, action)
}

// Unwatch undoes Watch, except for an earlier guest, who has no other way to hear of their next game.
func (h Handle) Unwatch(c code.Code) {
	if h.visitor.IDAt(c) == h.visitor.Player().ID {
		h.director.watchers.Remove(h.visitor, c)
	}
}

// Act does something in the visitor's name, such as tournament.Join.
func (h Handle) Act(ctx context.Context, c code.Code, action tournament.Action) (*tournament.Tournament, error) {
	return h.readAndAct(ctx, c, "", action)
}

func (h Handle) actAs(
	ctx context.Context, read *tournament.Tournament, player account.Player, action tournament.Action,
) (*tournament.Tournament, error) {
	unlockPlayer := h.visitor.LockPlayer()
	defer unlockPlayer()
	// The player's lock is held meanwhile, so nobody can take more than one place in the queue.
	if err := h.director.actions.Wait(ctx, read.Host.ID); err != nil {
		return nil, err
	}
	t, err := h.director.change(ctx, read.Code, func(t *tournament.Tournament) error {
		wasMember := slices.Contains(t.Members(), player.ID)
		err := action(t, player)
		if err != nil || wasMember || !slices.Contains(t.Members(), player.ID) {
			return err
		}
		return h.requireRoom(ctx, false)
	})
	return t, h.director.config.Health.LogInternal(err)
}

// List lists the visitor's own tournaments and the other public ones, each with those that finished in the last day.
func (h Handle) List(ctx context.Context) (own, others []tournament.Summary, err error) {
	d := h.director
	own, err = d.config.Store.Tournaments.Of(ctx, h.visitor.Player().ID, time.Now().Add(-listedFor))
	if err == nil {
		others, err = d.Public(ctx)
	}
	others = slices.DeleteFunc(others, func(other tournament.Summary) bool {
		return slices.ContainsFunc(own, func(mine tournament.Summary) bool { return mine.Code == other.Code })
	})
	slices.SortStableFunc(own, playingFirst)
	slices.SortStableFunc(others, playingFirst)
	return own, others, d.config.Health.LogInternal(err)
}

// playingFirst keeps a weekly tournament that is under way above next week's, which is newer.
func playingFirst(a, b tournament.Summary) int {
	rank := func(s tournament.Summary) int {
		if s.Status == tournament.Playing {
			return 0
		}
		return 1
	}
	return rank(a) - rank(b)
}

// Series is the table of points of the weekly series that a tournament belongs to, if it does.
func (h Handle) Series(ctx context.Context, t *tournament.Tournament) ([]tournament.SeriesStanding, error) {
	if !t.Schedule.Weekly() {
		return nil, nil
	}
	config := &h.director.config
	standings, err := config.Store.Tournaments.SeriesTable(ctx, t.Schedule.Series.First, tournament.MaxEntrants)
	return standings, config.Health.LogInternal(err)
}

// RecallAdded has the tournaments to which someone added the visitor arrive as news, in case they were away then.
func (h Handle) RecallAdded() {
	d, id := h.director, h.visitor.Player().ID
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, t := range d.published {
		if seed := t.SeedOf(id); t.Entrant(seed).Added && t.StillIn(seed) {
			h.visitor.Inbox.PutTournament(t)
		}
	}
}

// Get reads a tournament, and counts a wrong code against the visitor's address.
func (h Handle) Get(ctx context.Context, c code.Code) (*tournament.Tournament, error) {
	config := &h.director.config
	t, err := h.director.read(ctx, c)
	switch {
	case errors.Is(err, store.ErrNoSuchTournament):
		return nil, config.Guesses.CountWrong(h.visitor, err)
	case err != nil:
		return nil, config.Health.LogInternal(err)
	case t.Private() && config.Guesses.Exhausted(h.visitor) && !slices.Contains(t.Members(), h.visitor.IDAt(c)):
		return nil, visitor.ErrTooManyGuesses
	}
	return t, nil
}

// requireRoom refuses a player who already has as many tournaments as they may. The caller holds the player's lock.
func (h Handle) requireRoom(ctx context.Context, hosting bool) error {
	config := &h.director.config
	if !config.Limited {
		return nil
	}
	hosted, all, err := config.Store.Tournaments.Count(ctx, h.visitor.Player().ID)
	switch {
	case err != nil:
		return config.Health.LogInternal(err)
	case hosting && hosted >= maxHosted:
		return refusal.New(refusal.RateLimited,
			"You host %d unfinished tournaments, which is the limit. Finish or cancel one first.", maxHosted)
	case all >= maxJoined:
		return refusal.New(refusal.RateLimited,
			"You are in %d unfinished tournaments, which is the limit. Wait for one to end.", maxJoined)
	}
	return nil
}
