package store

import (
	"crypto/tls"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLibpqsSettingsShapeTheConnection(t *testing.T) {
	server, err := parseURL("postgres://one,two/games?hostaddr=127.0.0.1,::1&sslmode=verify-full" +
		"&ssl_min_protocol_version=TLSv1.3&fallback_application_name=games&search_path=arcade")
	require.NoError(t, err)
	config := server.config
	addresses, err := config.LookupFunc(t.Context(), "two")
	require.NoError(t, err)
	assert.Equal(t, []string{"::1"}, addresses)
	assert.Equal(t, "one", config.TLSConfig.ServerName)
	assert.EqualValues(t, tls.VersionTLS13, config.TLSConfig.MinVersion)
	assert.EqualValues(t, tls.VersionTLS13, config.Fallbacks[0].TLSConfig.MinVersion)
	assert.Equal(t, "games", config.RuntimeParams["application_name"])
	assert.Equal(t, "arcade", config.RuntimeParams["search_path"], "the server's own settings still reach it")
}

func TestASettingThatCannotBeHonouredIsRefusedByName(t *testing.T) {
	for setting, want := range map[string]string{
		"keepalives_idle=soon":             "keepalives_idle must be a whole number",
		"sslcrl=revoked.pem":               "doesn't support libpq's sslcrl",
		"requirepeer=postgres":             "doesn't support libpq's requirepeer",
		"gssencmode=require":               "gssencmode must be disable or prefer",
		"ssl_min_protocol_version=SSLv3":   "ssl_min_protocol_version",
		"ssl_max_protocol_version=TLSv1.1": "ssl_max_protocol_version",
		"hostaddr=db":                      "one IP address for each host",
		"hostaddr=127.0.0.1,127.0.0.2":     "one IP address for each host",
	} {
		_, err := DescribeURL("postgres://db/games?" + setting)
		assert.ErrorContains(t, err, want, setting)
	}
}
