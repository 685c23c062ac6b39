package admin

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/refusal"
	"arcade/internal/store"
)

const barLasts = 24 * time.Hour

// Kick ends a player's connections. They keep their seats, and may come back.
func (d Desk) Kick(ctx context.Context, name string) (string, error) {
	player, err := d.Floor.Find(ctx, name)
	if err != nil {
		return "", err
	}
	// Word of an arrival at another node can lag, so the kick goes out whether or not the player is known to be here.
	known := len(d.Floor.Networks(player.ID)) > 0
	d.Floor.End(player.ID, refusal.New(refusal.Forbidden, "An admin has kicked you out. Your games are saved."))
	d.record("kick", "player", player.Name)
	if !known {
		return player.Name + " is not connected.", nil
	}
	return "Kicked " + player.Name + ", who can come back.", nil
}

// Ban ends a player's connections and tokens, and keeps them out. It can also bar newcomers from their address for a day.
func (d Desk) Ban(ctx context.Context, name string, barAddress bool) (string, error) {
	player, err := d.Floor.Find(ctx, name)
	if err != nil {
		return "", err
	}
	keys, err := d.Store.HoldersOf(ctx, player.ID)
	if err != nil {
		return "", err
	}
	if player.ID == d.Admin.ID || slices.ContainsFunc(keys, d.isAdmin) {
		return "", refusal.New(refusal.Forbidden, "%s is an admin. Take their key out of the --admins file first.", player.Name)
	}
	var barred []string
	if barAddress {
		barred = d.networksOf(player, keys)
	}
	if err := d.Store.Impose(ctx, store.Ban, player); err != nil {
		return "", err
	}
	defer d.Floor.End(player.ID, d.Door.Refuse("An admin has banned you from this arcade."))
	d.record("ban", "player", player.Name, "barred", barred)
	for _, network := range barred {
		if err := d.Store.Bar(ctx, network, player.ID, time.Now().Add(barLasts)); err != nil {
			return "", err
		}
	}
	switch {
	case len(barred) > 0:
		return fmt.Sprintf("Banned %s, and barred newcomers from %s for a day.", player.Name, strings.Join(barred, " and ")), nil
	case player.Guest:
		return fmt.Sprintf("Banned %s, who can come back as another guest. Next time, add address=true to stop that for a day.", player.Name), nil
	}
	return "Banned " + player.Name + ".", nil
}

// networksOf is where a player is, or else where they last came from.
func (d Desk) networksOf(player account.Player, keys []store.Holder) (networks []string) {
	for _, network := range d.Floor.Networks(player.ID) {
		networks = append(networks, network.String())
	}
	if len(networks) == 0 && len(keys) > 0 && keys[0].Network != "" {
		return []string{keys[0].Network}
	}
	slices.Sort(networks)
	return slices.Compact(networks)
}

// Unban lets a player back in, and lifts any bar on their address.
func (d Desk) Unban(ctx context.Context, name string) (string, error) {
	player, err := d.lift(ctx, store.Ban, name, "banned")
	if err != nil {
		return "", err
	}
	return player.Name + " can come in again.", nil
}

// Mute keeps a player from talking, in the lobby and at every table.
func (d Desk) Mute(ctx context.Context, name string) (string, error) {
	player, err := d.Floor.Find(ctx, name)
	if err == nil {
		err = d.Store.Impose(ctx, store.Mute, player)
	}
	if err != nil {
		return "", err
	}
	d.Floor.Silence(player.ID, true)
	d.record("mute", "player", player.Name)
	return "Muted " + player.Name + ", who can still play.", nil
}

// Unmute undoes Mute.
func (d Desk) Unmute(ctx context.Context, name string) (string, error) {
	player, err := d.lift(ctx, store.Mute, name, "muted")
	if err != nil {
		return "", err
	}
	d.Floor.Silence(player.ID, false)
	return player.Name + " can talk again.", nil
}

func (d Desk) lift(ctx context.Context, kind store.Sanction, name, state string) (account.Player, error) {
	player, found, err := d.Store.Sanctioned(ctx, kind, name)
	if err == nil && !found {
		err = refusal.New(refusal.BadRequest, "Nobody called %s is %s. Run admin members to see who is.", refusal.Quote(name), state)
	}
	if err == nil {
		err = d.Store.Lift(ctx, kind, player.ID)
	}
	if err == nil {
		d.record("un"+string(kind), "player", player.Name)
	}
	return player, err
}

// Say shows a line to everyone who is here, wherever they are.
func (d Desk) Say(typed string) (string, error) {
	line, err := chat.NewLine(d.Admin, typed)
	if err != nil {
		return "", err
	}
	d.Floor.Announce(line.Text)
	d.record("say", "text", line.Text)
	return "Announced to everyone who is here.", nil
}
