package command

import (
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// printColumns lines cells up by the columns that they take on a screen, which text/tabwriter can't do for CJK.
func printColumns(w io.Writer, rows [][]string) {
	const gap, widest = 2, 44
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = min(max(widths[i], ansi.StringWidth(cell)), widest)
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
