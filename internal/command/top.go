package command

import (
	"context"
	"strings"

	"arcade/internal/account"
	"arcade/internal/lobby"
	"arcade/internal/refusal"
)

// leadersEach is how many of each game's leaders are listed when no game is named.
const leadersEach = 10

var periodField = Field{
	Name: "period", Help: "all, or week for the games since Monday 00:00 UTC alone.", Optional: true,
	text: func(r *Request) *string { return &r.period },
}

func top(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
	if r.game != "" {
		leaders, err := leadersOf(ctx, v, r, r.game)
		return Reply{Top: leaders}, err
	}
	reply := Reply{Top: []account.Standing{}}
	for _, g := range v.Games() {
		leaders, err := leadersOf(ctx, v, r, g.Info().ID)
		if err != nil {
			return Reply{}, err
		}
		reply.Top = append(reply.Top, leaders[:min(len(leaders), leadersEach)]...)
	}
	return reply, nil
}

// leadersOf is a game's leaderboard for the period that a request names.
func leadersOf(ctx context.Context, v *lobby.Visit, r Request, gameID string) ([]account.Standing, error) {
	switch strings.ToLower(strings.TrimSpace(r.period)) {
	case "", "all":
		return v.Top(ctx, gameID)
	case "week":
		return v.TopOfWeek(ctx, gameID)
	}
	return nil, badRequest("period must be all or week, not %s.", refusal.Quote(r.period))
}
