package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"text/tabwriter"
	"time"
)

// report is a scenario's figures, as rows of a table.
type report struct {
	about string
	rows  [][]string
}

func (r *report) add(cells ...string) { r.rows = append(r.rows, cells) }

func (r *report) print(out io.Writer, name string) error {
	fmt.Fprintf(out, "%s: %s\n", name, r.about)
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, row := range r.rows {
		fmt.Fprintf(columns, "  %s\n", strings.Join(row, "\t"))
	}
	fmt.Fprintln(columns)
	return columns.Flush()
}

// atMost returns the text of a target and whether a figure meets it. So does under, for a strict limit.
func atMost(figure, limit float64, unit string) string {
	return verdict(figure <= limit, fmt.Sprintf("at most %g%s", limit, unit))
}

func under(figure, limit float64, unit string) string {
	return verdict(figure < limit, fmt.Sprintf("under %g%s", limit, unit))
}

func verdict(met bool, target string) string {
	if met {
		return "met: " + target
	}
	return "MISSED: " + target
}

// number formats a figure to about three digits.
func number(figure float64) string {
	switch {
	case figure >= 100:
		return fmt.Sprintf("%.0f", figure)
	case figure >= 10:
		return fmt.Sprintf("%.1f", figure)
	}
	return fmt.Sprintf("%.2f", figure)
}

// memory formats an amount in MiB, or in GiB from one GiB up.
func memory(kib float64) string {
	size, unit := memoryUnit(kib)
	return number(kib/size) + unit
}

// memoryAtMost is atMost for amounts of memory.
func memoryAtMost(kib, limitKiB float64) string {
	size, unit := memoryUnit(limitKiB)
	return atMost(kib/size, limitKiB/size, unit)
}

func memoryUnit(kib float64) (sizeKiB float64, unit string) {
	if kib < kibPerGiB {
		return kibPerMiB, " MiB"
	}
	return kibPerGiB, " GiB"
}

func millis(d time.Duration) float64 { return d.Seconds() * 1000 }

// timings gathers times from many goroutines, to be read once they have ended.
type timings struct {
	mu  sync.Mutex
	all []time.Duration
}

func (t *timings) add(d time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.all = append(t.all, d)
}

func (t *timings) count() float64 { return float64(len(t.all)) }

// worst returns the longest time, in milliseconds.
func (t *timings) worst() float64 { return millis(slices.Max(t.all)) }

// percentile returns the time at a percentile, in milliseconds.
func (t *timings) percentile(p float64) float64 {
	slices.Sort(t.all)
	return millis(t.all[int(t.count()*p/100)])
}
