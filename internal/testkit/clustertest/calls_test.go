package clustertest

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/lobby"
	"arcade/internal/store"
	"arcade/internal/testkit/arcadetest"
)

// aCallOutlastsAnOutage has a lobby in this process, since only there can a test choose when news is read.
func aCallOutlastsAnOutage(t *testing.T, all *cluster) {
	db, err := store.OpenPostgres(t.Context(), all.database.Database(t), false)
	require.NoError(t, err)
	t.Cleanup(func() { _ = db.Close() })
	arcade := arcadetest.Lobby(t, func(config *lobby.Config) { config.Store = db })
	ada, grace := arcadetest.Enter(t, arcade, "ada"), arcadetest.Enter(t, arcade, "grace")
	require.NoError(t, ada.Seek(t.Context(), "chess"))
	require.NoError(t, grace.Seek(t.Context(), "chess"))

	all.database.Stop()
	ctx, cancel := context.WithTimeout(t.Context(), 2*arcadetest.Patience)
	defer cancel()
	news, err := ada.Next(ctx)
	require.NoError(t, err)
	assert.Empty(t, news.Calls)
	require.NoError(t, all.database.Start())
	for len(news.Calls) == 0 {
		news, err = ada.Next(ctx)
		require.NoError(t, err)
	}
}
