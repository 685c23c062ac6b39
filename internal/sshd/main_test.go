package sshd_test

import (
	"flag"
	"testing"
)

// Many of these tests spend seconds waiting for one of the server's timers, so more run at once than there are cores.
func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "8") // the command line, which Run reads, still wins
	m.Run()
}
