package command

import (
	"slices"
	"strings"
	"unicode"
)

const jsonFlag = "--json"

// CutJSONFlag takes the flag --json out of a typed command, and reports whether it was there. Once a command's text
// has begun, as in "chat add --json to it", --json is part of that text unless it is the last word.
func CutJSONFlag(line string) (rest string, found bool) {
	var words []string
	wordsBeforeText := -1
	for rest = strings.TrimSpace(line); rest != ""; {
		word, after := CutWord(rest)
		if word == jsonFlag {
			found, rest = true, after
			continue
		}
		if len(words) == wordsBeforeText {
			break
		}
		words, rest = append(words, word), after
		if len(words) <= 2 && wordsBeforeText < 0 { // A command's name has one word or two.
			wordsBeforeText = countWordsBeforeText(words)
		}
	}
	if text, isLast := strings.CutSuffix(rest, jsonFlag); isLast && strings.TrimRightFunc(text, unicode.IsSpace) != text {
		found, rest = true, text
	}
	if !found {
		return line, false
	}
	return strings.TrimSpace(strings.Join(append(words, rest), " ")), true
}

// countWordsBeforeText counts a command's name and the fields that are typed before its text.
// It returns -1 unless the words name a command that takes text.
func countWordsBeforeText(name []string) int {
	c, _ := Find(strings.Join(name, " "))
	i := slices.IndexFunc(c.Fields, func(f Field) bool { return f.Name == textFieldName })
	if i < 0 {
		return -1
	}
	return len(name) + i
}
