package webhook

import (
	"strings"
	"unicode"
)

// maxLength is the most bytes in a post. Discord takes 2,000 characters, and the others more.
const maxLength = 2000

// Literal makes what a player chose, such as a name, plain text in every chat.
// A code span switches markup off, and it holds nothing that could end it, or begin a mention or a link.
func Literal(chosen string) string {
	return "`" + strings.Map(func(r rune) rune {
		switch {
		case r == '.':
			return '\u2024' // This looks like a full stop, but no chat takes it for part of a host name.
		case unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) || strings.ContainsRune(" -_+,", r):
			return r
		}
		return '?'
	}, chosen) + "`"
}

// split cuts a text into posts between its lines, each of which is far shorter than a post.
func split(text string) []string {
	var posts []string
	for line := range strings.Lines(text) {
		if last := len(posts) - 1; last >= 0 && len(posts[last])+len(line) <= maxLength {
			posts[last] += line
		} else {
			posts = append(posts, line)
		}
	}
	for i, post := range posts {
		posts[i] = strings.TrimSpace(post)
	}
	return posts
}
