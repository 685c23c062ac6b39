package lobby

import (
	"context"
	"errors"
	"slices"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

var errTooManyGuesses = refusal.New(refusal.RateLimited, "Too many wrong codes have come from your address. Wait a minute.")

// New makes a table, and watches it.
func (v *Visit) New(ctx context.Context, gameID string, options []game.Setting) (*table.Snapshot, error) {
	s, err := v.withRoom(ctx, func() (*table.Snapshot, error) { return v.open(ctx, gameID, options) })
	if err != nil {
		return nil, err
	}
	return v.follow(ctx, s.Code)
}

func (v *Visit) open(ctx context.Context, gameID string, options []game.Setting) (_ *table.Snapshot, err error) {
	defer v.lobby.registry.RecoverPanic(&err)
	g, err := v.Game(gameID)
	if err != nil {
		return nil, err
	}
	me, err := v.occupant(ctx, g)
	if err != nil {
		return nil, err
	}
	setup, err := table.ParseSetup(g, options, table.People{
		Host: v.Player(), Me: me,
		Find: func(name string) (account.Player, error) { return v.lobby.find(ctx, name, refusal.BadOption) },
	})
	if err != nil {
		return nil, err
	}
	return v.lobby.registry.Open(ctx, setup)
}

// Join takes a free seat or goes back to the visitor's own, and watches the table.
// Symbol and secret may be empty. A secret leads back to the seat of the guest who was given it.
func (v *Visit) Join(ctx context.Context, c code.Code, symbol string, secret account.Secret) (*table.Snapshot, error) {
	if secret != "" {
		return v.comeBack(ctx, c, secret)
	}
	s, err := v.Get(ctx, c)
	if err != nil {
		return nil, err
	}
	me, err := v.occupant(ctx, s.Game)
	if err != nil {
		return nil, err
	}
	sit := func() (*table.Snapshot, error) { return v.lobby.registry.Do(ctx, c, table.Sit(me, symbol)) }
	switch id := v.As(c); {
	case id != me.Player: // already back in a guest's seat
	case len(s.SeatsOf(id)) > 0 || s.IsHost(id) || s.Status != table.Waiting:
		_, err = sit()
	default:
		_, err = v.withRoom(ctx, sit)
	}
	if err != nil {
		return nil, err
	}
	return v.follow(ctx, c)
}

func (v *Visit) comeBack(ctx context.Context, c code.Code, secret account.Secret) (*table.Snapshot, error) {
	s, err := v.Get(ctx, c)
	if err != nil {
		return nil, err
	}
	if id := secret.Guest().ID; len(s.SeatsOf(id)) == 0 && !s.IsHost(id) {
		return nil, refusal.New(refusal.Forbidden, "That secret opens no seat at this table. Check it and try again.")
	}
	v.mu.Lock()
	v.returned[c] = secret
	v.mu.Unlock()
	return v.follow(ctx, c)
}

// Leave stops watching a table, and gives up the visitor's seat if the game has not begun.
func (v *Visit) Leave(ctx context.Context, c code.Code) (*table.Snapshot, error) {
	if _, err := v.Act(ctx, c, table.Stand); err != nil {
		return nil, err
	}
	v.Unwatch(c)
	return v.lobby.registry.Get(ctx, c)
}

// Get returns a table as it is now. Knowing its code is all the permission that it takes.
func (v *Visit) Get(ctx context.Context, c code.Code) (*table.Snapshot, error) {
	s, err := v.look(ctx, c)
	switch {
	case errors.Is(err, table.ErrNoSuchTable) && !v.lobby.guesses.Allow(v.network()):
		return nil, errTooManyGuesses
	case err != nil:
		return nil, err
	case s.Terms.Private && v.lobby.guesses.Spent(v.network()) && !v.follows(c) && !slices.Contains(s.Members(), v.As(c)):
		return nil, errTooManyGuesses // so that a right guess looks like a wrong one
	}
	return s, nil
}

// Act does something at a table in the visitor's name, such as table.Draw.
func (v *Visit) Act(ctx context.Context, c code.Code, action table.Action) (*table.Snapshot, error) {
	if err := v.reach(ctx, c); err != nil {
		return nil, err
	}
	return v.lobby.registry.Do(ctx, c, action(v.As(c)))
}

// reach checks the code of a table that the visitor doesn't watch.
func (v *Visit) reach(ctx context.Context, c code.Code) (err error) {
	if !v.follows(c) {
		_, err = v.Get(ctx, c)
	}
	return err
}

// Rematch offers or accepts another game. Once all have agreed it returns the new table, and watches it.
func (v *Visit) Rematch(ctx context.Context, c code.Code) (*table.Snapshot, error) {
	s, err := v.Get(ctx, c)
	if err != nil {
		return nil, err
	}
	agree := func() (*table.Snapshot, error) { return v.lobby.registry.Do(ctx, c, table.RematchAs(v.playerAt(c))) }
	if s.Status == table.Finished && s.Next == "" {
		s, err = v.withRoom(ctx, agree)
	} else {
		s, err = agree()
	}
	if err != nil {
		return nil, err
	}
	if s.Next == "" {
		return v.follow(ctx, c)
	}
	return v.followNext(ctx, s)
}

// Hint is the move that the hard bot would make in the visitor's place.
func (v *Visit) Hint(ctx context.Context, c code.Code) (game.Move, error) {
	if _, err := v.Get(ctx, c); err != nil {
		return "", err
	}
	mine, err := v.Mine(ctx)
	if err != nil {
		return "", err
	}
	if slices.ContainsFunc(mine, func(s table.Summary) bool { return s.Rated && s.Status == table.Playing && s.Seated(v.Player().ID) }) {
		return "", refusal.New(refusal.Forbidden, "There are no hints while you have a rated game running.")
	}
	return v.lobby.registry.Hint(ctx, c, v.As(c))
}

// occupant is the visitor as they would sit down to a game.
func (v *Visit) occupant(ctx context.Context, g game.Game) (table.Occupant, error) {
	return v.lobby.occupant(ctx, v.Player(), g)
}

func (l *Lobby) occupant(ctx context.Context, player account.Player, g game.Game) (table.Occupant, error) {
	info := g.Info()
	if player.Guest || info.Luck {
		return table.Person(player, 0), nil
	}
	rating, err := l.config.Store.Rating(ctx, player.ID, info.ID)
	return table.Person(player, rating), l.fault(err)
}

// withRoom takes on another table, unless the player has as many as they may.
func (v *Visit) withRoom(ctx context.Context, take func() (*table.Snapshot, error)) (*table.Snapshot, error) {
	v.person.busy.Lock()
	defer v.person.busy.Unlock()
	if err := v.requireRoom(ctx); err != nil {
		return nil, err
	}
	return take()
}

// requireRoom doesn't count challenges, or others could fill a player's allowance.
func (v *Visit) requireRoom(ctx context.Context) error {
	most := v.lobby.config.MaxTables
	if most == 0 {
		return nil
	}
	mine, err := v.Mine(ctx)
	if err != nil {
		return err
	}
	if len(slices.DeleteFunc(mine, func(s table.Summary) bool { return s.Invites(v.Player().ID) })) >= most {
		return refusal.New(refusal.RateLimited, "You have %d unfinished tables, which is the limit. Finish or close one first.", most)
	}
	return nil
}
