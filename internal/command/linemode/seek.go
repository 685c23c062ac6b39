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

// startSeeking follows a call of seek. That has succeeded, so its game and its clock are valid.
func (s *session) startSeeking(call command.Call) {
	s.leaveTable()
	g, _ := s.visit.Catalog.Game(call.Game())
	control, _ := table.QuickClock(g.Info(), call.Options())
	s.seeking = &currentSeek{info: g.Info(), clock: control}
	s.offerBot = time.After(offerBotAfter)
	s.printf("Looking for an opponent at %s. The clock is %s. Type bot to play a bot meanwhile, or unseek to stop.",
		g.Info().Title, control)
}

func (s *session) stopSeeking() {
	s.visit.Seeks.Cancel()
	s.seeking, s.offerBot = nil, nil
}

// reviewSeek is for a player who has just come to a table or to the lobby. It says that their seek still stands, or
// ends it if they now have a game against a person, other than one on a slow clock.
func (s *session) reviewSeek() {
	s.offerBot = nil
	switch {
	case s.seeking == nil:
	case s.playsPerson() && !s.current.table.Terms.Clock.Slow():
		s.stopSeeking()
		s.printf("You have a game, so you are no longer looking for one.")
	default:
		s.printf("You are still looking for an opponent at %s. Type unseek to stop.", s.seeking)
	}
}

func (s *session) playsPerson() bool {
	return s.current != nil && s.current.table.PlaysPerson(s.visit.Me.IDAt(s.current.table.Code))
}

// leaveForMatch prepares to go to a quick match that has been made.
func (s *session) leaveForMatch(ctx context.Context) {
	s.stopSeeking()
	s.visit.Following.Stop()
	if s.current != nil {
		s.printf("An opponent is here, so you go to your quick match.")
	}
	for _, t := range s.visit.Seeks.PauseSoloGames(ctx) {
		s.printf("Your other game of %s is paused. To go back to it, type: join %s", t.Game.Info().Title, t.Code)
	}
}

// printSeek tells of someone else's seek.
func (s *session) printSeek(seek notify.Seek) {
	g, err := s.visit.Catalog.Game(seek.Game)
	if err == nil && seek.Seat.Player != s.visit.Me.Player().ID {
		s.printf("%s To play, type: accept %s", wording.Seek(seek, g.Info().Title), seek.Seat.Name)
	}
}

// printSeeks lists the first few who wait, for a player who enters the lobby.
func (s *session) printSeeks() {
	const few = 5
	seeks := s.visit.Overview.Seeks()
	for _, seek := range seeks[:min(len(seeks), few)] {
		s.printSeek(seek)
	}
}
