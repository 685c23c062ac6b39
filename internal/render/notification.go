package render

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// maxNotificationWidth is more than a desktop shows of a notification.
const maxNotificationWidth = 200

// Notifier is how a terminal is asked for a desktop notification. The zero Notifier is a terminal that has none.
// Only one sequence is ever sent, because a terminal that takes both would show the notification twice.
type Notifier struct {
	code   notificationCode
	inTmux bool
}

// notificationCode is the number of an operating system command (OSC).
type notificationCode int

const (
	osc9   notificationCode = 9   // iTerm2's, which takes one text
	osc777 notificationCode = 777 // urxvt's, which takes a title and a body
)

// NotifierFor chooses by the value of TERM, and by the name of the terminal program if that is known.
//
// Most terminals call themselves xterm, and SSH passes on nothing else that would tell them apart. They get OSC 777,
// which more of them take and the rest ignore. GNU screen gets nothing, since tmux may use the same TERM, and what
// passes through the one is printed by the other.
func NotifierFor(term, program string) Notifier {
	term = strings.ToLower(term)
	n := Notifier{code: osc777, inTmux: strings.HasPrefix(term, "tmux")}
	family, _, _ := strings.Cut(term, "-")
	switch family {
	case "xterm", "tmux", "foot", "wezterm", "ghostty", "rxvt", "konsole", "vte", "gnome", "contour", "iterm2":
	default:
		return Notifier{}
	}
	if term == "xterm-kitty" || family == "iterm2" || strings.HasPrefix(strings.ToLower(program), "iterm") {
		n.code = osc9
	}
	return n
}

// Sequence asks for a notification. It is empty if the terminal has none.
// The title must be the program's own and start with a letter, but the body may be any text.
func (n Notifier) Sequence(title, body string) string {
	body = ansi.Truncate(strings.Map(plainRune, ansi.Strip(body)), maxNotificationWidth, "…")
	var sequence string
	switch n.code {
	case osc9:
		// The title keeps the text from starting with a number, which would make it a command: 9;4 is a progress bar.
		sequence = "\x1b]9;" + title + ": " + body + "\a"
	case osc777:
		sequence = "\x1b]777;notify;" + title + ";" + body + "\a"
	}
	if n.inTmux {
		return ansi.TmuxPassthrough(sequence)
	}
	return sequence
}

// plainRune replaces what would not stay text. A semicolon ends a field, and some desktops read tags as markup.
func plainRune(r rune) rune {
	switch r {
	case ';':
		return ','
	case '<':
		return '‹'
	case '>':
		return '›'
	}
	return dropControl(r)
}
