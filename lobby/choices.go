package lobby

import (
	"context"
	"slices"
	"sync"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/health"
	"arcade/internal/visitor"
)

// choiceStore is what is needed of the database to remember a player's choices.
type choiceStore interface {
	Last(ctx context.Context, id account.ID) ([]account.LastChoice, error)
	RememberClock(ctx context.Context, id account.ID, gameID, control string) error
	RememberTable(ctx context.Context, id account.ID, gameID string, options []game.Setting) error
}

// choicesHandle implements frontend.Choices. A failure of the database is only logged, since the worst that comes of
// it is that the player chooses again.
type choicesHandle struct {
	store   choiceStore
	health  *health.Monitor
	visitor *visitor.Visitor

	mu      sync.Mutex
	loaded  bool
	choices []account.LastChoice
}

func (h *choicesHandle) Last(ctx context.Context, gameID string) account.LastChoice {
	h.mu.Lock()
	defer h.mu.Unlock()
	return *h.find(ctx, gameID)
}

func (h *choicesHandle) RememberClock(ctx context.Context, gameID, control string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	last, me := h.find(ctx, gameID), h.visitor.Player()
	if last.QuickClock != control && !me.Guest {
		_ = h.health.LogInternal(h.store.RememberClock(ctx, me.ID, gameID, control))
	}
	last.QuickClock = control
}

func (h *choicesHandle) RememberTable(ctx context.Context, gameID string, options []game.Setting) {
	h.mu.Lock()
	defer h.mu.Unlock()
	last, me := h.find(ctx, gameID), h.visitor.Player()
	if !slices.Equal(last.NewTable, options) && !me.Guest {
		_ = h.health.LogInternal(h.store.RememberTable(ctx, me.ID, gameID, options))
	}
	last.NewTable = options
}

// find returns a game's place in choices. It reads the database only the first time, and is called with the lock held.
func (h *choicesHandle) find(ctx context.Context, gameID string) *account.LastChoice {
	if me := h.visitor.Player(); !h.loaded && !me.Guest {
		stored, err := h.store.Last(ctx, me.ID)
		_ = h.health.LogInternal(err)
		h.choices, h.loaded = stored, true
	}
	i := slices.IndexFunc(h.choices, func(c account.LastChoice) bool { return c.Game == gameID })
	if i < 0 {
		i, h.choices = len(h.choices), append(h.choices, account.LastChoice{Game: gameID})
	}
	return &h.choices[i]
}
