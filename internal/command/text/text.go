// Package text writes the results of commands as plain text, for people and for shell scripts.
package text

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/wording"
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

// Duration writes a time left in its two largest units, rounded up to the second: "4 minutes 12 seconds". A screen
// reader may take "4:12" for a time of day.
func Duration(left time.Duration) string {
	left = (max(left, 0) + time.Second - 1).Truncate(time.Second)
	units := []struct {
		name string
		size time.Duration
	}{{"day", 24 * time.Hour}, {"hour", time.Hour}, {"minute", time.Minute}, {"second", time.Second}}
	for i, unit := range units[:len(units)-1] {
		if left < unit.size {
			continue
		}
		words, next := wording.Count(int(left/unit.size), unit.name), units[i+1]
		if rest := int(left % unit.size / next.size); rest > 0 {
			words += " " + wording.Count(rest, next.name)
		}
		return words
	}
	return wording.Count(int(left/time.Second), "second")
}
