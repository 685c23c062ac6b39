package words

import (
	"strings"
	"unicode"
)

const (
	// fieldSeparators end the first field of a spreadsheet or a dictionary.
	fieldSeparators = "\t,;:|([{"
	// wordSeparators may end a word too, but also join the parts of "ice cream" and "km/h".
	wordSeparators = " /"
	// listMarks follow a word in the lists of word games, where they say which edition or country has it.
	listMarks = "*+#$%!^~"
	quotes    = `"“”`

	// longestPhrase is the most parts of an entry such as "cul de sac".
	longestPhrase = 3
	// longestLine leaves room for any definition. A longer line is more likely a whole list without its line breaks.
	longestLine = 4096
)

// headword returns the word with which a line begins, without the definition, count or flags that follow it. It returns
// a phrase such as "ice cream" whole, unless spaced says that the file usually puts its notes after a space.
func headword(line string, spaced bool) string {
	if len(line) > longestLine {
		return line
	}
	field := strings.TrimLeft(line, quotes)
	if end := strings.IndexAny(field, fieldSeparators+quotes); end > 0 {
		field = strings.TrimSpace(field[:end])
	}
	isQuoted := strings.TrimLeft(line, quotes) != line
	end := strings.IndexAny(field, wordSeparators)
	if end > 0 && (spaced && !isQuoted || !isPhrase(field)) {
		field = field[:end]
	}
	return strings.TrimRight(field, listMarks)
}

// isPhrase reports whether text could be one entry of several parts, and not a word with a note. The sign of a note is
// length, a digit, a gap of two spaces, or a word in capitals beside one that is not.
func isPhrase(text string) bool {
	parts := strings.Split(strings.ReplaceAll(text, "/", " "), " ")
	if len(parts) > longestPhrase {
		return false
	}
	for _, part := range parts {
		startsWithLetter := strings.IndexFunc(part, unicode.IsLetter) == 0
		if !startsWithLetter || inCapitals(part) != inCapitals(parts[0]) {
			return false
		}
	}
	return true
}

func inCapitals(text string) bool { return !strings.ContainsFunc(text, unicode.IsLower) }

// mostlySpaced reports whether most lines have one of wordSeparators before any of fieldSeparators.
func mostlySpaced(lines []string) bool {
	lead := 0
	for _, line := range lines {
		if isBlankOrComment(line) {
			continue
		}
		first := strings.IndexAny(line, fieldSeparators+wordSeparators)
		if first > 0 && strings.IndexByte(wordSeparators, line[first]) >= 0 {
			lead++
		} else {
			lead--
		}
	}
	return lead > 0
}

func isBlankOrComment(line string) bool { return line == "" || line[0] == '#' }
