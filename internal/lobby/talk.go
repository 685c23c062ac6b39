package lobby

import (
	"context"
	"slices"

	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

const maxMuted = 200

// Say adds a line to the lobby's chat.
func (v *Visit) Say(text string) error {
	line, err := v.line(v.Player(), text)
	if err == nil {
		v.lobby.notices.say(line)
		v.lobby.tellOthers(bulletin{Line: &line})
	}
	return err
}

// SayAt adds a line to a table's chat.
func (v *Visit) SayAt(ctx context.Context, c code.Code, text string) (*table.Snapshot, error) {
	line, err := v.line(v.playerAt(c), text)
	if err != nil {
		return nil, err
	}
	if err := v.reach(ctx, c); err != nil {
		return nil, err
	}
	return v.lobby.registry.Say(ctx, c, line)
}

func (v *Visit) line(from account.Player, text string) (chat.Line, error) {
	if !v.lobby.lines.Allow(v.Player().ID) {
		return chat.Line{}, refusal.New(refusal.RateLimited, "You are talking too fast. Wait a moment.")
	}
	if v.silenced.Load() {
		return chat.Line{}, errSilenced
	}
	return chat.NewLine(from, text)
}

// Heard leaves out the lines of those whom the visitor has muted.
func (v *Visit) Heard(lines []chat.Line) []chat.Line {
	if len(v.Muted()) == 0 {
		return lines
	}
	return slices.DeleteFunc(slices.Clone(lines), func(line chat.Line) bool { return v.mutes(line.From.ID) })
}

// Muted lists those whose chat and challenges don't reach the visitor.
func (v *Visit) Muted() []account.Player { return v.person.self.Load().muted }

func (v *Visit) mutes(id account.ID) bool {
	return slices.ContainsFunc(v.Muted(), func(p account.Player) bool { return p.ID == id })
}

// Mute mutes or unmutes someone for this player alone.
func (v *Visit) Mute(ctx context.Context, name string, muted bool) error {
	other, err := v.mutable(ctx, name)
	if err != nil {
		return err
	}
	return v.changeSelf(func(me *self) error {
		me.muted = slices.DeleteFunc(slices.Clone(me.muted), func(p account.Player) bool { return p.ID == other.ID })
		switch {
		case other.ID == me.player.ID:
			return refusal.New(refusal.BadRequest, "You can't mute yourself.")
		case muted && len(me.muted) >= maxMuted:
			return refusal.New(refusal.RateLimited, "You have muted %d people, which is the limit. Unmute one first.", maxMuted)
		case muted:
			me.muted = append(me.muted, other)
		}
		if me.player.Guest {
			return nil
		}
		return v.lobby.config.Store.SetMuted(ctx, me.player.ID, other, muted)
	})
}

// mutable finds someone by name, even a muted guest who has since left.
func (v *Visit) mutable(ctx context.Context, name string) (account.Player, error) {
	muted := v.Muted()
	if i := slices.IndexFunc(muted, func(p account.Player) bool { return account.Fold(p.Name) == account.Fold(name) }); i >= 0 {
		return muted[i], nil
	}
	return v.lobby.find(ctx, name, refusal.BadRequest)
}
