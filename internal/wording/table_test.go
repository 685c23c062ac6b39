package wording_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/account"
	"arcade/internal/game/connect4"
	"arcade/internal/table"
	"arcade/internal/wording"
)

// tableOf seats some players, each of whom is named after their id.
func tableOf(ids ...account.ID) *table.Snapshot {
	s := &table.Snapshot{Game: connect4.Game}
	for _, id := range ids {
		s.Seats = append(s.Seats, table.Seat{Occupant: table.Person(account.Player{ID: id, Name: string(id)}, 0)})
	}
	return s
}

func TestATableEventIsInTheSecondPersonOnlyForWhoeverCausedIt(t *testing.T) {
	s := tableOf("ada", "grace")
	for _, c := range []struct {
		kind                      table.EventKind
		detail, forOthers, forAda string
	}{
		{table.EventMoved, "plays a1", "ada plays a1.", "ada plays a1."},
		{table.EventTookBackMove, "", "ada takes back a move.", "You take back a move."},
		{table.EventTookSeat, "", "ada takes a seat.", "You take a seat."},
		{table.EventGaveUpSeat, "", "ada gives up a seat.", "You give up a seat."},
		{table.EventChoseSymbol, "Z", "ada chooses Z.", "You choose Z."},
		{table.EventDeclinedChallenge, "", "ada declines the challenge.", "You decline the challenge."},
		{table.EventOfferedDraw, "", "ada offers a draw.", "You offer a draw."},
		{table.EventOfferedUndo, "", "ada asks to take back a move.", "You ask to take back a move."},
		{table.EventOfferedPause, "", "ada asks to pause.", "You ask to pause."},
		{table.EventOfferedRematch, "", "ada offers a rematch.", "You offer a rematch."},
		{table.EventAgreed, "", "ada agrees.", "You agree."},
		{table.EventDeclinedOffer, "", "ada declines.", "You decline."},
		{table.EventWithdrewOffer, "", "ada withdraws the offer.", "You withdraw the offer."},
		{table.EventResumed, "", "ada resumes the game.", "You resume the game."},
		{table.EventResigned, "", "ada resigned and is out.", "ada resigned and is out."},
		{table.EventRanOutOfTime, "", "ada ran out of time and is out.", "ada ran out of time and is out."},
		{table.EventAbandoned, "", "ada left the game and is out.", "ada left the game and is out."},
	} {
		event := table.Event{Kind: c.kind, Who: "ada", Detail: c.detail}
		assert.Equal(t, c.forOthers, wording.TableEvent(event))
		assert.Equal(t, c.forOthers, wording.TableEventFor(s, event, "grace"))
		assert.Equal(t, c.forOthers, wording.TableEventFor(s, event, "a watcher"))
		assert.Equal(t, c.forAda, wording.TableEventFor(s, event, "ada"))
	}
	assert.Equal(t, "The game is paused.", wording.TableEventFor(s, table.Event{Kind: table.EventPaused}, "ada"))
}

func TestAnOfferNamesTheSeatOfAPlayerWhoHasSeveral(t *testing.T) {
	s := tableOf("ada", "ada", "grace")
	assert.Empty(t, wording.OfferFor(s, "ada"))

	s.Offer = &table.Offer{Kind: table.OfferDraw, By: 1}
	assert.Equal(t, "ada (2) offers a draw.", wording.OfferFor(s, "ada"))

	s.Offer = &table.Offer{Kind: table.OfferDraw, By: 2}
	assert.Equal(t, "You offer a draw.", wording.OfferFor(s, "grace"))
	assert.Equal(t, "grace offers a draw.", wording.Offer(s))
}
