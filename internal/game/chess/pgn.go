package chess

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"arcade/internal/game"
)

const pgnWidth = 79

// Export writes a game as PGN.
func (rules) Export(r game.Record) (string, error) {
	s, err := start(r.Options)
	if err != nil {
		return "", err
	}
	var words []string
	for i, move := range r.Moves {
		if !slices.Contains(s.Legal(s.turn), move) {
			return "", fmt.Errorf("export chess: move %d, %q, is not legal", i+1, move)
		}
		if number := (s.position.Ply() + 1) / 2; s.turn == White {
			words = append(words, fmt.Sprint(number, "."))
		} else if i == 0 {
			words = append(words, fmt.Sprint(number, "..."))
		}
		s = s.after(move)
		words = append(words, s.caption.Short)
	}
	return pgnTags(r) + "\n" + wrap(append(words, pgnResult(r.Outcome))) + "\n", nil
}

func pgnTags(r game.Record) string {
	var tags strings.Builder
	tag := func(name, value string) { fmt.Fprintf(&tags, "[%s \"%s\"]\n", name, cmp.Or(escapeTag(value), "?")) }
	event, date := "Casual game", "????.??.??"
	if r.Rated {
		event = "Rated game"
	}
	if !r.Date.IsZero() {
		date = r.Date.UTC().Format("2006.01.02")
	}
	var names [2]string
	copy(names[:], r.Names)

	tag("Event", event)
	tag("Site", r.Site)
	tag("Date", date)
	tag("Round", "-")
	tag("White", names[White])
	tag("Black", names[Black])
	tag("Result", pgnResult(r.Outcome))
	if fen := r.Options.Text("fen"); fen != "" {
		tag("SetUp", "1")
		tag("FEN", fen)
	}
	tag("Termination", pgnTermination(r.Outcome))
	return tags.String()
}

// escapeTag drops unprintable characters and escapes quotes, so that text can't break out of its PGN tag.
func escapeTag(text string) string {
	printable := strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return -1
	}, text)
	return strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(printable)
}

func pgnResult(outcome *game.Outcome) string {
	switch {
	case outcome == nil || outcome.Reason == game.Aborted:
		return "*"
	case len(outcome.Winners) == 0:
		return "1/2-1/2"
	case outcome.Winners[0] == White:
		return "1-0"
	default:
		return "0-1"
	}
}

func pgnTermination(outcome *game.Outcome) string {
	if outcome == nil {
		return "unterminated"
	}
	switch outcome.Reason {
	case game.Timeout:
		return "time forfeit"
	case game.Abandoned, game.Aborted:
		return "abandoned"
	default:
		return "normal"
	}
}

// wrap joins words into lines of at most pgnWidth. A general text wrapper won't do, because it would also break at the
// hyphens of O-O and 1-0.
func wrap(words []string) string {
	var lines []string
	line := words[0]
	for _, word := range words[1:] {
		if len(line)+1+len(word) > pgnWidth {
			lines = append(lines, line)
			line = word
		} else {
			line += " " + word
		}
	}
	return strings.Join(append(lines, line), "\n")
}
