package servers

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/outside"
)

// SharedPostgres is one server for all of a package's tests. It starts when the first test needs it, and the
// package's TestMain calls Close at the end.
type SharedPostgres struct {
	once   sync.Once
	server *Postgres
	err    error
}

// Database returns the URL of an empty database.
func (s *SharedPostgres) Database(t testing.TB) string {
	t.Helper()
	outside.Program(t, "initdb", initdbOnDebian()...)
	s.once.Do(func() { s.server, s.err = StartPostgres(lightSettings()...) })
	require.NoError(t, s.err)
	return s.server.Database(t)
}

// Close ends the server, if it was started.
func (s *SharedPostgres) Close() {
	if s.server != nil {
		s.server.Close()
	}
}

// OwnPostgres runs a server until the test ends, for a test that stops it.
func OwnPostgres(t testing.TB) *Postgres {
	t.Helper()
	outside.Program(t, "initdb", initdbOnDebian()...)
	p, err := StartPostgres(lightSettings()...)
	require.NoError(t, err)
	t.Cleanup(p.Close)
	return p
}

// lightSettings make a server cheap to start and to fill with small databases.
func lightSettings() []string {
	return []string{
		"shared_buffers=16MB",
		"wal_level=minimal",
		"max_wal_senders=0",
		"wal_init_zero=off",
		"autovacuum=off",
	}
}

// Database is NewDatabase for a test.
func (p *Postgres) Database(t testing.TB) string {
	t.Helper()
	url, err := p.NewDatabase()
	require.NoError(t, err)
	return url
}

// OwnNATS runs a server until the test ends.
func OwnNATS(t testing.TB, flags ...string) *NATS {
	t.Helper()
	outside.Program(t, natsProgram, natsOnDebian)
	n, err := StartNATS(flags...)
	require.NoError(t, err)
	t.Cleanup(n.Stop)
	return n
}

// Require skips the test, or in CI fails it, unless PostgreSQL and NATS are installed. It is for a test whose code
// starts the servers itself.
func Require(t testing.TB) {
	t.Helper()
	outside.Program(t, "initdb", initdbOnDebian()...)
	outside.Program(t, natsProgram, natsOnDebian)
}
