package main

import (
	"fmt"
	"log/slog"
	"os"
	"reflect"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
)

// cleanEnvironment trims stray spaces and carriage returns from ARCADE_ variables, as env files often have them, and
// unsets those that are blank. The two that restrict access stay set when blank, so that they are refused instead of
// letting everyone in.
func cleanEnvironment() {
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		if !strings.HasPrefix(name, "ARCADE_") {
			continue
		}
		value = strings.TrimSpace(value)
		if value != "" || name == "ARCADE_ALLOW" || name == "ARCADE_MEMBERS_ONLY" {
			_ = os.Setenv(name, value) // This can't fail for a name that came from the environment.
		} else {
			_ = os.Unsetenv(name)
		}
	}
}

// warnOfRepeatedFlags names each flag that takes one value but was given several. It leaves the values out, since one
// may be a secret.
func warnOfRepeatedFlags(parsed *kong.Context, log *slog.Logger) {
	times := map[*kong.Flag]int{}
	for _, step := range parsed.Path {
		if step.Flag == nil || step.Flag.IsCumulative() {
			continue
		}
		times[step.Flag]++
		if times[step.Flag] == 2 {
			log.Warn("--" + step.Flag.Name + " was given more than once, and only the last one counts")
		}
	}
}

// readCount parses a limit in decimal. Kong's own parser would read 010 as 8, and its errors are worded for
// programmers.
func readCount(ctx *kong.DecodeContext, target reflect.Value) error {
	var text string
	if err := ctx.Scan.PopValueInto("a number", &text); err != nil {
		return err
	}
	bits := target.Type().Bits()
	n, err := strconv.ParseUint(text, 10, bits)
	if err != nil {
		return fmt.Errorf("must be a whole number from 0 to %d, not %q", uint64(1)<<bits-1, text)
	}
	target.SetUint(n)
	return nil
}

//nolint:lll // A struct tag can't be wrapped.
type logFlags struct {
	Level  slog.Level `default:"info" placeholder:"LEVEL" help:"The least that is logged: debug, info, warn or error (${default})."`
	Format string     `default:"text" enum:"text,json" placeholder:"FORMAT" help:"How the log is written to stderr: text or json (${default})."`
}

func (f logFlags) logger() *slog.Logger {
	options := &slog.HandlerOptions{Level: f.Level}
	if f.Format == "json" {
		return slog.New(slog.NewJSONHandler(os.Stderr, options))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, options))
}
