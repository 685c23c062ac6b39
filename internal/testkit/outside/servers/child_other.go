//go:build !linux

package servers

import "os/exec"

// child can't be tied to this process here, so a server outlives a test run that is killed.
func child(program string, args ...string) *exec.Cmd { return exec.Command(program, args...) }

func unprivileged(string) (func(string, ...string) *exec.Cmd, error) { return child, nil }
