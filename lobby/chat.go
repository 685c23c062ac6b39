package lobby

import (
	"context"
	"slices"

	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/code"
	"arcade/internal/limit"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/tournament/director"
	"arcade/internal/wording"
)

const linesPerSecond, linesAtOnce = 1, 10

// chatRoom checks what players say, and sends it on. The overview feed keeps the lobby's lines, and each table its own.
type chatRoom struct {
	lines  *limit.PerKey[account.ID]
	hub    *notify.Hub
	tables *table.Registry
}

func newChatRoom(limited bool, hub *notify.Hub, tables *table.Registry, tournaments *director.Director) *chatRoom {
	room := &chatRoom{lines: limit.NewPerKey[account.ID](0, 0), hub: hub, tables: tables}
	if limited {
		room.lines = limit.NewPerKey[account.ID](linesPerSecond, linesAtOnce)
	}
	tournaments.Subscribe(room.announceWinner)
	return room
}

// announceWinner has the arcade itself say in the lobby how a public tournament has ended.
func (r *chatRoom) announceWinner(before, after *tournament.Tournament) {
	justFinished := after.Status == tournament.Finished && before.Status != tournament.Finished
	if justFinished && !after.Private() {
		r.hub.Broadcast(notify.ClusterEvent{ChatLine: &chat.Line{Text: wording.TournamentVerdict(after, "")}})
	}
}

// chatHandle implements frontend.Chat.
type chatHandle struct {
	room   *chatRoom
	tables tablesHandle
}

func (h chatHandle) Say(text string) error {
	line, err := h.newLine(h.tables.visitor.Player(), text)
	if err == nil {
		h.room.hub.Broadcast(notify.ClusterEvent{ChatLine: &line})
	}
	return err
}

func (h chatHandle) SayAt(ctx context.Context, c code.Code, text string) (*table.Snapshot, error) {
	line, err := h.newLine(h.tables.visitor.PlayerAt(c), text)
	if err != nil {
		return nil, err
	}
	if err := h.tables.checkCode(ctx, c); err != nil {
		return nil, err
	}
	return h.room.tables.Say(ctx, c, line)
}

func (h chatHandle) newLine(from account.Player, text string) (chat.Line, error) {
	v := h.tables.visitor
	if !h.room.lines.Allow(v.Player().ID) {
		return chat.Line{}, refusal.New(refusal.RateLimited, "You are talking too fast. Wait a moment.")
	}
	if v.AdminMuted.Load() {
		return chat.Line{}, refusal.New(refusal.Forbidden, "An admin has muted you. You can still play.")
	}
	return chat.NewLine(from, text)
}

func (h chatHandle) Unmuted(lines []chat.Line) []chat.Line {
	v := h.tables.visitor
	if len(v.Muted()) == 0 {
		return lines
	}
	return slices.DeleteFunc(slices.Clone(lines), func(line chat.Line) bool { return v.HasMuted(line.From.ID) })
}
