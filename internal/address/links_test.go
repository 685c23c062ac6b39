package address_test

import (
	"net"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/address"
)

func TestPublicURL(t *testing.T) {
	bound := &net.TCPAddr{Port: 8080}
	for _, c := range []struct{ given, listen, want string }{
		{"", "localhost:0", "http://localhost:8080"},
		{"", ":8080", "http://play.example.com:8080"},
		{"", "[::1]:8080", "http://[::1]:8080"},
		{" HTTPS://Play.Example.com:443/ ", ":8080", "https://play.example.com"},
		{"http://192.0.2.1:8443", ":8080", "http://192.0.2.1:8443"},
	} {
		public, err := address.PublicURL(c.given, c.listen, bound, "play.example.com")
		require.NoError(t, err)
		assert.Equal(t, c.want, public.String())
	}
	for _, given := range []string{
		"play.example.com", "ftp://example.com", "https://", "https://example.com/arcade", "https://example.com?a",
		"https://me@example.com", "https://a b",
	} {
		_, err := address.PublicURL(given, ":8080", bound, "")
		assert.ErrorContains(t, err, "--public-url must", given)
	}
}

func TestDirectionsHaveALinkOnlyIfBrowsersAreServed(t *testing.T) {
	at := address.Address{Host: "play.example.com", Port: "22"}
	assert.Equal(t, "ssh -t play.example.com daily", at.Daily().String())
	at.Web = "https://play.example.com"
	assert.Equal(t, "ssh -t play.example.com watch K7QX2MRD or https://play.example.com/watch/K7QX2MRD",
		at.Watch("K7QX2MRD").String())
}
