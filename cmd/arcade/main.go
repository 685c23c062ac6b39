// Command arcade hosts board games over SSH, or plays them in this terminal.
package main

import (
	"context"
	"os"
	"os/signal"
	"path/filepath"
	"reflect"
	"runtime/debug"
	"syscall"

	"github.com/adrg/xdg"
	"github.com/alecthomas/kong"
)

// badUsage is the exit status for a wrong command line. It matches the status over SSH, and not Kong's own.
const badUsage = 2

// release is the version that a release build stamps, with -ldflags=-X=main.release=VERSION.
var release string

type commandLine struct {
	Serve   serveCommand     `cmd:"" help:"Host the arcade."`
	Play    playCommand      `cmd:"" help:"Play bots and hot seat in this terminal, with no SSH."`
	Backup  backupCommand    `cmd:"" help:"Save the games and the host key to one file, even while the server runs."`
	Restore restoreCommand   `cmd:"" help:"Unpack a backup into a data folder that holds no arcade."`
	Copy    copyCommand      `cmd:"" help:"Copy a stopped arcade from its data folder into PostgreSQL."`
	Version kong.VersionFlag `help:"Print the version." env:"-"`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal the handler is removed, so that a second one ends the program at once.
	context.AfterFunc(ctx, stop)
	var line commandLine
	parser := kong.Must(&line,
		kong.Name("arcade"),
		kong.Description("Board games in a terminal. Every flag is also a variable: --max-rate is ARCADE_MAX_RATE."),
		kong.DefaultEnvars("ARCADE"),
		kong.KindMapper(reflect.Uint16, kong.MapperFunc(readCount)),
		kong.KindMapper(reflect.Uint32, kong.MapperFunc(readCount)),
		kong.Vars{"version": "arcade " + version(), "data": filepath.Join(xdg.DataHome, "arcade")},
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	cleanEnvironment()
	parsed, err := parser.Parse(os.Args[1:])
	if err != nil {
		parser.Errorf("%s", err)
		os.Exit(badUsage)
	}
	warnOfRepeatedFlags(parsed, line.Serve.Log.logger())
	parser.FatalIfErrorf(parsed.Run())
}

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
