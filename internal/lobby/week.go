package lobby

import (
	"context"
	"time"

	"arcade/internal/account"
)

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
