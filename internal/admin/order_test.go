package admin

import (
	"context"
	"log/slog"
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
)

// laggingFloor is a node that has yet to hear of its player's arrival at another.
type laggingFloor struct {
	Floor
	player account.Player
	ended  []account.ID
}

func (f *laggingFloor) Find(context.Context, string) (account.Player, error) { return f.player, nil }
func (f *laggingFloor) Networks(account.ID) []netip.Addr                     { return nil }
func (f *laggingFloor) End(id account.ID, _ error)                           { f.ended = append(f.ended, id) }

func TestAKickReachesAPlayerWhomThisNodeHasYetToHearOf(t *testing.T) {
	var log strings.Builder
	floor := &laggingFloor{player: account.Player{ID: "ada's", Name: "ada"}}
	desk := Desk{Floor: floor, Log: slog.New(slog.NewTextHandler(&log, nil))}

	_, err := desk.Kick(t.Context(), "ada")
	require.NoError(t, err)
	assert.Equal(t, []account.ID{floor.player.ID}, floor.ended)
	assert.Contains(t, log.String(), "act=kick player=ada")
}
