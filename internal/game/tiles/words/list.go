// Package words holds the words of Speed Tiles: the built-in English list, or a custom one from a file.
package words

import (
	_ "embed"
	"slices"
	"strings"
)

// The lengths of word that tiles can spell.
const (
	minLength = 2
	maxLength = 15
)

// Rank says how well known a word is. Better known words have lower ranks.
type Rank uint8

// The ranks, which are SCOWL's sizes 10, 20 and 35.
const (
	Basic Rank = iota + 1
	Common
	Everyday
	obscure // valid in a crossword, but no deal needs it and no bot plays it
)

// List is a set of words in capitals. Any number of goroutines may use it at once.
type List struct {
	index func() *index
}

// Has reports whether a word, in capitals, is in the list.
func (l *List) Has(word string) bool {
	_, found := slices.BinarySearch(l.index().all, word)
	return found
}

// Len counts the words.
func (l *List) Len() int { return len(l.index().all) }

// SpelledFrom lists, in sorted order, the words that can be made from these letters. It leaves out offensive words and
// those rarer than the given rank.
func (l *List) SpelledFrom(letters string, rarest Rank) []string {
	var spelled []string
	for _, e := range l.index().spelledFrom(letters) {
		if e.rank <= rarest {
			spelled = append(spelled, e.word)
		}
	}
	return spelled
}

// Narrowed returns a list with the same words, whose SpelledFrom is much faster but may be asked only about subsets of
// these letters.
func (l *List) Narrowed(letters string) *List {
	return listOf(&index{all: l.index().all, everyday: l.index().spelledFrom(letters)})
}

func listOf(x *index) *List { return &List{index: func() *index { return x }} }

// index holds all the words in sorted order, and separately the ones that deals and bots may use.
type index struct {
	all      []string
	everyday []entry
}

type entry struct {
	word    string
	letters Set
	rank    Rank
}

func (x *index) spelledFrom(letters string) []entry {
	var spelled []entry
	absent, stock := ^SetOf(letters), CountOf(letters)
	for _, e := range x.everyday {
		if e.letters&absent == 0 && stock.spells(e.word) {
			spelled = append(spelled, e)
		}
	}
	return spelled
}

// newIndex indexes sorted words. The function gives the rank of the word at each position.
func newIndex(all []string, rank func(i int) Rank) *index {
	x := &index{all: all}
	offensive := markOffensive(all)
	for i, word := range all {
		if r := rank(i); r <= Everyday && !offensive[i] {
			x.everyday = append(x.everyday, entry{word, SetOf(word), r})
		}
	}
	return x
}

//go:embed offensive.txt
var offensivePatterns string

// markOffensive says which of the sorted words match a pattern in offensive.txt.
func markOffensive(sorted []string) []bool {
	marks := make([]bool, len(sorted))
	for line := range strings.Lines(strings.ToUpper(offensivePatterns)) {
		patterns, _, _ := strings.Cut(line, "#")
		for pattern := range strings.FieldsSeq(patterns) {
			stem, anyEnding := strings.CutSuffix(pattern, "*")
			first, _ := slices.BinarySearch(sorted, stem)
			for i := first; i < len(sorted) && strings.HasPrefix(sorted[i], stem); i++ {
				if ending := sorted[i][len(stem):]; anyEnding || ending == "" || ending == "S" || ending == "ES" {
					marks[i] = true
				}
			}
		}
	}
	return marks
}
