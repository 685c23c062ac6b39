// Package ucitest writes tiny engines, as shell scripts, that behave or misbehave as a test needs.
package ucitest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/outside"
)

// Engine returns the path of an engine that completes the UCI handshake and then runs a shell command for each "go". It
// appends every line that it receives to the file at its path plus ".log".
func Engine(t testing.TB, onGo string) string {
	t.Helper()
	return Program(t, `while read -r line; do
	echo "$line" >> "$0.log"
	case $line in
	uci) printf 'option name UCI_Elo type spin default 1500 min 1000 max 3000\r\nuciok\r\n' ;;
	isready) echo readyok ;;
	go*) `+onGo+` ;;
	esac
done`)
}

// Program returns the path of a program that runs a script.
func Program(t testing.TB, script string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "engine")
	require.NoError(t, os.WriteFile(path, []byte("#!"+outside.Program(t, "sh")+"\n"+script+"\n"), 0o700))
	return path
}
