package wording

import "fmt"

// Count writes a number with a noun whose plural ends in s: "1 game", "2 games".
func Count(n int, noun string) string { return CountOf(n, noun, noun+"s") }

// CountOf is Count for a noun that has some other plural.
func CountOf(n int, singular, plural string) string {
	if n == 1 {
		return "1 " + singular
	}
	return fmt.Sprint(n, " ", plural)
}
