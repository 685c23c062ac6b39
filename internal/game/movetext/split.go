package movetext

import (
	"iter"
	"regexp"
	"strings"
)

var chessSquare = regexp.MustCompile(`[a-h][1-8]`)

// SplitPGN cuts a file into the texts of its games, without judging them. It leaves out a title, a signature or other
// prose between games.
func SplitPGN(file string) iter.Seq[string] {
	return func(yield func(string) bool) {
		l := lexer{text: Plain(file), commas: true}
		var current section
		for t := range l.tokens {
			if current.endsBefore(t) {
				if current.isGame && !yield(l.text[current.offset:t.offset]) {
					return
				}
				current = section{offset: t.offset}
			}
			current.take(t)
		}
		if current.isGame {
			yield(l.text[current.offset:])
		}
	}
}

// section is what has been seen of one game, or of the prose between two.
type section struct {
	offset   int
	isGame   bool
	hasEvent bool
	inMoves  bool // something other than tags and comments has come
	words    int  // outside variations
	depth    int  // how many variations are open
	ended    bool // the result has come
}

// endsBefore reports whether a token begins the next game. That is so even if this one has no result or no moves.
func (s *section) endsBefore(t token) bool {
	switch {
	case t.heading:
		return s.inMoves || s.hasEvent && strings.EqualFold(t.name, "Event")
	case s.depth > 0:
		return false
	case t.kind == numberToken && t.text == "1." && t.breaks > 0:
		afterProse := s.inMoves && !s.isGame
		return s.ended || afterProse || t.breaks > 1 && s.words > 1
	}
	return s.ended && (t.kind == wordToken || t.kind == numberToken)
}

func (s *section) take(t token) {
	switch t.kind {
	case tagToken, brokenTagToken:
		s.isGame = s.isGame || t.heading
		s.hasEvent = s.hasEvent || strings.EqualFold(t.name, "Event")
	case unclosedCommentToken:
		s.inMoves = true
	case openToken:
		s.inMoves = true
		s.depth++
	case closeToken:
		s.depth = max(s.depth-1, 0)
	case numberToken:
		s.isGame = s.isGame || t.text == "1." && !s.inMoves
		s.inMoves = true
	case resultToken:
		s.inMoves = true
		s.ended = s.ended || s.depth == 0
	case wordToken:
		s.inMoves = true
		s.isGame = s.isGame || chessSquare.MatchString(t.text)
		if s.depth == 0 {
			s.words++
		}
	}
}
