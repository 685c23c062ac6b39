package pane

import (
	"slices"
	"strings"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
)

const (
	// wordGap is the longest pause between two letters of one move.
	wordGap = time.Second
	// maxRecentLetters is how many letters of a move can be keys of their own, as k and f are in kf1.
	maxRecentLetters = 3
)

// promptOpener opens the prompt for a move that is typed straight at the board, with no slash.
//
// A character that is no key of the page opens it at once, if a move begins that way. A letter that is a key, such as
// f, does its usual job, but is remembered: if f4 follows, the board is flipped back and the prompt holds both.
type promptOpener struct {
	prompt *MovePrompt

	recent []recentLetter
	lastAt time.Time
}

type recentLetter struct {
	text string
	undo func() // may be nil
}

// remember records a key that has done its usual job.
func (o *promptOpener) remember(k tea.KeyPressMsg, undo func()) {
	o.forgetStale()
	if !strings.ContainsFunc(k.Text, unicode.IsLetter) {
		o.recent = nil
		return
	}
	if k.Text < "a" || k.Text > "z" {
		return // The session offers such a letter again, as the small Latin one on the same key.
	}
	excess := max(len(o.recent)+1-maxRecentLetters, 0)
	o.recent = append(o.recent[excess:], recentLetter{k.Text, undo})
	o.lastAt = time.Now()
}

func (o *promptOpener) forgetStale() {
	if time.Since(o.lastAt) > wordGap {
		o.recent = nil
	}
}

// try opens the prompt if a move begins with a character, after as many of the recent letters as possible. It reports
// whether it did.
func (o *promptOpener) try(character string) bool {
	o.forgetStale()
	for from := range len(o.recent) + 1 {
		letters, text := o.recent[from:], ""
		for _, letter := range letters {
			text += letter.text
		}
		text += character
		if len(o.prompt.board.Matches(text)) == 0 {
			continue
		}
		for _, letter := range slices.Backward(letters) {
			if letter.undo != nil {
				letter.undo()
			}
		}
		o.recent = nil
		o.prompt.open(text)
		return true
	}
	return false
}
