package main

import (
	"fmt"
	"io"
	"os"

	"charm.land/bubbles/v2/progress"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"
	"github.com/dustin/go-humanize"
)

// progressBar shows how many rows have been copied. In a terminal it redraws a bar, and elsewhere it prints a line
// for each tenth.
type progressBar struct {
	out         io.Writer
	bar         *progress.Model // nil without a terminal
	done, total int64
}

func newProgressBar(out *os.File, total int64) *progressBar {
	p := &progressBar{out: colorprofile.NewWriter(out, os.Environ()), total: total}
	if width, _, err := term.GetSize(out.Fd()); err == nil && os.Getenv("TERM") != "dumb" {
		// The bar leaves room for the count, because a line that wrapped could not be redrawn.
		beside := len(p.count(total)) + 3
		p.bar = new(progress.New(progress.WithDefaultBlend(), progress.WithWidth(min(max(width-beside, 10), 50))))
	}
	return p
}

func (p *progressBar) advance() {
	steps := int64(10)
	if p.bar != nil {
		steps = 200
	}
	p.done++
	switch {
	case p.done*steps/p.total == (p.done-1)*steps/p.total:
	case p.bar != nil:
		fmt.Fprintf(p.out, "\r%s  %s", p.bar.ViewAs(float64(p.done)/float64(p.total)), p.count(p.done))
	default:
		fmt.Fprintf(p.out, "%3d%%  %s\n", p.done*100/p.total, p.count(p.done))
	}
}

func (p *progressBar) count(done int64) string {
	return humanize.Comma(done) + " of " + humanize.Comma(p.total) + " rows"
}

// end moves the cursor off the bar's line, if the bar has been drawn.
func (p *progressBar) end() {
	if p.bar != nil && p.done > 0 {
		fmt.Fprintln(p.out)
	}
}
