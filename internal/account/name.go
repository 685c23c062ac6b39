package account

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/mtibben/confusables"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"arcade/internal/refusal"
)

// MaxNameWidth is the most columns that a name may take.
const MaxNameWidth = 20

// MaxTypedName is how many characters a prompt for a name takes. It is more than any name has, so that one which is
// too long is refused and not cut short.
const MaxTypedName = maxNameRunes + 1

const (
	// maxMarks is the most accents on one letter. More would spill into the lines above and below.
	maxMarks = 3
	// maxNameRunes bounds a name of characters that take no column of their own.
	maxNameRunes = 3 * MaxNameWidth
)

// reserved lists the names that could be mistaken for the arcade's own words.
var reserved = []string{"me", "you", "open", "bot", "guest", "arcade"}

// official lists the names that seem to speak for the arcade. Only an admin or a list of keys can give one out.
var official = []string{"admin", "admins", "administrator", "moderator", "mod", "staff", "system", "former-player"}

// CheckUnofficial refuses a name that is, or looks like, one that seems to speak for the arcade.
func CheckUnofficial(name string) error {
	if looksLikeOneOf(name, official) {
		return errReserved(name)
	}
	return nil
}

func errReserved(name string) error {
	return refusal.New(refusal.BadRequest, "The name %s is reserved. Choose another.", name)
}

// CheckName returns a typed name as it is stored, or says why it can't be one.
func CheckName(typed string) (string, error) {
	name := norm.NFKC.String(strings.TrimPrefix(strings.TrimSpace(typed), "@"))
	switch {
	case ansi.StringWidth(name) == 0:
		return "", refusal.New(refusal.BadRequest, "A name needs at least one letter or digit.")
	case ansi.StringWidth(name) > MaxNameWidth || utf8.RuneCountInString(name) > maxNameRunes:
		return "", refusal.New(refusal.BadRequest, "That name is too long. The limit is %d columns.", MaxNameWidth)
	case name != keepNameCharacters(name):
		return "", refusal.New(refusal.BadRequest,
			"%s can't be a name. Start with a letter or digit, and use only letters, digits, '-', '_' and '.'.",
			refusal.Quote(name))
	case isReserved(name):
		return "", errReserved(name)
	}
	return name, nil
}

// NameFrom turns an SSH user name into a valid name. A number above 1 is added as a suffix, for when the plain name
// is taken.
func NameFrom(user string, number int) string {
	suffix := ""
	if number > 1 {
		suffix = "-" + strconv.Itoa(number)
	}
	stem := ansi.Truncate(keepNameCharacters(norm.NFKC.String(user)), MaxNameWidth-len(suffix), "")
	name, err := CheckName(stem + suffix)
	if err != nil || isReserved(stem) {
		return "player" + suffix
	}
	return name
}

// Skeletons returns what a name looks like in lower case and in capitals. Two names that share either skeleton could
// be mistaken for each other, such as "Ian" and "lan", or "rn" and "m".
func Skeletons(name string) (lower, upper string) {
	return confusables.Skeleton(Fold(name)), Fold(confusables.Skeleton(Fold(confusables.Skeleton(name))))
}

// Fold returns the form in which a name is looked up, so that letter case and a leading @ don't matter.
func Fold(typed string) string {
	return cases.Fold().String(norm.NFKC.String(strings.TrimPrefix(strings.TrimSpace(typed), "@")))
}

func isReserved(name string) bool {
	lower, upper := Skeletons(name)
	return strings.HasPrefix(lower, guestPrefix) || strings.HasPrefix(upper, guestPrefix) || looksLikeOneOf(name, reserved)
}

func looksLikeOneOf(name string, words []string) bool {
	lower, upper := Skeletons(name)
	return slices.ContainsFunc(words, func(word string) bool {
		wordLower, wordUpper := Skeletons(word)
		return lower == wordLower || upper == wordLower || upper == wordUpper
	})
}

func keepNameCharacters(text string) string {
	var kept strings.Builder
	// Starting at the limit drops any mark that has no letter before it.
	marks := maxMarks
	for _, r := range text {
		switch {
		case unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector):
			// These characters are invisible.
			continue
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			marks = 0
		case unicode.Is(unicode.Mc, r) && marks < maxMarks:
			// This is a vowel sign that stands beside its letter, so it doesn't count towards the limit.
		case unicode.Is(unicode.Mn, r) && marks < maxMarks:
			marks++
		case strings.ContainsRune("-_.", r) && kept.Len() > 0:
			marks = maxMarks
		default:
			continue
		}
		kept.WriteRune(r)
	}
	return kept.String()
}
