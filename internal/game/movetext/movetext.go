// Package movetext splits a written game into its moves: PGN, a bare list, or the numbered list that export writes.
// It knows no game's rules, so it doesn't say whether a word is a move.
package movetext

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"arcade/internal/game"
)

// Text is one written game without its comments, variations, move numbers and result.
type Text struct {
	Tags  []game.Setting
	Words []string
}

// Tag is the value of the tag with this name, in any letter case. It is empty if there is none.
func (t Text) Tag(name string) string {
	for _, tag := range t.Tags {
		if strings.EqualFold(tag.Name, name) {
			return tag.Value
		}
	}
	return ""
}

var typeset = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\ufeff", "", "\u200b", "", "\u2060", "", "\u00ad", "", "\ufe0e", "", "\ufe0f", "",
	"‐", "-", "‑", "-", "‒", "-", "–", "-", "—", "-", "−", "-", "“", `"`, "”", `"`, "‘", "'", "’", "'",
	"…", "...", "½", "1/2", "\u00a0", " ", "\u2009", " ", "\u202f", " ",
)

// Plain undoes what word processors and web pages do to text: their dashes, quotes, spaces and invisible characters.
func Plain(text string) string { return typeset.Replace(text) }

var (
	tagPair = regexp.MustCompile(`^\[\s*(\w+)\s*(?:"((?:\\.|[^\\\n])*?)"|([^"\]\n]*))\s*\]`)
	// moveNumber also matches the dots alone, which stand for White's move in "1. ... e5".
	moveNumber = regexp.MustCompile(`^\d*\.+`)
	// suffix is the part in brackets of e8(Q) or exd6(ep), which is no variation.
	suffix     = regexp.MustCompile(`^(?i)\((?:[qrbn♔-♟+]|kt|ch|e\.? ?p\.?)\)`)
	likelyMove = regexp.MustCompile(`\d\.|[a-z]\d`)

	results = []string{"*", "1-0", "0-1", "1/2-1/2", "1/2", "0.5-0.5", "1:0", "0:1", "1/2:1/2"}
)

// markdownFence surrounds a game that was copied from a chat.
const markdownFence = "```"

// Read splits the text of one game in PGN, or in any looser form of it. Line breaks may have become spaces.
func Read(typed string) (Text, error) {
	plain := Plain(typed)
	r := reader{rest: plain, oneLine: !strings.Contains(plain, "\n")}
	for r.skipSpace(); r.rest != ""; r.skipSpace() {
		if err := r.readItem(); err != nil {
			return Text{}, err
		}
	}
	switch {
	case r.depth > 0:
		return Text{}, game.BadOption("A variation in from has no closing ). Add it, or paste the whole game.")
	case len(r.text.Tags) > 0 && len(r.text.Words) == 0 && !r.ended && r.text.Tag("FEN") == "":
		return Text{}, game.BadOption("from has tags but no moves. In line mode, put the whole game on one line.")
	}
	return r.text, nil
}

type reader struct {
	rest    string
	oneLine bool
	depth   int  // how many variations are open
	ended   bool // the result has been read
	text    Text
}

func (r *reader) skipSpace() { r.rest = strings.TrimLeftFunc(r.rest, unicode.IsSpace) }

// readItem reads one tag, comment, bracket or word.
func (r *reader) readItem() error {
	switch r.rest[0] {
	case '[':
		return r.readTag()
	case '{':
		return r.skipBraces()
	case ';', '%':
		return r.skipLine()
	case '(':
		r.depth++
		r.rest = r.rest[1:]
		return nil
	case ')':
		if r.depth == 0 {
			return game.BadOption("A ) in from closes no variation. Remove it.")
		}
		r.depth--
		r.rest = r.rest[1:]
		return nil
	default:
		return r.readWord()
	}
}

func (r *reader) readTag() error {
	parts := tagPair.FindStringSubmatch(r.rest)
	if parts == nil {
		return game.BadOption(`A [ in from starts no tag, such as [White "Ada"]. Remove or complete it.`)
	}
	if r.ended || len(r.text.Words) > 0 {
		return errSecondGame()
	}
	r.text.Tags = append(r.text.Tags, game.Setting{Name: parts[1], Value: strings.TrimSpace(parts[2] + parts[3])})
	r.rest = r.rest[len(parts[0]):]
	return nil
}

func (r *reader) skipBraces() error {
	_, rest, closed := strings.Cut(r.rest, "}")
	if !closed {
		return game.BadOption("A comment in from has no closing }. Add it, or paste the whole game.")
	}
	r.rest = rest
	return nil
}

// skipLine skips a comment that runs to the end of its line. Where the line breaks have been lost, that could drop
// moves without a word.
func (r *reader) skipLine() error {
	comment, rest, _ := strings.Cut(r.rest, "\n")
	if r.oneLine && !r.ended && likelyMove.MatchString(comment) {
		return game.BadOption("The %c in from makes a comment of the moves after it. Remove it, or use { and }.",
			comment[0])
	}
	r.rest = rest
	return nil
}

func (r *reader) readWord() error {
	word := r.rest[:wordLength(r.rest)]
	isResult := slices.Contains(results, word)
	if number := moveNumber.FindString(word); number != "" && !isResult {
		word = word[len(number):]
		r.rest = r.rest[len(number):]
	}
	r.rest = r.rest[len(word):]
	word = strings.TrimRight(word, ",.")
	switch {
	case r.depth > 0 || word == "" || word[0] == '$' || strings.HasPrefix(word, markdownFence):
	case isResult:
		r.ended = true
	case r.ended:
		return errSecondGame()
	default:
		r.text.Words = append(r.text.Words, word)
	}
	return nil
}

// wordLength measures the word with which text begins. It is at least 1.
func wordLength(text string) int {
	end := 0
	for i, char := range text {
		switch {
		case i == 0 || i < end:
		case char == '(' && suffix.MatchString(text[i:]):
			end = i + len(suffix.FindString(text[i:]))
		case unicode.IsSpace(char) || strings.ContainsRune("(){[;$*", char):
			return i
		}
	}
	return len(text)
}

func errSecondGame() error {
	return game.BadOption("from goes on after the end of a game. Paste one game only.")
}
