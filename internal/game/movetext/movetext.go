// Package movetext splits a written game into its moves: PGN, a bare list, or the numbered list that export writes.
// It knows no game's rules, so it doesn't say whether a word is a move.
package movetext

import (
	"regexp"
	"strings"
	"time"

	"arcade/internal/game"
)

// Text is one written game without its comments, variations and move numbers.
type Text struct {
	Tags   []game.Setting
	Words  []string
	Clocks map[int]time.Duration // what a comment's %clk says, by the index of the word before it
	Result string                // as PGN spells it, or empty if the text has none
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
	likelyMove = regexp.MustCompile(`\d\.|[a-z]\d`)
	clockNote  = regexp.MustCompile(`\[%clk\s+(?:(\d{1,4}):\s*)?(\d{1,3}):\s*(\d{1,2}(?:\.\d+)?)\s*\]`)

	errNoTag      = game.BadOption(`A [ starts no tag, such as [White "Ada"]. Remove or complete it.`)
	errSecondGame = game.BadOption("The text goes on after the end of a game. Paste one game only.")
)

// Read splits the text of one game in PGN, or in any looser form of it. Line breaks may have become spaces.
// With a refusal it returns what came before the fault.
func Read(typed string) (Text, error) { return read(lexer{text: Plain(typed)}) }

// ReadPGN is Read for chess, in which a comma can only stand between moves. In other games "2,2" is one move.
func ReadPGN(typed string) (Text, error) { return read(lexer{text: Plain(typed), commas: true}) }

func read(l lexer) (Text, error) {
	r := reader{oneLine: !strings.Contains(l.text, "\n"), text: Text{Clocks: map[int]time.Duration{}}}
	for t := range l.tokens {
		if err := r.take(t); err != nil {
			return r.text, err
		}
	}
	switch {
	case r.depth > 0:
		return r.text, game.BadOption("A variation has no closing ). Add it, or paste the whole game.")
	case len(r.text.Tags) > 0 && !r.pastTags() && r.text.Tag("FEN") == "":
		return r.text, game.BadOption("The game has tags but no moves. In line mode, put a whole game on one line.")
	}
	return r.text, nil
}

// reader gathers one game from its tokens.
type reader struct {
	oneLine bool
	depth   int // how many variations are open
	text    Text
}

func (r *reader) ended() bool    { return r.text.Result != "" }
func (r *reader) pastTags() bool { return r.ended() || len(r.text.Words) > 0 }

func (r *reader) take(t token) error {
	switch t.kind {
	case tagToken:
		return r.takeTag(t)
	case brokenTagToken:
		return errNoTag
	case commentToken:
		r.takeClock(t.text)
	case unclosedCommentToken:
		return game.BadOption("A comment has no closing }. Add it, or paste the whole game.")
	case lineCommentToken:
		// Where the line breaks have been lost, such a comment could drop moves without a word.
		if r.oneLine && !r.ended() && likelyMove.MatchString(t.text) {
			return game.BadOption("The %c makes a comment of the moves after it. Remove it, or use { and }.", t.text[0])
		}
	case openToken:
		r.depth++
	case closeToken:
		if r.depth == 0 {
			return game.BadOption("A ) closes no variation. Remove it.")
		}
		r.depth--
	case resultToken, wordToken:
		return r.takeWord(t)
	}
	return nil
}

func (r *reader) takeTag(t token) error {
	switch {
	case r.pastTags() && t.heading:
		return errSecondGame
	case r.pastTags():
		return errNoTag
	}
	r.text.Tags = append(r.text.Tags, game.Setting{Name: t.name, Value: t.text})
	return nil
}

func (r *reader) takeClock(comment string) {
	parts := clockNote.FindStringSubmatch(comment)
	if parts == nil || r.depth > 0 || len(r.text.Words) == 0 {
		return
	}
	left, err := time.ParseDuration("0" + parts[1] + "h" + parts[2] + "m" + parts[3] + "s")
	if err == nil {
		r.text.Clocks[len(r.text.Words)-1] = left.Truncate(time.Millisecond)
	}
}

func (r *reader) takeWord(t token) error {
	switch {
	case r.depth > 0:
	case t.kind == resultToken:
		r.text.Result = t.text
	case r.ended():
		return errSecondGame
	default:
		r.text.Words = append(r.text.Words, t.text)
	}
	return nil
}
