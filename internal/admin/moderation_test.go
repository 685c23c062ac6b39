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
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/store"
)

// laggingNode is a node that has yet to hear of its player's arrival at another.
type laggingNode struct {
	player    account.Player
	dismissed []account.ID
}

func (n *laggingNode) Find(context.Context, string, refusal.Code) (account.Player, error) {
	return n.player, nil
}

func (n *laggingNode) Networks(account.ID) []netip.Addr { return nil }
func (n *laggingNode) Dismiss(d notify.Dismissal)       { n.dismissed = append(n.dismissed, d.Player) }

func (n *laggingNode) Add(context.Context, store.AdminAct) error { return nil }

func (n *laggingNode) Read(context.Context, int, int) ([]store.AdminAct, error) { return nil, nil }

func TestAKickReachesAPlayerWhomThisNodeHasYetToHearOf(t *testing.T) {
	var log strings.Builder
	node := &laggingNode{player: account.Player{ID: "ada's", Name: "ada"}}
	config := Config{Directory: node, Connections: node, Dismissals: node, Log: slog.New(slog.NewTextHandler(&log, nil))}
	config.Store.AdminLog = node
	_, err := Service{Config: config}.Kick(t.Context(), "ada")
	require.NoError(t, err)
	assert.Equal(t, []account.ID{node.player.ID}, node.dismissed)
	assert.Contains(t, log.String(), "act=kick player=ada")
}
