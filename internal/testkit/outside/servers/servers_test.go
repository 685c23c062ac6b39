package servers

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNATSStopsAndComesBackAtItsAddress(t *testing.T) {
	n := OwnNATS(t)
	n.Stop()
	require.Error(t, n.checkGreeting())
	require.NoError(t, n.Start())
	assert.NoError(t, n.checkGreeting())
}

func TestPostgresStopsAndComesBackWithItsData(t *testing.T) {
	p := OwnPostgres(t)
	require.NoError(t, p.exec("CREATE TABLE kept ()"))
	p.Stop()
	require.Error(t, p.exec("SELECT"))
	require.NoError(t, p.Start())
	assert.NoError(t, p.exec("TABLE kept"))
	p.Close()
	assert.NoDirExists(t, p.dir)
}
