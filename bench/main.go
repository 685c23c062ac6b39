// Command bench measures what players cost the arcade, over real SSH on loopback, and compares each figure
// with its target. It reads costs from /proc, so it needs Linux. See docs/performance.md.
package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"arcade/bench/terminal"
	"arcade/internal/testkit/outside"
)

// bench holds the flags, and the folder of the servers that were built for this run.
//
//nolint:lll // A struct tag can't be wrapped.
type bench struct {
	Scenarios   []string      `arg:"" default:"compare" enum:"${scenarios}" help:"Any of ${enum}."`
	Connections int           `placeholder:"N" help:"How many connect, in place of the scenario's own number."`
	Duration    time.Duration `placeholder:"TIME" help:"How long each measurement lasts, in place of the scenario's own time."`
	Think       time.Duration `default:"2s" help:"The mean pause before a move."`
	Games       int           `default:"100000" help:"Finished games stored, for start."`
	Moves       int           `default:"5000" help:"Moves played, for marathon."`
	Rounds      int           `default:"40" help:"How many times a server is killed, for crash."`
	MaxMemory   float64       `default:"16" help:"The GiB at which a server is stopped and its scenario fails."`
	AllClocks   bool          `help:"Give every table a clock, for crowd."`
	Way         string        `placeholder:"TEXT" help:"Only the ways with this in their names, for greedy."`
	SSH         string        `default:"ssh" placeholder:"PATH" help:"A client of OpenSSH 9.5 or later, for openssh."`

	dir           string
	window        terminal.Size // usualWindow, unless a scenario sets it
	web           bool          // the players are in browsers
	defaultLimits bool          // servers keep their limits on connections, which most scenarios lift
	serverLog     io.Writer     // standard error, unless a scenario sets it
}

// scenario is one thing to measure, with its usual size.
type scenario struct {
	measure     func(bench, context.Context) (report, error)
	connections int
	duration    time.Duration
}

var scenarios = map[string]scenario{
	"compare":  {bench.compare, 400, 80 * time.Second},
	"openssh":  {bench.openSSH, 36, 80 * time.Second},
	"windows":  {bench.windows, 400, 80 * time.Second},
	"browsers": {bench.browsers, 400, 80 * time.Second},
	"news":     {measure: bench.news, connections: 2000},
	// Go collects garbage every two minutes even when idle, so a shorter run would miss that.
	"idle":     {bench.idle, 400, 5 * time.Minute},
	"start":    {measure: bench.start},
	"untimed":  {bench.untimed, 1000, 3 * time.Minute},
	"clocks":   {bench.clocks, 1000, 3 * time.Minute},
	"growth":   {bench.growth, 1000, 20 * time.Second},
	"crowd":    {bench.crowd, 10_000, 3 * time.Minute},
	"gallery":  {bench.gallery, 1000, 3 * time.Minute},
	"marathon": {measure: bench.marathon},
	"crash":    {measure: bench.crash},
	"churn":    {bench.churn, 400, 10 * time.Minute},
	"greedy":   {bench.greedy, 64, 8 * time.Second},
	"reviews":  {bench.reviews, 120, time.Minute},
	"cluster":  {bench.cluster, 400, 80 * time.Second},
}

func main() {
	var b bench
	names := strings.Join(slices.Sorted(maps.Keys(scenarios)), ",")
	parsed := kong.Parse(&b, kong.Description("Measure the arcade over SSH on loopback."), kong.Vars{"scenarios": names})
	// The bench collects garbage less often, because its own pauses would be counted as the server's delay.
	debug.SetGCPercent(300)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := b.run(ctx, os.Stdout)
	stop()
	parsed.FatalIfErrorf(err)
}

func (b bench) run(ctx context.Context, out io.Writer) (err error) {
	tooFew := b.Connections != 0 && b.Connections < fewestConnections
	if b.Think <= 0 || b.Duration < 0 || b.Games < 1 || b.Rounds < 1 || b.Moves < 10 || tooFew {
		return fmt.Errorf("give times above 0, at least 1 game, 1 round, 10 moves and %d connections", fewestConnections)
	}
	// A client that is too old is refused now, and not after the other scenarios have taken their time.
	if slices.Contains(b.Scenarios, "openssh") {
		if err := outside.CheckRecentSSH(ctx, b.SSH); err != nil {
			return fmt.Errorf("openssh: %w; name another client with --ssh PATH", err)
		}
	}
	if b.dir, err = os.MkdirTemp("", "bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	if err := b.build(ctx); err != nil {
		return err
	}
	for _, name := range b.Scenarios {
		if err := b.measure(ctx, name, out); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func (b bench) build(ctx context.Context) error {
	for _, program := range []string{"arcade/cmd/arcade", "arcade/bench/baseline"} {
		if err := outside.Build(ctx, program, b.dir); err != nil {
			return fmt.Errorf("can't build the servers; run this in the arcade's source: %w", err)
		}
	}
	return nil
}

func (b bench) measure(ctx context.Context, name string, out io.Writer) error {
	s := scenarios[name]
	b.Connections, b.Duration = cmp.Or(b.Connections, s.connections), cmp.Or(b.Duration, s.duration)
	r, err := s.measure(b, ctx)
	if err != nil {
		return err
	}
	return r.print(out, name)
}
