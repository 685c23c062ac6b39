package game

import "strings"

var separators = strings.NewReplacer("-", "", "_", "", "&", "and")

// SameName reports whether two names differ only in letter case and in how their words are joined, as "Tic-Tac-Toe" and
// "tic tac toe" do.
func SameName(a, b string) bool { return strings.EqualFold(withoutSeparators(a), withoutSeparators(b)) }

func withoutSeparators(name string) string {
	return separators.Replace(strings.Join(strings.Fields(name), ""))
}

// Series joins items as a sentence does, with a word such as "and" or "or" before the last: "a, b or c".
func Series(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}
