package tui_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// meanings has each letter's one meaning, in all the words that pages have for it. docs/playing.md lists them too.
var meanings = map[string][]string{
	"a": {"account"},
	"b": {"programs", "people", "play a bot", "seat a bot", "play on"},
	"c": {"enter a code"},
	"d": {"swap die"},
	"e": {"edit symbol"},
	"f": {"flip"},
	"g": {"next game", "my game", "start", "start now", "go on"},
	"h": {"hot seat"},
	"i": {"invite a friend", "copy"},
	"l": {"leaders", "link"},
	"m": {"menu"},
	"n": {"new table", "new opponent", "host one", "challenge", "decline"}, // It also answers no.
	"o": {"tournaments"},
	"p": {"profile", "profile, history"},
	"q": {"quit"},
	"r": {"rematch", "try again"},
	"s": {"settings"},
	"t": {"talk"},
	"u": {"take back"},
	"v": {"watch", "follow", "replay", "look back", "view as a TV"},
	"w": {"who is here"},
	"x": {"stop seeking", "close", "decline", "leave", "give up the seat", "delete"},
	"y": {"accept", "take a seat", "enter it", "enter late", "claim the game"},
	"z": {"mute", "unmute"},
}

func lettersKeepTheirMeaning(t *testing.T, m model) {
	var seen []string
	for _, a := range m.PageActions() {
		if key := a.Help().Key; len(key) == 1 && key >= "a" && key <= "z" {
			does, _, _ := strings.Cut(a.Help().Desc, ":")
			assert.Contains(t, meanings[key], does, "%s means something else on other pages", key)
			assert.NotContains(t, seen, key, "the page has two uses for a letter")
			seen = append(seen, key)
		}
	}
}
