package wording

import (
	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/table"
)

// tableEventPhrases holds what follows the name of whoever caused an event, and what follows "You".
// An event's Detail is added to either. An event with no second-person phrase always names the player.
var tableEventPhrases = [...]struct{ thirdPerson, secondPerson string }{
	table.EventMoved:        {}, // The game's own caption is the whole phrase.
	table.EventTookBackMove: {"takes back a move", "take back a move"},

	table.EventTookSeat:          {"takes a seat", "take a seat"},
	table.EventGaveUpSeat:        {"gives up a seat", "give up a seat"},
	table.EventChoseSymbol:       {"chooses ", "choose "},
	table.EventDeclinedChallenge: {"declines the challenge", "decline the challenge"},

	table.EventOfferedDraw:    {"offers a draw", "offer a draw"},
	table.EventOfferedUndo:    {"asks to take back a move", "ask to take back a move"},
	table.EventOfferedPause:   {"asks to pause", "ask to pause"},
	table.EventOfferedRematch: {"offers a rematch", "offer a rematch"},
	table.EventAgreed:         {"agrees", "agree"},
	table.EventDeclinedOffer:  {"declines", "decline"},
	table.EventWithdrewOffer:  {"withdraws the offer", "withdraw the offer"},

	table.EventPaused:  {thirdPerson: "The game is paused"},
	table.EventResumed: {"resumes the game", "resume the game"},

	table.EventResigned:     {thirdPerson: "resigned and is out"},
	table.EventRanOutOfTime: {thirdPerson: "ran out of time and is out"},
	table.EventAbandoned:    {thirdPerson: "left the game and is out"},
}

// TableEvent describes an event in the third person: "ada offers a draw."
func TableEvent(e table.Event) string {
	phrase := tableEventPhrases[e.Kind].thirdPerson
	if e.Who == "" {
		return phrase + e.Detail + "."
	}
	return e.Who + " " + phrase + e.Detail + "."
}

// TableEventFor is TableEvent, but in the second person if the reader caused the event: "You offer a draw."
// A reader with several seats still gets names, because "You" would not say which seat is meant.
func TableEventFor(s *table.Snapshot, e table.Event, reader account.ID) string {
	phrase := tableEventPhrases[e.Kind].secondPerson
	if phrase == "" {
		return TableEvent(e)
	}
	if seats := s.SeatsOf(reader); len(seats) != 1 || s.NameOf(seats[0]) != e.Who {
		return TableEvent(e)
	}
	return "You " + phrase + e.Detail + "."
}

// Offer describes a table's open offer in the third person. It is empty if there is none.
func Offer(s *table.Snapshot) string {
	if s.Offer == nil {
		return ""
	}
	return TableEvent(offerEvent(s))
}

// OfferFor is Offer, but in the second person if the reader made the offer.
func OfferFor(s *table.Snapshot, reader account.ID) string {
	if s.Offer == nil {
		return ""
	}
	return TableEventFor(s, offerEvent(s), reader)
}

func offerEvent(s *table.Snapshot) table.Event {
	return table.Event{Kind: s.Offer.Kind.EventKind(), Who: s.NameOf(s.Offer.By)}
}

// Caption makes a sentence of one of a table's move captions: "ada moves a knight to f3."
func Caption(s *table.Snapshot, caption game.Caption) string {
	return TableEvent(table.Event{Kind: table.EventMoved, Who: s.NameOf(caption.By), Detail: caption.Words})
}

// DroppedPremove tells a player why their premove was not played.
func DroppedPremove(dropped table.DroppedPremove) string {
	return "Your premove " + dropped.Text + " was dropped. " + dropped.Why.Message
}
