package presence

import (
	"encoding/json"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
)

func TestAnUpdateKeepsTheJSONOfRelease1(t *testing.T) {
	ada := Person{Player: account.Player{ID: "p1", Name: "ada"}, Networks: []netip.Addr{netip.IPv6Loopback()}}
	written, err := json.Marshal(update{
		Node: "a", Seq: 2, People: []Person{ada}, Full: true, WantFull: []string{"b"}, Leaving: true,
	})
	require.NoError(t, err)
	assert.JSONEq(t, `{"node":"a","seq":2,"people":[{"player":{"id":"p1","name":"ada"},"networks":["::1"]}],
		"afresh":true,"recall":["b"],"leaving":true}`, string(written))
}
