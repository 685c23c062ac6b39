package notify

import (
	"context"

	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/cluster/bus"
	"arcade/internal/code"
	"arcade/internal/refusal"
)

// everyNode is the one key of the cluster's topic.
const everyNode = "all"

// ClusterEvent is for every node, and has one field set. None is sent for a move, so a move costs the same however
// many nodes there are. The JSON names must not change, since a cluster is upgraded one node at a time.
type ClusterEvent struct {
	ChatLine      *chat.Line  `json:"line,omitempty"`
	WantsChat     bool        `json:"wants_chat,omitempty"` // a node has started, and asks what was said before
	ChatHistory   []chat.Line `json:"chat,omitempty"`       // the answer to WantsChat
	Announcement  string      `json:"announcement,omitempty"`
	ListsChanged  bool        `json:"lists,omitempty"` // the public tables or tournaments
	SeeksChanged  bool        `json:"seeks,omitempty"`
	Tournament    code.Code   `json:"tournament,omitempty"` // one that has changed
	RecheckAccess bool        `json:"review,omitempty"`     // some who are connected may no longer be allowed in
	Dismissal     *Dismissal  `json:"dismissal,omitempty"`
	AdminMute     *AdminMute  `json:"gag,omitempty"`
	// Forget is a player who has been muted, banned or erased, and whose recent chat is to be dropped.
	Forget account.ID `json:"forget,omitempty"`
}

// Dismissal ends a player's visits: all of them, or only those of one key or token.
type Dismissal struct {
	Player   account.ID       `json:"player"`
	Key      string           `json:"key,omitempty"`
	Token    code.Code        `json:"token,omitempty"`
	Reason   DismissalReason  `json:"reason,omitempty"`
	LinkedTo string           `json:"linked_to,omitempty"` // the name of the account, for AccountLinked
	Ban      account.Sanction `json:"ban,omitzero"`        // for Banned

	// Release1Refusal is the reason as a sentence, which is all that a node of release 1 sends or understands.
	Release1Refusal *refusal.Error `json:"why"`
}

// DismissalReason is why visits are ended. The values are sent between nodes.
type DismissalReason string

// The reasons for a dismissal.
const (
	Kicked            DismissalReason = "kicked"
	Banned            DismissalReason = "banned"
	MembershipRemoved DismissalReason = "removed"
	KeyRemoved        DismissalReason = "key_removed"
	TokenRevoked      DismissalReason = "token_revoked"
	AccountLinked     DismissalReason = "linked"
	AccountErased     DismissalReason = "erased"
)

// AdminMute is an admin's mute of a player, or the end of one.
type AdminMute struct {
	Player account.ID       `json:"player"`
	On     bool             `json:"on"`
	Terms  account.Sanction `json:"terms,omitzero"`
}

// PlayerEvent is for one player, and only the nodes that they are connected to hear it.
// It is about either their account or one of their tables.
type PlayerEvent struct {
	AccountChanged bool `json:"account,omitempty"`

	Table      code.Code  `json:"table,omitempty"`
	Seq        int        `json:"seq,omitempty"`
	Last       bool       `json:"last,omitempty"` // the table has ended, or is no longer theirs
	Alert      AlertKind  `json:"kind,omitempty"`
	Challenger account.ID `json:"challenger,omitempty"` // there is no alert if they have muted this player

	// Release1Alert is the alert as a sentence, which is all that a node of release 1 sends or understands.
	Release1Alert string `json:"alert,omitempty"`
}

// Hub passes events between the services of this node and those of other nodes. Any event between nodes may be lost.
// All subscribers must be added before Start.
type Hub struct {
	cluster bus.Topic[string, ClusterEvent]
	players bus.Topic[account.ID, PlayerEvent]

	clusterSubscribers []func(ClusterEvent)
	playerSubscribers  []func(account.ID, PlayerEvent)
}

// NewHub returns a hub. The bus is nil if there are no other nodes.
func NewHub(b *bus.Bus) *Hub {
	return &Hub{
		cluster: bus.NewTopic[string, ClusterEvent](b, "lobby"),
		players: bus.NewTopic[account.ID, PlayerEvent](b, "player"),
	}
}

// SubscribeToCluster adds a handler of cluster events.
// It must leave any work in the database to another goroutine, or chat would wait behind it.
func (h *Hub) SubscribeToCluster(handle func(ClusterEvent)) {
	h.clusterSubscribers = append(h.clusterSubscribers, handle)
}

// SubscribeToPlayers adds a handler of other nodes' events for the players who are connected here. It may block.
func (h *Hub) SubscribeToPlayers(handle func(account.ID, PlayerEvent)) {
	h.playerSubscribers = append(h.playerSubscribers, handle)
}

// Start listens for other nodes' cluster events until the context ends.
func (h *Hub) Start(ctx context.Context) {
	stop := h.cluster.Subscribe(everyNode, h.handleClusterEvent)
	context.AfterFunc(ctx, stop)
}

// Broadcast hands an event to the subscribers here, and then sends it to the other nodes.
func (h *Hub) Broadcast(e ClusterEvent) {
	h.handleClusterEvent(e)
	h.BroadcastToOthers(e)
}

// BroadcastToOthers sends an event to the other nodes only.
func (h *Hub) BroadcastToOthers(e ClusterEvent) { h.cluster.Publish(everyNode, e) }

func (h *Hub) handleClusterEvent(e ClusterEvent) {
	for _, handle := range h.clusterSubscribers {
		handle(e)
	}
}

// ListenFor receives other nodes' events for a player, until stop is called.
func (h *Hub) ListenFor(id account.ID) (stop func()) {
	return h.players.Subscribe(id, func(e PlayerEvent) {
		for _, handle := range h.playerSubscribers {
			handle(id, e)
		}
	})
}

// SendToOthers sends an event to the other nodes that a player is connected to.
func (h *Hub) SendToOthers(id account.ID, e PlayerEvent) { h.players.Publish(id, e) }
