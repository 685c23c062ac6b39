package words

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// undecomposed spells the letters that Unicode does not split into a base and an accent.
var undecomposed = strings.NewReplacer("Æ", "AE", "Œ", "OE", "ß", "SS", "ẞ", "SS", "Ø", "O", "Ł", "L", "Đ", "D")

// Fold spells text as tiles do, in capitals and without accents: café is CAFE.
func Fold(text string) string {
	return undecomposed.Replace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Mn, unicode.Cf) {
			return -1
		}
		return unicode.ToUpper(r)
	}, norm.NFKD.String(text)))
}

// OnTiles reports whether text holds nothing but the letters A to Z.
func OnTiles(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < 'A' || r > 'Z' })
}

// Set is a set of the letters A to Z, with one bit for each.
type Set uint32

// SetOf is the set of some letters.
func SetOf(letters string) Set {
	var set Set
	for i := range len(letters) {
		set |= 1 << (letters[i] - 'A')
	}
	return set
}

// Count says how many there are of each of the letters A to Z.
type Count [26]uint8

// CountOf counts some letters.
func CountOf(letters string) Count {
	var count Count
	for i := range len(letters) {
		count[letters[i]-'A']++
	}
	return count
}

// Take removes one of a letter, and reports whether there was one.
func (c *Count) Take(letter byte) bool {
	if c[letter-'A'] == 0 {
		return false
	}
	c[letter-'A']--
	return true
}

// spells reports whether there are enough of each letter for a word.
func (c *Count) spells(word string) bool {
	left := *c
	for i := range len(word) {
		found := left.Take(word[i])
		if !found {
			return false
		}
	}
	return true
}

// Without returns letters, in their order, with the first occurrence of each used letter removed.
func Without(letters, used string) string {
	taken := CountOf(used)
	left := make([]byte, 0, len(letters))
	for i := range len(letters) {
		isUsed := taken.Take(letters[i])
		if !isUsed {
			left = append(left, letters[i])
		}
	}
	return string(left)
}
