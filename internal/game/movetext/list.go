package movetext

import (
	"regexp"
	"strings"

	"arcade/internal/game"
)

var (
	// lineStart finds where the lines of an exported list began, after a shell or a form has joined them.
	lineStart  = regexp.MustCompile(`\s(\d+\.\s|#\s)`)
	listStart  = regexp.MustCompile(`^(?:#|1\.\s+[^{;]{1,80}?:\s)`)
	listedMove = regexp.MustCompile(`^\d+\.\s+(.+):\s+(\S+)$`)
)

// ReadList reads the moves of a game that has no file format of its own. They may be as Read takes them, or as export
// lists them: "1. ada: h8", under a heading such as "# Gomoku, size 19" that sets those of the declared options.
func ReadList(typed string, declared []game.Option) (game.Opening, error) {
	text := strings.TrimSpace(Plain(typed))
	var opening game.Opening
	if listStart.MatchString(text) {
		if !strings.Contains(text, "\n") {
			text = lineStart.ReplaceAllString(text, "\n$1")
		}
		opening.Settings = headingSettings(text, declared)
		text, opening.Players = withoutNames(text)
	}
	read, err := Read(text)
	opening.Moves = read.Words
	if len(opening.Players) != len(opening.Moves) {
		opening.Players = nil
	}
	return opening, err
}

// withoutNames drops a list's comments, and separates the moves from the names of those who made them.
func withoutNames(list string) (moves string, names []string) {
	var kept []string
	for line := range strings.Lines(list) {
		line = strings.TrimSpace(line)
		if parts := listedMove.FindStringSubmatch(line); parts != nil {
			names = append(names, parts[1])
			line = parts[2]
		}
		if !strings.HasPrefix(line, "#") {
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, "\n"), names
}

// headingSettings finds the options that change the rules in a list's first line.
func headingSettings(list string, declared []game.Option) []game.Setting {
	heading, _, _ := strings.Cut(list, "\n")
	var settings []game.Setting
	for detail := range strings.SplitSeq(heading, ", ") {
		name, value, _ := strings.Cut(strings.TrimSpace(detail), " ")
		for _, option := range declared {
			if option.Name == name && !option.Cosmetic {
				settings = append(settings, game.Setting{Name: name, Value: value})
			}
		}
	}
	return settings
}
