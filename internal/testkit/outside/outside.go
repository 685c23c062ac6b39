// Package outside finds or builds the programs that some tests and benchmarks run in a process of their own.
package outside

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"testing"
)

// Program is like Find, for a test. If the program is missing the test is skipped, or in CI fails.
func Program(t testing.TB, name string, otherPaths ...string) string {
	t.Helper()
	SkipIfShort(t)
	path, err := Find(name, otherPaths...)
	if err != nil {
		skipOutsideCI(t, "this test needs "+name+", which is not installed")
	}
	return path
}

// SkipIfShort leaves a test out of go test -short. That is for one which opens a database, needs another program,
// or takes seconds.
func SkipIfShort(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("this test is too slow for -short")
	}
}

// Find returns the path of a program. It looks in PATH, and then tries each of the other paths.
func Find(name string, otherPaths ...string) (string, error) {
	for _, candidate := range append([]string{name}, otherPaths...) {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s is not installed", name)
}

// skipOutsideCI fails the test in CI, where everything that a test needs is meant to be installed.
func skipOutsideCI(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(why)
	}
	t.Skip(why)
}

// Build puts one of this module's programs in a folder, under the last name in its import path.
func Build(ctx context.Context, program, dir string) error {
	// go run keeps what it links in its cache, which go build does not. It is told to copy that instead of running it.
	output, err := exec.CommandContext(ctx, "go", "run", "-exec", "cp", program, dir).CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	return nil
}
