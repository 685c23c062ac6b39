// Package chat is what people say to each other, made safe for any terminal.
package chat

import (
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

const (
	// MaxLength is the most characters in a line.
	MaxLength = 300
	// Kept is how many lines a room remembers.
	Kept = 50

	// maxStacked is the most marks and joiners in a row. More would spill into the lines above and below.
	maxStacked = 3
	joiner     = '\u200d'
	nonJoiner  = '\u200c' // part of how Persian is spelled
)

// Line is one thing said. From is zero in the arcade's own lines.
type Line struct {
	From account.Player
	Text string
	At   time.Time // later than that of every line before it in its room
	// Notice is set if the line reports a bot's notice, so that the table does not repeat it.
	Notice game.Notice `json:",omitempty"`
}

// NewLine cleans what a player has typed, or refuses it.
func NewLine(from account.Player, typed string) (Line, error) {
	if utf8.RuneCountInString(typed) > MaxLength {
		return Line{}, refusal.New(refusal.BadRequest,
			"That is too long to say. The limit is %d characters.", MaxLength)
	}
	text := Clean(typed)
	if text == "" {
		return Line{}, refusal.New(refusal.BadRequest, "There is nothing to say. Type some text.")
	}
	return Line{From: from, Text: text}, nil
}

// Add returns a room's recent lines with one more. It leaves the old slice, which readers share, as it was.
func Add(recent []Line, line Line) []Line {
	return AddKeeping(recent, line, func(Line) bool { return false })
}

// AddKeeping is Add for a room in which some lines must not be pushed out by the others. It keeps the latest Kept of
// those as well, so the room holds up to twice as many.
func AddKeeping(recent []Line, line Line, protected func(Line) bool) []Line {
	line.At = time.Now()
	if n := len(recent); n > 0 && !line.At.After(recent[n-1].At) {
		line.At = recent[n-1].At.Add(time.Nanosecond)
	}
	lines := slices.Concat(recent, []Line{line})
	protectedLines := 0
	for i, older := range slices.Backward(lines) {
		isProtected := protected(older)
		if isProtected {
			protectedLines++
		}
		isRecent := i > len(recent)-Kept
		if !isRecent && (!isProtected || protectedLines > Kept) {
			lines = slices.Delete(lines, i, i+1)
		}
	}
	return lines
}

// Without returns a room's lines less those of one player. It leaves the old slice as it was.
func Without(recent []Line, id account.ID) []Line {
	return slices.DeleteFunc(slices.Clone(recent), func(line Line) bool { return line.From.ID == id })
}

// Latest returns the last Kept lines.
func Latest(lines []Line) []Line { return lines[max(0, len(lines)-Kept):] }

// After returns the lines said after a time.
func After(recent []Line, t time.Time) []Line {
	if i := slices.IndexFunc(recent, func(l Line) bool { return l.At.After(t) }); i >= 0 {
		return recent[i:]
	}
	return nil
}

// Clean puts text on one line, and strips escape sequences, control characters and direction overrides.
func Clean(text string) string {
	text = norm.NFC.String(ansi.Strip(strings.ToValidUTF8(text, "")))
	var kept strings.Builder
	from := 0
	for _, flag := range regionFlag.FindAllStringIndex(text, -1) {
		kept.WriteString(visible(text[from:flag[0]]) + text[flag[0]:flag[1]])
		from = flag[1]
	}
	return strings.Join(strings.Fields(kept.String()+visible(text[from:])), " ")
}

// regionFlag matches a flag such as Scotland's, which is the only proper use of the invisible tag characters.
var regionFlag = regexp.MustCompile(`\x{1F3F4}[\x{E0030}-\x{E0039}\x{E0061}-\x{E007A}]{3,6}\x{E007F}`)

// visible drops control and invisible characters, and marks that are stacked more than maxStacked deep.
func visible(text string) string {
	// Starting at the limit drops any mark that has no letter before it.
	stacked := maxStacked
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			stacked = maxStacked
			return ' '
		case unicode.Is(unicode.Mc, r) && stacked < maxStacked:
			// A spacing mark, such as a vowel sign, stands beside its letter and so adds nothing to the stack.
		case unicode.IsMark(r) || r == joiner || r == nonJoiner:
			stacked++
			if stacked > maxStacked {
				return -1
			}
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co, unicode.Other_Default_Ignorable_Code_Point):
			return -1
		default:
			stacked = 0
		}
		return r
	}, text)
}
