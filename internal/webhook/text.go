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
		case unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) || strings.ContainsRune(" -_+,'", r):
			return r
		}
		return '?'
	}, chosen) + "`"
}

// split cuts messages into their lines, each of which is far shorter than a post, and groups the lines into posts of at
// most so many bytes.
func split(messages []Message, room int) (posts [][]Message) {
	length := 0
	for _, m := range messages {
		for text := range strings.SplitSeq(m.Text, "\n") {
			if len(posts) == 0 || length+len(text) > room {
				posts, length = append(posts, nil), 0
			}
			line, last := m, len(posts)-1
			line.Text = text
			posts[last] = append(posts[last], line)
			length += len(text) + len("\n")
		}
	}
	return posts
}

// join returns the text of a post.
func join(post []Message) string {
	var text strings.Builder
	for _, line := range post {
		text.WriteString(line.Text + "\n")
	}
	return strings.TrimSpace(text.String())
}

// heading is the line with which each post begins, if there is one.
func (p *Poster) heading() string {
	if p.Heading == "" {
		return ""
	}
	return Literal(p.Heading) + "\n"
}
