// Package outside finds the outside programs that some tests need.
package outside

import (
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
