package outside

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var openSSHVersion = regexp.MustCompile(`OpenSSH_(?:for_Windows_)?(\d+)\.(\d+)`)

// RecentSSH returns a client of OpenSSH 9.5 or later: the one that RECENT_SSH names, or else the ssh in PATH.
// Without one the test is skipped, or in CI fails.
func RecentSSH(t testing.TB) string {
	t.Helper()
	SkipIfShort(t)
	program := cmp.Or(os.Getenv("RECENT_SSH"), "ssh")
	if err := CheckRecentSSH(t.Context(), program); err != nil {
		skipOutsideCI(t, err.Error()+"; name another client in RECENT_SSH")
	}
	return program
}

// CheckRecentSSH fails unless a program is OpenSSH 9.5 or later, the first version that hides the timing of keys.
func CheckRecentSSH(ctx context.Context, program string) error {
	banner, err := exec.CommandContext(ctx, program, "-V").CombinedOutput()
	if err != nil {
		return fmt.Errorf("this needs OpenSSH 9.5 or later, and can't run %s -V: %w", program, err)
	}
	if !isRecent(string(banner)) {
		return fmt.Errorf("this needs OpenSSH 9.5 or later, and %s is %q", program, strings.TrimSpace(string(banner)))
	}
	return nil
}

func isRecent(banner string) bool {
	version := openSSHVersion.FindStringSubmatch(banner)
	if version == nil {
		return false
	}
	// The pattern has matched only digits.
	major, _ := strconv.Atoi(version[1])
	minor, _ := strconv.Atoi(version[2])
	return major > 9 || major == 9 && minor >= 5
}
