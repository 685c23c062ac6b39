package linemode

import (
	"context"
	"time"

	"arcade/internal/clock"
	"arcade/internal/command"
	"arcade/internal/game"
	"arcade/internal/notify"
	"arcade/internal/table"
	"arcade/internal/wording"
)

// offerBotAfter is how long a quick match waits for an opponent before a bot is offered.
const offerBotAfter = 10 * time.Second

// seeker keeps the player's search for a quick match, and tells them of other people's.
type seeker struct {
	session  *session
	current  *currentSeek     // nil unless the player waits for a quick match
	offerBot <-chan time.Time // fires when the quick match has waited for offerBotAfter
}

// currentSeek is the quick match that the player waits for. It stands while they play a bot or watch.
type currentSeek struct {
	info  game.Info
	clock clock.Control
}

func (c *currentSeek) String() string { return c.info.Title + " " + c.clock.String() }

// botCommand starts a game against a bot, on the seek's clock.
func (c *currentSeek) botCommand(level string) string {
	return "new " + c.info.ID + " seats=me," + command.BotSeat(level) + " clock=" + c.clock.String()
}

// start follows a call of seek. That has succeeded, so its game and its clock are valid.
func (k *seeker) start(call command.Call) {
	k.session.leaveTable()
	g, _ := k.session.visit.Catalog.Game(call.Game())
	control, _ := table.QuickClock(g.Info(), call.Options())
	k.current = &currentSeek{info: g.Info(), clock: control}
	k.offerBot = time.After(offerBotAfter)
	k.session.printf(
		"Looking for an opponent at %s. The clock is %s. Type bot to play a bot meanwhile, or unseek to stop.",
		g.Info().Title, control)
}

func (k *seeker) stop() {
	k.session.visit.Seeks.Cancel()
	k.current, k.offerBot = nil, nil
}

// remindOrStop is for a player who has just come to a table or to the lobby. It says that their seek still stands, or
// ends it if they now have a game against a person, other than one on a slow clock.
func (k *seeker) remindOrStop() {
	k.offerBot = nil
	switch {
	case k.current == nil:
	case k.session.playsPerson() && !k.session.current.table.Terms.Clock.Slow():
		k.stop()
		k.session.printf("You have a game, so you are no longer looking for one.")
	default:
		k.session.printf("You are still looking for an opponent at %s. Type unseek to stop.", k.current)
	}
}

// leaveForMatch prepares to go to a quick match that has been made.
func (k *seeker) leaveForMatch(ctx context.Context) {
	k.stop()
	k.session.visit.Following.Stop()
	if k.session.current != nil {
		k.session.printf("An opponent is here, so you go to your quick match.")
	}
	for _, t := range k.session.visit.Seeks.PauseSoloGames(ctx) {
		k.session.printf("Your other game of %s is paused. To go back to it, type: join %s", t.Game.Info().Title, t.Code)
	}
}

// printSeek tells of someone else's seek.
func (k *seeker) printSeek(seek notify.Seek) {
	g, err := k.session.visit.Catalog.Game(seek.Game)
	if err == nil && seek.Seat.Player != k.session.visit.Me.Player().ID {
		k.session.printf("%s To play, type: accept %s", wording.Seek(seek, g.Info().Title), seek.Seat.Name)
	}
}

// printSeeks lists the first few who wait, for a player who enters the lobby.
func (k *seeker) printSeeks() {
	const few = 5
	seeks := k.session.visit.Overview.Seeks()
	for _, seek := range seeks[:min(len(seeks), few)] {
		k.printSeek(seek)
	}
}
