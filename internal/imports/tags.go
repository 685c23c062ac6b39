package imports

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/chat"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

const (
	maxTags = 100
	// maxTagLength is the most characters in a tag's name or value, as it is in the PGN standard.
	maxTagLength = 255
	// maxNameWidth is how many columns of a name are shown.
	maxNameWidth = 24
)

// cleanTags makes a file's tags safe to show, and cuts long values short. Of two with one name it keeps the first.
func cleanTags(tags []game.Setting) ([]game.Setting, error) {
	if len(tags) > maxTags {
		return nil, refusal.New(refusal.BadRequest, "The game has too many tags. The limit is %d.", maxTags)
	}
	var kept game.Options
	for _, tag := range tags {
		if len(tag.Name) <= maxTagLength && kept.Text(tag.Name) == "" {
			kept = append(kept, game.Setting{Name: tag.Name, Value: cleanValue(tag.Value)})
		}
	}
	return kept, nil
}

func cleanValue(value string) string {
	characters := []rune(chat.Clean(value))
	return strings.TrimSpace(string(characters[:min(len(characters), maxTagLength)]))
}

// seatName is what a player in a file is called here. It is in quotes, or with no name it is the side in brackets, and
// no account's name can have either. So it can't pass for an account wherever it is shown, even by an older release.
func seatName(name, side string) string {
	// Terminals disagree about the width of emoji and other symbols, and a quote would seem to end the name.
	name = strings.Map(func(r rune) rune {
		if r == '"' || r > unicode.MaxASCII && !unicode.In(r, unicode.L, unicode.Nd, unicode.Mn, unicode.Mc) {
			return ' '
		}
		return r
	}, cleanValue(name))
	if name = chat.Clean(name); name == "" {
		return "(" + side + ")"
	}
	return `"` + ansi.Truncate(name, maxNameWidth, "...") + `"`
}
