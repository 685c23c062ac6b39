//go:build !linux

package servers

import "os/exec"

// childCommand returns an ordinary command. Only Linux can tie a process to its parent, so here a server outlives a
// test run that is killed.
func childCommand(program string, args ...string) *exec.Cmd { return exec.Command(program, args...) }

func unprivileged(string) (func(string, ...string) *exec.Cmd, error) { return childCommand, nil }
