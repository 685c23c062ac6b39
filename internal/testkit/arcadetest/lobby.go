// Package arcadetest sets up real arcades, and real clients of them, for tests.
package arcadetest

import (
	"log/slog"
	"testing"

	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/address"
	"arcade/internal/catalog"
	"arcade/internal/hosting"
	"arcade/internal/puzzle/builtin"
	"arcade/internal/store"
	"arcade/internal/testkit/storetest"
	"arcade/internal/visitor"
	"arcade/lobby"
)

// Lobby opens a lobby with every game and a database of its own, until the test ends.
func Lobby(t testing.TB, changes ...func(*hosting.Config)) *lobby.Lobby {
	t.Helper()
	db, err := store.Open(t.Context(), storetest.File(t))
	require.NoError(t, err)
	config := hosting.Config{
		Store:   db,
		Catalog: catalog.New(catalog.Resources{}),
		Puzzles: builtin.Library(),
		Log:     slog.New(slog.NewTextHandler(t.Output(), nil)),
		Address: address.Address{Host: "play.example.com", Port: "23234"},
	}
	for _, change := range changes {
		change(&config)
	}
	l := lobby.New(config)
	t.Cleanup(func() {
		l.Close()
		config.Catalog.Close()
		require.NoError(t, db.Close())
	})
	return l
}

// Enter begins a visit that lasts until the test ends. The same name is the same key, and no name is a guest.
func Enter(t testing.TB, l *lobby.Lobby, name string) *lobby.Visit {
	t.Helper()
	arrival := visitor.Arrival{User: name}
	if name != "" {
		arrival.Key = account.Key{Fingerprint: "SHA256:" + name, Type: "ssh-ed25519"}
	}
	v, err := l.Admit(t.Context(), arrival)
	require.NoError(t, err)
	t.Cleanup(v.Close)
	return v
}
