package movetext

import (
	"regexp"
	"strings"
	"unicode"
)

type tokenKind int

const (
	ignoredToken tokenKind = iota // a numbered annotation such as $2, or stray punctuation
	tagToken
	brokenTagToken
	commentToken
	unclosedCommentToken
	lineCommentToken
	openToken
	closeToken
	numberToken
	resultToken
	wordToken
)

// token is one tag, comment, bracket, move number, result or word.
type token struct {
	kind   tokenKind
	text   string // for a tag, its value
	name   string // of a tag
	offset int    // where it starts
	breaks int    // how many line breaks lie between it and the token before
	// heading marks a tag that could be the first of a game, unlike a note in square brackets among the moves.
	heading bool
}

var (
	tagPair   = regexp.MustCompile(`^\[\s*(\w+)\s*(?:"((?:\\.|[^\n])*?)"|([^"\]\n]*))\s*\]`)
	tagStart  = regexp.MustCompile(`^\[\s*\w+\s*"`)
	tagLine   = regexp.MustCompile(`\n[ \t]*\[\w+ "`)
	unescaper = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
	// moveNumber also matches the dots alone, which stand for White's move in "1. ... e5".
	moveNumber = regexp.MustCompile(`^\d*\.+`)
	// suffix is the part in brackets of e8(Q) or exd6(ep), which is no variation.
	suffix = regexp.MustCompile(`^(?i)\((?:[qrbn♔-♟+]|kt|ch|e\.? ?p\.?)\)`)

	results = map[string]string{
		"*": "*", "1-0": "1-0", "1:0": "1-0", "0-1": "0-1", "0:1": "0-1",
		"1/2-1/2": "1/2-1/2", "1/2": "1/2-1/2", "0.5-0.5": "1/2-1/2", "1/2:1/2": "1/2-1/2",
	}
)

// markdownFence surrounds a game that was copied from a chat.
const markdownFence = "```"

// Result spells a game's result as PGN does. It is empty if the text is no result.
func Result(text string) string { return results[strings.Join(strings.Fields(text), "")] }

// lexer cuts plain text into tokens. It goes on after a fault, so that the games after a bad one can be found.
type lexer struct {
	text   string
	commas bool // a comma is a space
}

func (l lexer) isSpace(char rune) bool { return unicode.IsSpace(char) || l.commas && char == ',' }

func (l lexer) tokens(yield func(token) bool) {
	for end := 0; ; {
		rest := strings.TrimLeftFunc(l.text[end:], l.isSpace)
		if rest == "" {
			return
		}
		t, length := l.first(rest)
		t.offset = len(l.text) - len(rest)
		t.breaks = strings.Count(l.text[end:t.offset], "\n")
		t.heading = t.heading || t.kind == tagToken && t.text != "" && t.breaks > 0
		if !yield(t) {
			return
		}
		end = t.offset + length
	}
}

// first returns the token with which text begins, and its length, which is at least 1.
func (l lexer) first(text string) (token, int) {
	switch text[0] {
	case '[':
		return firstTag(text)
	case '{':
		return firstComment(text)
	case ';', '%':
		line, _, _ := strings.Cut(text, "\n")
		return token{kind: lineCommentToken, text: line}, len(line)
	case '(':
		return token{kind: openToken}, 1
	case ')':
		return token{kind: closeToken}, 1
	}
	if number := moveNumber.FindString(text); number != "" && !strings.HasPrefix(text, "0.5-0.5") {
		return token{kind: numberToken, text: number}, len(number)
	}
	length := l.wordLength(text)
	switch word := strings.TrimRight(text[:length], ",."); {
	case results[word] != "":
		return token{kind: resultToken, text: results[word]}, length
	case word == "" || word[0] == '$' || strings.HasPrefix(word, markdownFence):
		return token{kind: ignoredToken}, length
	default:
		return token{kind: wordToken, text: word}, length
	}
}

func firstTag(text string) (token, int) {
	heading := tagStart.MatchString(text)
	parts := tagPair.FindStringSubmatch(text)
	if parts == nil {
		line, _, _ := strings.Cut(text, "\n")
		return token{kind: brokenTagToken, heading: heading}, len(line)
	}
	value := strings.TrimSpace(unescaper.Replace(parts[2]) + parts[3])
	return token{kind: tagToken, name: parts[1], text: value, heading: heading}, len(parts[0])
}

// firstComment reads up to the closing brace. If a line of tags comes first, and after it another opening brace or the
// end of the text, then this comment was never closed, and it ends where the next game begins.
func firstComment(text string) (token, int) {
	for from := 1; ; {
		end := len(text)
		if brace := strings.IndexAny(text[from:], "{}"); brace >= 0 {
			end = from + brace
		}
		if strings.HasPrefix(text[end:], "}") {
			return token{kind: commentToken, text: text[1:end]}, end + 1
		}
		if next := tagLine.FindStringIndex(text[from:end]); next != nil {
			return token{kind: unclosedCommentToken}, from + next[0]
		}
		if end == len(text) {
			return token{kind: unclosedCommentToken}, end
		}
		from = end + 1
	}
}

// wordLength measures the word with which text begins. It is at least 1.
func (l lexer) wordLength(text string) int {
	end := 0
	for i, char := range text {
		switch {
		case i == 0 || i < end:
		case char == '(' && suffix.MatchString(text[i:]):
			end = i + len(suffix.FindString(text[i:]))
		case l.isSpace(char) || strings.ContainsRune("(){[;$*", char):
			return i
		}
	}
	return len(text)
}
