package lobby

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
	"arcade/internal/tournament"
)

const (
	// Of a player's unfinished tournaments, how many they may host, and have in all.
	maxHosted, maxTournaments = 5, 20
	maxTournamentsShown       = 20
	// reign is how long a finished tournament, and so its winner, stays in the lobby.
	reign = 24 * time.Hour
)

// NewTournament makes a tournament, which the visitor hosts and watches but has not entered.
func (v *Visit) NewTournament(ctx context.Context, gameID string, options []game.Setting) (_ *tournament.Tournament, err error) {
	l := v.lobby
	defer l.registry.RecoverPanic(&err)
	v.person.busy.Lock()
	defer v.person.busy.Unlock()
	if err := v.requireTournamentRoom(ctx, true); err != nil {
		return nil, err
	}
	g, err := v.Game(gameID)
	if err != nil {
		return nil, err
	}
	t, err := tournament.New(g, options, v.Player(), time.Now(), unpredictable().Uint64())
	if err != nil {
		return nil, err
	}
	l.director.changing.Lock()
	defer l.director.changing.Unlock()
	if err := l.config.Store.SaveTournament(ctx, nil, t, nil); err != nil {
		return nil, l.fault(err)
	}
	l.tournamentChanged(nil, t)
	return t, l.spectators.add(v, t.Code)
}

// WatchTournament has a tournament's changes arrive as news, as they always do for its host and entrants.
// A secret, which may be empty, makes the visitor the earlier guest who was given it.
func (v *Visit) WatchTournament(ctx context.Context, c code.Code, secret account.Secret) (*tournament.Tournament, error) {
	if err := v.lobby.spectators.add(v, c); err != nil { // first, so that no change is missed
		return nil, err
	}
	t, err := v.tournament(ctx, c)
	if err == nil && secret != "" {
		err = v.comeBackTo(t, secret)
	}
	if err != nil {
		v.UnwatchTournament(c)
		return nil, err
	}
	return t, nil
}

// UnwatchTournament undoes WatchTournament.
func (v *Visit) UnwatchTournament(c code.Code) {
	if v.As(c) == v.Player().ID { // an earlier guest has no other way to be called
		v.lobby.spectators.remove(v, c)
	}
}

// ActInTournament does something in the visitor's name, such as tournament.Join.
func (v *Visit) ActInTournament(ctx context.Context, c code.Code, deed tournament.Action) (*tournament.Tournament, error) {
	if _, err := v.tournament(ctx, c); err != nil {
		return nil, err
	}
	v.person.busy.Lock()
	defer v.person.busy.Unlock()
	me := v.playerAt(c)
	t, err := v.lobby.changeTournament(ctx, c, func(t *tournament.Tournament) error {
		members := len(t.Members())
		if err := deed(t, me); err != nil || len(t.Members()) <= members {
			return err
		}
		return v.requireTournamentRoom(ctx, false)
	})
	return t, v.lobby.fault(err)
}

// Tournaments lists the visitor's own, and then the public ones: those that are on, and those that finished in the last day.
func (v *Visit) Tournaments(ctx context.Context) (own, others []tournament.Summary, err error) {
	l := v.lobby
	if own, err = l.config.Store.TournamentsOf(ctx, v.Player().ID, time.Now().Add(-reign)); err == nil {
		others, err = l.publicTournaments(ctx)
	}
	return own, slices.DeleteFunc(others, func(s tournament.Summary) bool {
		return slices.ContainsFunc(own, func(mine tournament.Summary) bool { return mine.Code == s.Code })
	}), l.fault(err)
}

func (l *Lobby) publicTournaments(ctx context.Context) ([]tournament.Summary, error) {
	return l.config.Store.PublicTournaments(ctx, time.Now().Add(-reign), maxTournamentsShown)
}

// tournament counts wrong codes as Get does.
func (v *Visit) tournament(ctx context.Context, c code.Code) (*tournament.Tournament, error) {
	l := v.lobby
	t, err := l.config.Store.Tournament(ctx, c)
	switch {
	case errors.Is(err, store.ErrNoSuchTournament) && !l.guesses.Allow(v.network()):
		return nil, errTooManyGuesses
	case err != nil:
		return nil, l.fault(err)
	case t.Private() && l.guesses.Spent(v.network()) && !slices.Contains(t.Members(), v.As(c)):
		return nil, errTooManyGuesses
	}
	return t, nil
}

func (v *Visit) comeBackTo(t *tournament.Tournament, secret account.Secret) error {
	id := secret.Guest().ID
	if !slices.Contains(t.Members(), id) {
		return refusal.New(refusal.Forbidden, "That secret opens no place in this tournament. Check it and try again.")
	}
	v.mu.Lock()
	v.returned[t.Code] = secret
	v.mu.Unlock()
	for _, g := range t.Running() {
		v.callTo(t, g)
	}
	return nil
}

func (v *Visit) requireTournamentRoom(ctx context.Context, hosting bool) error {
	if v.lobby.config.MaxTables == 0 {
		return nil
	}
	switch hosted, all, err := v.lobby.config.Store.CountTournaments(ctx, v.Player().ID); {
	case err != nil:
		return v.lobby.fault(err)
	case hosting && hosted >= maxHosted:
		return refusal.New(refusal.RateLimited, "You host %d unfinished tournaments, which is the limit. Finish or cancel one first.", maxHosted)
	case all >= maxTournaments:
		return refusal.New(refusal.RateLimited, "You are in %d unfinished tournaments, which is the limit. Wait for one to end.", maxTournaments)
	}
	return nil
}
