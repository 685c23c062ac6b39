package lobby

import (
	"context"
	"net/netip"

	"arcade/internal/account"
	"arcade/internal/admin"
	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/tournament"
)

var (
	errNotAdmin = refusal.New(refusal.Forbidden, "Only an admin can do that. An admin connects with a key that is in the server's --admins file.")
	errSilenced = refusal.New(refusal.Forbidden, "An admin has muted you. You can still play.")
)

// Admin is the desk from which an admin acts, if the visitor's key is an admin's just now. It is for one act.
func (v *Visit) Admin() (admin.Desk, error) {
	config := v.lobby.config
	visitor, ok := visitorOf(v.arrival, v.came)
	if !ok {
		return admin.Desk{}, errNotAdmin
	}
	if _, err := config.Door.Admins.List().Admit(visitor); err != nil {
		return admin.Desk{}, errNotAdmin
	}
	return admin.Desk{
		Admin: v.Player(), ByToken: v.arrival.Token != "", Floor: floor{v.lobby}, Store: config.Store, Door: config.Door, Address: config.Address,
		Log: config.Log.With("admin", v.Player().Name, "key", v.arrival.Key.Fingerprint, "from", v.arrival.From),
	}, nil
}

// floor is the lobby as an admin.Floor.
type floor struct{ *Lobby }

func (f floor) Find(ctx context.Context, name string) (account.Player, error) {
	return f.find(ctx, name, refusal.BadRequest)
}

func (f floor) Networks(id account.ID) []netip.Addr { return f.roster.Networks(id) }

func (f floor) End(id account.ID, why error) {
	f.post(bulletin{Dismissal: &dismissal{Player: id, Why: refusal.From(why)}})
}

func (f floor) Silence(id account.ID, silenced bool) {
	f.post(bulletin{Gag: &gag{Player: id, On: silenced}})
}
func (f floor) Review(ctx context.Context) { f.reviewEverywhere(ctx) }
func (f floor) Announce(text string)       { f.post(bulletin{Announcement: text}) }

func (f floor) Abort(ctx context.Context, c code.Code) (*table.Snapshot, error) {
	return f.registry.Do(ctx, c, table.Abort)
}

// CancelTournament does for an admin what its host could.
func (f floor) CancelTournament(ctx context.Context, c code.Code) (*tournament.Tournament, error) {
	return f.changeTournament(ctx, c, func(t *tournament.Tournament) error { return tournament.Cancel(t, t.Host) })
}

func (f floor) Renamed(ctx context.Context, player account.Player) error {
	return f.spreadName(ctx, player)
}

// spreadName tells a player's connections and tables of a name that they have been given.
func (l *Lobby) spreadName(ctx context.Context, player account.Player) error {
	l.letters.Publish(player.ID, letter{Account: true})
	if err := l.rereadSelf(ctx, player.ID); err != nil {
		return err
	}
	return l.renameAtTables(ctx, table.Rename{From: player.ID, To: player})
}
