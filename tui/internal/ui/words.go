package ui

import (
	"fmt"
	"slices"
	"strings"
)

// JoinWithDots joins the parts that are not empty.
func JoinWithDots(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), " · ")
}

// Count spells a number of things: "1 game", "2 games".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// Capitalise starts one of our own phrases with a capital.
func Capitalise(phrase string) string { return strings.ToUpper(phrase[:1]) + phrase[1:] }
