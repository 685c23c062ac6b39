package admin

import (
	"cmp"
	"context"
	"time"

	"arcade/internal/account"
	"arcade/internal/store"
	"arcade/internal/tournament"
)

// LogPage is how many acts are listed at a time.
const LogPage = 50

// Act is something that an admin has done. A player who has been erased goes by their id.
type Act struct {
	At     time.Time `json:"at"`
	Admin  string    `json:"admin"`
	Act    string    `json:"act"`
	Player string    `json:"player,omitempty"`
	Detail string    `json:"detail,omitempty"`
}

// ReadLog lists a page, from 0, of what admins have done, the latest first.
func (s Service) ReadLog(ctx context.Context, page int) ([]Act, error) {
	stored, err := s.Store.AdminLog.Read(ctx, page*LogPage, LogPage)
	nameOf := func(p account.Player) string { return cmp.Or(p.Name, account.NameFromID(p.ID)) }
	acts := make([]Act, len(stored))
	for i, a := range stored {
		acts[i] = Act{At: a.At, Admin: nameOf(a.Admin), Act: a.Act, Player: nameOf(a.Player), Detail: a.Detail}
	}
	return acts, err
}

// record puts an act in the admins' log and in the server's. The player may be zero. The detail must name nobody else,
// because it is cleared only when that player is erased.
func (s Service) record(ctx context.Context, act string, player account.Player, detail string) {
	fields := []any{"act", act}
	if player.ID != "" {
		fields = append(fields, "player", cmp.Or(player.Name, string(player.ID)))
	}
	if detail != "" {
		fields = append(fields, "detail", detail)
	}
	s.Log.Info("an admin acted", fields...)
	entry := store.AdminAct{At: time.Now(), Admin: s.Admin, Act: act, Player: player, Detail: detail}
	// The act has been done, so a failure to store it is not the admin's to hear of.
	_ = s.LogInternal(s.Store.AdminLog.Add(context.WithoutCancel(ctx), entry))
}

// RecordInTournament records what the visitor has done in a host's name, such as "remove".
func (h Handle) RecordInTournament(ctx context.Context, act string, t *tournament.Tournament, player account.Player) {
	if s, err := h.Authorize(); err == nil {
		s.record(ctx, "tournament "+act, player, describe(t.Kind(), string(t.Code), t.Private()))
	}
}

// describe leaves out a private code, which would open the table or the tournament to whoever reads the log.
func describe(what, c string, private bool) string {
	if private {
		c = "private"
	}
	return what + ", " + c
}
