// Package text writes the results of commands as plain text, for people and for shell scripts.
package text

import (
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Columns writes rows with their cells aligned. It measures a cell by its width on a screen, which text/tabwriter
// gets wrong for Chinese, Japanese and Korean.
func Columns(w io.Writer, rows [][]string) {
	const gap, maxWidth = 2, 44
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = min(max(widths[i], ansi.StringWidth(cell)), maxWidth)
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", max(widths[i]-ansi.StringWidth(cell), 0)+gap))
		}
		fmt.Fprintln(w, strings.TrimRight(line.String(), " "))
	}
}

// count writes a number with its noun, in the plural unless the number is 1.
func count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
