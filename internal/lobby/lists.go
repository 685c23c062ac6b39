package lobby

import (
	"cmp"
	"context"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

const (
	maxWho      = 1000
	maxLeaders  = 50
	historyPage = 50
	trendPoints = 30
)

// Who lists the latest thousand of the people who are here, by name.
func (v *Visit) Who() []account.Player {
	players, _ := v.lobby.roster.Latest(maxWho)
	return byName(players)
}

func byName(players []account.Player) []account.Player {
	slices.SortFunc(players, func(a, b account.Player) int { return cmp.Compare(a.Name, b.Name) })
	return players
}

// Mine lists the visitor's unfinished tables and challenges, those that wait for them first.
func (v *Visit) Mine(ctx context.Context) ([]table.Summary, error) {
	id := v.Player().ID
	mine, err := v.lobby.config.Store.TablesOf(ctx, id)
	if err != nil {
		return nil, v.lobby.fault(err)
	}
	for _, c := range v.returnedTo() {
		listed := slices.ContainsFunc(mine, func(s table.Summary) bool { return s.Code == c })
		if s, err := v.lobby.registry.Get(ctx, c); err == nil && s.Status != table.Finished && !listed {
			mine = append(mine, s.Summary())
		}
	}
	var waiting, others []table.Summary
	for _, s := range mine {
		switch {
		case s.Invites(id) && v.mutes(s.Host.ID):
		case s.WaitsFor(v.As(s.Code)):
			waiting = append(waiting, s)
		default:
			others = append(others, s)
		}
	}
	return append(waiting, others...), nil
}

// Tables lists Mine, then other public tables to join, then those to watch.
func (v *Visit) Tables(ctx context.Context) ([]table.Summary, error) {
	mine, err := v.Mine(ctx)
	if err != nil {
		return nil, err
	}
	public, err := v.lobby.publicTables(ctx)
	others := slices.DeleteFunc(public, func(s table.Summary) bool { return slices.Contains(s.Members(), v.As(s.Code)) })
	return append(mine, others...), v.lobby.fault(err)
}

// Expand returns the whole table for each line of a list.
func (v *Visit) Expand(ctx context.Context, list []table.Summary) ([]*table.Snapshot, error) {
	tables := make([]*table.Snapshot, len(list))
	for i, summary := range list {
		var err error
		if tables[i], err = v.lobby.registry.Peek(ctx, summary.Code); err != nil {
			return nil, v.lobby.fault(err)
		}
	}
	return tables, nil
}

// History lists a page, from 0, of a player's finished games, the latest first. An empty name is the visitor's.
// A private game is listed only to its players.
func (v *Visit) History(ctx context.Context, name string, page int) (account.Player, []table.Summary, error) {
	player, err := v.named(ctx, name)
	if err != nil {
		return player, nil, err
	}
	games, err := v.lobby.config.Store.History(ctx, player.ID, v.Player().ID, page*historyPage, historyPage)
	return player, games, v.lobby.fault(err)
}

// Top is the leaderboard of a game.
func (v *Visit) Top(ctx context.Context, gameID string) ([]account.Standing, error) {
	g, err := v.Game(gameID)
	if err != nil {
		return nil, err
	}
	top, err := v.lobby.config.Store.Top(ctx, g.Info().ID, maxLeaders)
	return top, v.lobby.fault(err)
}

// TopOfWeek is Top for the games since Monday 00:00 UTC alone.
func (v *Visit) TopOfWeek(ctx context.Context, gameID string) ([]account.Standing, error) {
	g, err := v.Game(gameID)
	if err != nil {
		return nil, err
	}
	monday := time.Now().Truncate(7 * 24 * time.Hour) // Truncate counts from the zero time, a Monday
	top, err := v.lobby.config.Store.TopSince(ctx, g.Info().ID, monday, maxLeaders)
	return top, v.lobby.fault(err)
}

// Profile is how a player has done. An empty name is the visitor's.
func (v *Visit) Profile(ctx context.Context, name string) (account.Profile, error) {
	player, err := v.named(ctx, name)
	if err != nil {
		return account.Profile{}, err
	}
	records, err := v.lobby.config.Store.Records(ctx, player.ID, trendPoints)
	return account.Profile{Name: player.Name, Records: records}, v.lobby.fault(err)
}

func (v *Visit) named(ctx context.Context, name string) (account.Player, error) {
	if name == "" {
		return v.Player(), nil
	}
	return v.lobby.find(ctx, name, refusal.BadRequest)
}

// find looks up an account, or a guest who is here.
func (l *Lobby) find(ctx context.Context, name string, unknown refusal.Code) (account.Player, error) {
	if guest, ok := l.roster.GuestNamed(name); ok {
		return guest, nil
	}
	player, found, err := l.config.Store.PlayerNamed(ctx, name)
	if err == nil && !found {
		err = refusal.New(unknown, "There is no player called %s. Check the name in the list of who is here.", refusal.Quote(name))
	}
	return player, l.fault(err)
}
