package command

import (
	"context"
	"strings"

	"arcade/internal/lobby"
)

// watch looks on at a table or, given @NAME, at whichever one a player is at.
func watch(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
	name := strings.TrimSpace(r.table)
	if !strings.HasPrefix(name, "@") {
		s, err := v.Watch(ctx, r.Table())
		return answer(v, r)(s, pointToTournament(ctx, v, r.Table(), "show", err))
	}
	player, s, err := v.WatchPlayer(ctx, name)
	reply := Reply{Following: player.Name}
	if s != nil {
		reply.Table = tableFor(v, s, nil)
	}
	return reply, err
}

func unfollow(_ context.Context, v *lobby.Visit, _ Request) (Reply, error) {
	v.UnwatchPlayer()
	return Reply{}, nil
}
