package wording

import (
	"fmt"
	"strings"

	"arcade/internal/account"
	"arcade/internal/notify"
)

// WatchersUnheard is for the watchers of a rated or tournament game.
const WatchersUnheard = "The players can't hear you until the game ends."

// Alert says why a table needs a player's attention. It is empty for no alert.
func Alert(alert notify.Alert) string {
	if alert.Kind == notify.NoAlert {
		return ""
	}
	s := alert.Table
	info := s.Game.Info()
	switch alert.Kind {
	case notify.Challenged:
		return s.Host.Label() + " challenges you: " + s.Summary().Describe(info) + "."
	case notify.GameStarted:
		return "Your game of " + info.Title + " has started."
	case notify.YourTurn:
		return "It is your turn at " + info.Title + "."
	case notify.OfferMade:
		return info.Title + ": " + Offer(s)
	case notify.GameEnded:
		return info.Title + ": " + Verdict(s, alert.Player)
	default: // It comes from a node of a later release.
		return ""
	}
}

// Seek says who waits for what. The title is that of the seek's game.
func Seek(seek notify.Seek, title string) string {
	return seek.Seat.Name + " wants to play " + title + " " + seek.Clock.String() + "."
}

// Redirect introduces a tournament's game. It is empty for any other redirect, whose table speaks for itself.
func Redirect(r notify.Redirect) string {
	if r.Reason != notify.TournamentGame {
		return ""
	}
	name, occasion, opponent := PairingParts(r.Pairing)
	return name + ". " + occasion + ". " + opponent + "."
}

// PairingParts introduces a tournament's game in three phrases, for a screen that gives each a line of its own.
func PairingParts(p notify.Pairing) (name, occasion, opponent string) {
	t := p.Tournament
	match, _ := t.MatchOf(p.Seed)
	return t.Name(), TournamentOccasion(t, match), "You play " + t.Entrant(match.Other(p.Seed)).Label()
}

// OutageHeadline tells of an outage, or of its end, in few enough words for any screen.
func OutageHeadline(o notify.Outage) string {
	headline, _ := outageParts(o)
	return headline
}

// Outage is OutageHeadline followed by what it means for a player.
func Outage(o notify.Outage) string {
	headline, detail := outageParts(o)
	return headline + " " + detail
}

func outageParts(o notify.Outage) (headline, detail string) {
	switch {
	case o.Of == notify.Process:
		return "The server was held up, and so were the clocks. Play on.", "No move has been lost."
	case o.Of == notify.Database && o.Over:
		return "The database is back. Play on.", "No move has been lost."
	case o.Of == notify.Database:
		return "The database is down. Your time will be given back.",
			"No move can be made until it is back. Then each clock returns to where it stood. Stay here, and you will be told."
	case o.Over:
		return "The servers are in touch again.", "Say again whatever went unanswered."
	default:
		return "The servers have lost touch. Play on, more slowly.",
			"A move may take a second to show, chat may not arrive, and the list of who is here may be out of date."
	}
}

// NameTaken tells a new player why their account has not been named after their SSH user.
func NameTaken(taken, given string) string {
	return fmt.Sprintf("The name %s is taken, so you are %s.", taken, given)
}

// AdminMute tells a player that they have been muted, or can talk again.
func AdminMute(mute notify.AdminMute) string {
	if !mute.On {
		return "An admin has lifted your mute. You can talk again."
	}
	return Muted(mute.Terms)
}

// Muted tells a player of their mute.
func Muted(terms account.Sanction) string {
	return "An admin has muted you" + SanctionTerms(terms) + " You can still play."
}

// SanctionTerms ends a sentence about a ban or a mute with its length, and adds its reason.
func SanctionTerms(terms account.Sanction) string {
	text := "."
	if !terms.Until.IsZero() {
		text = terms.Until.UTC().Format(" until 2006-01-02 15:04 MST.")
	}
	if terms.Reason != "" {
		text += " The reason: " + strings.TrimRight(terms.Reason, ".") + "."
	}
	return text
}
