package address_test

import (
	"net"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/address"
)

func TestOnlyAnUnusualPortIsSpelled(t *testing.T) {
	assert.Equal(t, "ssh play.example.com", address.Address{Host: "play.example.com", Port: "22"}.Command())
	local := address.Address{Host: "localhost", Port: "23234"}
	assert.Equal(t, "ssh -t -p 23234 localhost join K7QX2MRD", local.Screen("join", "K7QX2MRD"))
}

var bound = &net.TCPAddr{Port: 2222}

func TestPublicSpellsTheLineToConnectWith(t *testing.T) {
	machine, err := os.Hostname()
	require.NoError(t, err)
	for _, c := range []struct{ given, listen, want string }{
		{"", "localhost:2222", "ssh -p 2222 localhost"},
		{"", "127.0.0.1:0", "ssh -p 2222 127.0.0.1"},
		{"", "[::1]:2222", "ssh -p 2222 ::1"},
		{"", ":2222", "ssh -p 2222 " + machine},
		{"", "0.0.0.0:2222", "ssh -p 2222 " + machine},
		{"", "[::]:2222", "ssh -p 2222 " + machine},
		{" play.example.com ", ":2222", "ssh -p 2222 play.example.com"},
		{"play.example.com:22", ":2222", "ssh play.example.com"},
		{"[2001:db8::1]:22", ":2222", "ssh 2001:db8::1"},
		{"2001:db8::1", ":2222", "ssh -p 2222 2001:db8::1"},
	} {
		public, err := address.Public(c.given, c.listen, bound)
		require.NoError(t, err)
		assert.Equal(t, c.want, public.Command())
		assert.False(t, public.Local())
	}
}

func TestPublicRefusesWhatIsNotSafeToPaste(t *testing.T) {
	invalid := []string{
		":22", "host:", "host:0", "host:65536", "host:ssh", "-oProxyCommand=x", "a b", "a;b",
		"ssh://host", "ada@host",
	}
	for _, given := range invalid {
		_, err := address.Public(given, ":2222", bound)
		assert.ErrorContains(t, err, "must be HOST or HOST:PORT", given)
	}
}

func FuzzPublic(f *testing.F) {
	f.Add("play.example.com:22")
	f.Add("[::1]")
	f.Fuzz(func(t *testing.T, given string) {
		if public, err := address.Public(given, "localhost:2222", bound); err == nil {
			assert.Regexp(t, `^ssh (-p \d+ )?[\w:][\w.:-]*$`, public.Command())
		}
	})
}
