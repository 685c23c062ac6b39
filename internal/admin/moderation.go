package admin

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"arcade/internal/account"
	"arcade/internal/calendar"
	"arcade/internal/chat"
	"arcade/internal/clock"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/store"
	"arcade/internal/wording"
)

const addressBanTTL = 24 * time.Hour

// Kick ends a player's connections. They keep their seats, and may come back.
func (s Service) Kick(ctx context.Context, name string) (string, error) {
	player, err := s.find(ctx, name)
	if err != nil {
		return "", err
	}
	// Word of an arrival at another node can lag, so the kick goes out whether or not the player is known to be here.
	known := len(s.Connections.Networks(player.ID)) > 0
	s.Dismissals.Dismiss(notify.Dismissal{Player: player.ID, Reason: notify.Kicked})
	s.record(ctx, "kick", player, "")
	if !known {
		return player.Name + " is not connected.", nil
	}
	return "Kicked " + player.Name + ", who can come back.", nil
}

// ReadTerms reads how long a ban or a mute lasts, and why it is given. Either may be empty.
func ReadTerms(lasts, reason string) (account.Sanction, error) {
	const maxReason, maxLength = 200, 10 * 365 * day
	terms := account.Sanction{Reason: chat.Clean(reason)}
	if utf8.RuneCountInString(terms.Reason) > maxReason {
		return terms, refusal.New(refusal.BadRequest, "That reason is too long. The limit is %d characters.", maxReason)
	}
	if strings.TrimSpace(lasts) == "" {
		return terms, nil
	}
	length, ok := calendar.ParseLength(lasts)
	if !ok || length > maxLength {
		return terms, refusal.New(refusal.BadRequest,
			"for must be a time such as 30m, 12h or 7d, and at most ten years, not %s.", refusal.Quote(lasts))
	}
	terms.Until = time.Now().Add(length).UTC().Truncate(time.Millisecond)
	return terms, nil
}

// describeTerms is a sanction as the log shows it.
func describeTerms(terms account.Sanction) string {
	if terms.Until.IsZero() {
		return terms.Reason
	}
	return strings.TrimSpace(terms.Reason + terms.Until.Format(" (until 2006-01-02 15:04 MST)"))
}

// Ban ends a player's connections and tokens, clears up their tables, and keeps them out.
// It can also ban newcomers from their address for a day.
func (s Service) Ban(ctx context.Context, name string, terms account.Sanction, banAddress bool) (string, error) {
	player, err := s.find(ctx, name)
	if err != nil {
		return "", err
	}
	keys, err := s.Store.Keys.RecordsOf(ctx, player.ID)
	if err != nil {
		return "", err
	}
	if player.ID == s.Admin.ID || slices.ContainsFunc(keys, s.isAdmin) {
		return "", refusal.New(refusal.Forbidden,
			"%s is an admin. Take their key out of the --admins file first.", player.Name)
	}
	var networks []string
	if banAddress {
		networks = s.networksOf(player, keys)
	}
	if err := s.Store.Sanctions.Add(ctx, store.Ban, player, terms); err != nil {
		return "", err
	}
	defer s.Hub.Broadcast(notify.ClusterEvent{Forget: player.ID})
	defer s.Departures.ShutOut(ctx, notify.Dismissal{Player: player.ID, Reason: notify.Banned, Ban: terms})
	s.record(ctx, "ban", player, strings.TrimSpace(describeTerms(terms)+" "+strings.Join(networks, " ")))
	networksUntil := clock.Sooner(terms.Until, time.Now().Add(addressBanTTL))
	for _, network := range networks {
		if err := s.Store.Sanctions.BanNetwork(ctx, network, player.ID, networksUntil); err != nil {
			return "", err
		}
	}
	switch {
	case len(networks) > 0:
		return fmt.Sprintf(
			"Banned %s, and newcomers from %s for a day.", player.Name, strings.Join(networks, " and ")), nil
	case player.Guest:
		return fmt.Sprintf(
			"Banned %s, who can come back as another guest. Next time, add address=true to stop that for a day.",
			player.Name), nil
	}
	return "Banned " + player.Name + wording.SanctionTerms(terms), nil
}

// networksOf is where a player is, or else where they last came from.
func (s Service) networksOf(player account.Player, keys []store.KeyRecord) (networks []string) {
	for _, network := range s.Connections.Networks(player.ID) {
		networks = append(networks, network.String())
	}
	if len(networks) == 0 && len(keys) > 0 && keys[0].Network != "" {
		return []string{keys[0].Network}
	}
	slices.Sort(networks)
	return slices.Compact(networks)
}

// Unban lets a player back in and onto the leaderboards, and lifts any ban on their address.
func (s Service) Unban(ctx context.Context, name string) (string, error) {
	player, err := s.lift(ctx, store.Ban, name, "banned")
	if err != nil {
		return "", err
	}
	return player.Name + " can come in again.", nil
}

// Mute keeps a player from talking, in the lobby and at every table, and clears their recent lines.
func (s Service) Mute(ctx context.Context, name string, terms account.Sanction) (string, error) {
	player, err := s.find(ctx, name)
	if err == nil {
		err = s.Store.Sanctions.Add(ctx, store.Mute, player, terms)
	}
	if err != nil {
		return "", err
	}
	s.Hub.Broadcast(notify.ClusterEvent{AdminMute: &notify.AdminMute{Player: player.ID, On: true, Terms: terms}})
	s.Hub.Broadcast(notify.ClusterEvent{Forget: player.ID})
	s.record(ctx, "mute", player, describeTerms(terms))
	if terms == (account.Sanction{}) {
		return "Muted " + player.Name + ", who can still play.", nil
	}
	return "Muted " + player.Name + wording.SanctionTerms(terms), nil
}

// Unmute undoes Mute.
func (s Service) Unmute(ctx context.Context, name string) (string, error) {
	player, err := s.lift(ctx, store.Mute, name, "muted")
	if err != nil {
		return "", err
	}
	s.Hub.Broadcast(notify.ClusterEvent{AdminMute: &notify.AdminMute{Player: player.ID, On: false}})
	return player.Name + " can talk again.", nil
}

func (s Service) lift(ctx context.Context, kind store.SanctionKind, name, state string) (account.Player, error) {
	player, found, err := s.Store.Sanctions.Find(ctx, kind, name)
	if err == nil && !found {
		err = refusal.New(refusal.BadRequest,
			"Nobody called %s is %s. Run admin members to see who is.", refusal.Quote(name), state)
	}
	if err == nil {
		err = s.Store.Sanctions.Remove(ctx, kind, player.ID)
	}
	if err == nil {
		s.record(ctx, "un"+string(kind), player, "")
	}
	return player, err
}

// Say shows a line to everyone who is here, wherever they are.
func (s Service) Say(ctx context.Context, typed string) (string, error) {
	line, err := chat.NewLine(s.Admin, typed)
	if err != nil {
		return "", err
	}
	s.Hub.Broadcast(notify.ClusterEvent{Announcement: line.Text})
	s.record(ctx, "say", account.Player{}, line.Text)
	return "Announced to everyone who is here.", nil
}
