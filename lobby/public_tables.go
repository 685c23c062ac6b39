package lobby

import (
	"context"
	"slices"

	"arcade/internal/account"
	"arcade/internal/cluster/presence"
	"arcade/internal/table"
	"arcade/internal/visitor"
)

const (
	// maxListed is the most public tables that are listed as waiting, and the most that are listed as being played.
	maxListed = 50
	// maxSearched is how many of the newest games are searched for those that are worth watching.
	maxSearched = 800
	// maxAskedAbout is how many tables one list may load, to learn whether a player on another node is at them.
	maxAskedAbout = 20
)

// publicTables lists the tables that anyone may join or watch.
type publicTables struct {
	store    tableLists
	registry *table.Registry
	visitors *visitor.Registry
	roster   *presence.Roster
}

// list returns the tables that wait for players, and then the games that are worth watching. It also returns the
// candidates, which include deserted games, so that choose can be called again without reading the database.
func (p publicTables) list(ctx context.Context) (listed, candidates []table.Summary, err error) {
	waiting, err := p.store.PublicTables(ctx, table.Waiting, maxListed)
	if err != nil {
		return nil, nil, err
	}
	// Deserted games pile up, so it may take a longer search to fill the list.
	for limit := maxListed; ; limit *= 4 {
		playing, err := p.store.PublicTables(ctx, table.Playing, limit)
		if err != nil {
			return nil, nil, err
		}
		candidates = slices.Concat(waiting, playing)
		listed = p.choose(ctx, candidates)
		if len(listed) == len(waiting)+maxListed || len(playing) < limit || limit >= maxSearched {
			return listed, candidates, nil
		}
	}
}

// choose leaves out the bot and hot-seat games whose player has left, since nothing will happen in them.
func (p publicTables) choose(ctx context.Context, candidates []table.Summary) (listed []table.Summary) {
	var playing, asked int
	for _, s := range candidates {
		if playing == maxListed {
			break
		}
		if s.Solo() && !p.isAttendedHere(s) {
			if !p.roster.IsOnOtherNode(soloPlayer(s)) {
				continue
			}
			// In a crowd, asking other nodes would cost too much, so anyone who is connected is taken to be playing.
			asked++
			if asked <= maxAskedAbout && p.roster.Count() <= fewOnline && !p.isAttendedAnywhere(ctx, s) {
				continue
			}
		}
		if s.Status == table.Playing {
			playing++
		}
		listed = append(listed, s)
	}
	return listed
}

// isAttendedHere reports whether a solo game's player is at it on this node. One who plays by HTTP watches nothing, and
// counts for as long as their visit lasts.
func (p publicTables) isAttendedHere(s table.Summary) bool {
	return slices.ContainsFunc(p.visitors.Of(soloPlayer(s)), func(v *visitor.Visitor) bool {
		return v.Watches.Has(s.Code) || v.Arrival.Stateless
	})
}

func (p publicTables) isAttendedAnywhere(ctx context.Context, summary table.Summary) bool {
	s, err := p.registry.Peek(ctx, summary.Code)
	return err == nil && slices.ContainsFunc(s.Seats, func(seat table.Seat) bool { return seat.IsPerson() && seat.Online })
}

// mayChange reports whether choose could come to another answer with no change in the database.
func (p publicTables) mayChange(candidates, listed []table.Summary) bool {
	playerIsConnected := func(s table.Summary) bool { return s.Solo() && len(p.roster.Networks(soloPlayer(s))) > 0 }
	return slices.ContainsFunc(listed, table.Summary.Solo) || slices.ContainsFunc(candidates, playerIsConnected)
}

func soloPlayer(s table.Summary) account.ID {
	return s.Seats[slices.IndexFunc(s.Seats, func(o table.Occupant) bool { return o.Player != "" })].Player
}
