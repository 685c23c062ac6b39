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
	tournaments.Subscribe(room.announceTournament)
	return room
}

// announceTournament has the arcade itself say in the lobby that a public tournament is about to start, could not
// start, or has been won.
func (r *chatRoom) announceTournament(before, after *tournament.Tournament) {
	var text string
	switch {
	case before == nil || after.Private():
	case after.Status == tournament.Finished && (before.Status != after.Status || before.Winner() != after.Winner()):
		text = wording.TournamentVerdict(after, "")
	case after.Schedule.Failure != before.Schedule.Failure:
		text = wording.TournamentFailure(after, after.Name())
	case after.Schedule.Reminded && !before.Schedule.Reminded:
		text = wording.TournamentReminder(after, after.Name()) + " Its code is " + string(after.Code) + "."
	}
	if text != "" {
		r.hub.Broadcast(notify.ClusterEvent{ChatLine: &chat.Line{Text: text}})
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
	if mute := v.AdminMute.Load(); mute.InForce() {
		return chat.Line{}, refusal.New(refusal.Forbidden, "%s", wording.Muted(*mute))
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
