package ui

import "strings"

// plain gives each drawing character an ASCII stand-in of the same width.
var plain = strings.NewReplacer(
	"╭", "+", "╮", "+", "╰", "+", "╯", "+", "─", "-", "│", "|", "·", "-", "–", "-", "…", "~", "▸", ">", "‹", "<", "›", ">",
	"←", "<", "↑", "^", "↓", "v", "→", ">", "●", "*", "○", "o", "★", "*", "━", "=",
	"▁", "_", "▂", ".", "▃", ",", "▄", "-", "▅", "=", "▆", "+", "▇", "*", "█", "#",
)
