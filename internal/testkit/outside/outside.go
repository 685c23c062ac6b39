// Package outside finds the outside programs that some tests need.
package outside

import (
	"os"
	"os/exec"
	"testing"
)

// Program returns the path of a program, looking in PATH and then in the other places.
// Without it the test is skipped, or in CI fails.
func Program(t testing.TB, name string, otherPlaces ...string) string {
	t.Helper()
	for _, candidate := range append([]string{name}, otherPlaces...) {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	skipOutsideCI(t, "this test needs "+name+", which is not installed")
	return ""
}

// skipOutsideCI fails the test in CI, where everything that a test needs is meant to be installed.
func skipOutsideCI(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(why)
	}
	t.Skip(why)
}
