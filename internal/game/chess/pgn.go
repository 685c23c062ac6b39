package chess

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"arcade/internal/game"
)

const pgnWidth = 79

// unknownTags are the seven tags that every game has, in the standard's order, with the values that mean "unknown".
var unknownTags = game.Options{
	{Name: "Event", Value: "?"}, {Name: "Site", Value: "?"}, {Name: "Date", Value: "????.??.??"},
	{Name: "Round", Value: "?"}, {Name: "White", Value: "?"}, {Name: "Black", Value: "?"}, {Name: "Result", Value: "*"},
}

// glyphs spell a review's marks as the standard wants them in a file.
var glyphs = map[string]string{"?": "$2", "??": "$4", "?!": "$6"}

// Export writes a game in PGN's export format. It ends with a blank line, so that exports can be appended.
func (g rules) Export(r game.Record) (string, error) {
	first, err := start(r.Options)
	if err != nil {
		return "", err
	}
	words, err := pgnMoves(first, r)
	if err != nil {
		return "", err
	}
	opening, _ := g.OpeningOf(game.Course{Moves: r.Moves, Positions: []game.State{first}})
	return writeTags(pgnTags(r, opening)) + "\n" + wrap(append(words, pgnResult(r.Outcome))) + "\n\n", nil
}

// pgnMoves lists a game's move numbers, moves and comments. A line may break between any two, but not inside one.
func pgnMoves(s *state, r game.Record) ([]string, error) {
	var words []string
	interrupted := true // Black's move has a number only if it doesn't follow straight after White's.
	for i, move := range r.Moves {
		if !slices.Contains(s.Legal(s.turn), move) {
			return nil, fmt.Errorf("export chess: move %d, %q, is not legal", i+1, move)
		}
		if s.turn == White || interrupted {
			words = append(words, s.moveNumber())
		}
		next, notes := s.after(move), pgnNotes(s, r, i)
		words = append(append(words, next.caption.Short), notes...)
		s, interrupted = next, len(notes) > 0
	}
	return words, nil
}

// pgnNotes is what follows one of a game's moves, which was made in this position.
func pgnNotes(before *state, r game.Record, index int) []string {
	var comment []string
	if index < len(r.Clocks) && r.Clocks[index] != game.NoClock {
		comment = append(comment, "[%clk "+formatClock(r.Clocks[index])+"]")
	}
	remark, marked := r.Remarks[index]
	switch {
	case marked && slices.Contains(before.Legal(before.turn), remark.Best):
		best := before.after(remark.Best).caption.Short
		comment = append(comment, remark.Verdict+". Best was "+best+".")
		return []string{glyphs[remark.Symbol], braces(comment), "(" + before.moveNumber() + " " + best + ")"}
	case marked:
		return []string{glyphs[remark.Symbol], braces(append(comment, remark.Verdict+"."))}
	case comment != nil:
		return []string{braces(comment)}
	}
	return nil
}

func braces(comment []string) string { return "{ " + strings.Join(comment, " ") + " }" }

// moveNumber is what is written before the next move: "12." for White's, and "12..." for Black's.
func (s *state) moveNumber() string {
	number := strconv.Itoa((s.position.Ply() + 1) / 2)
	if s.turn == White {
		return number + "."
	}
	return number + "..."
}

// formatClock writes hours, minutes and seconds, and a fraction if there is one.
func formatClock(left time.Duration) string {
	whole := fmt.Sprintf("%d:%02d:%02d", left/time.Hour, left%time.Hour/time.Minute, left%time.Minute/time.Second)
	return whole + strings.TrimRight(fmt.Sprintf(".%03d", left%time.Second/time.Millisecond), ".0")
}

// pgnTags gives a game's tags by name. One with an empty value is not written.
func pgnTags(r game.Record, opening game.NamedOpening) map[string]string {
	tags := map[string]string{}
	if r.Imported {
		for _, tag := range r.Tags {
			tags[tag.Name] = tag.Value
		}
		tags[importedTag] = "1"
	} else {
		tags = playedTags(r)
	}
	tags["Result"] = pgnResult(r.Outcome)
	tags["Annotator"] = cmp.Or(r.Annotator, tags["Annotator"])
	if tags["ECO"] == "" && tags["Opening"] == "" {
		tags["ECO"], tags["Opening"] = opening.ECO, opening.Name
	}
	if fen := r.Options.Text("fen"); fen != "" {
		tags["SetUp"], tags["FEN"] = "1", fen
	}
	return tags
}

// importedTag is in every export of an imported game, so that it can't be taken for one that was played here.
const importedTag = "Imported"

// playedTags describes a game that was played in the arcade.
func playedTags(r game.Record) map[string]string {
	tags := map[string]string{
		"Event":       "Casual game",
		"Site":        r.Site,
		"Round":       "-",
		"Termination": pgnTermination(r.Outcome),
		"TimeControl": pgnTimeControl(r.Clock),
	}
	if r.Rated {
		tags["Event"] = "Rated game"
	}
	if r.Event != "" {
		tags["Event"], tags["Round"] = r.Event, strconv.Itoa(r.Round)
	}
	for seat, isProgram := range r.Programs {
		if isProgram {
			tags[info.Sides[seat]+"Type"] = "program"
		}
	}
	if !r.Date.IsZero() {
		tags["Date"] = r.Date.UTC().Format("2006.01.02")
	}
	for seat, name := range r.Names {
		tags[info.Sides[seat]] = name
	}
	for seat, rating := range r.Ratings {
		if rating != 0 {
			tags[info.Sides[seat]+"Elo"] = strconv.Itoa(rating)
		}
	}
	for seat, change := range r.RatingChanges {
		tags[info.Sides[seat]+"RatingDiff"] = fmt.Sprintf("%+d", change)
	}
	return tags
}

// writeTags puts the seven required tags first and the others in ASCII order, as the standard does.
func writeTags(tags map[string]string) string {
	var text strings.Builder
	write := func(name, value string) { fmt.Fprintf(&text, "[%s \"%s\"]\n", name, value) }
	for _, required := range unknownTags {
		write(required.Name, cmp.Or(escapeTag(tags[required.Name]), required.Value))
	}
	for _, name := range slices.Sorted(maps.Keys(tags)) {
		if tags[name] != "" && unknownTags.Text(name) == "" {
			write(name, escapeTag(tags[name]))
		}
	}
	return text.String()
}

// pgnTimeControl gives a clock in seconds: "300+3", or "1/30" for one move in every 30.
func pgnTimeControl(c game.TimeControl) string {
	seconds := c.Base.Round(time.Second) / time.Second
	switch {
	case c.Base == 0:
		return "-"
	case c.PerMove:
		return fmt.Sprintf("1/%d", seconds)
	}
	return fmt.Sprintf("%d+%d", seconds, c.Increment/time.Second)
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
