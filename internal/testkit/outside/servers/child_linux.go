package servers

import (
	"os"
	"os/exec"
	"os/user"
	"strconv"
	"syscall"
)

// childCommand returns a command whose process is ended when this one ends, even if this one is killed.
func childCommand(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGQUIT}
	return cmd
}

// unprivileged returns a function that makes commands which run as the owner of a folder. PostgreSQL refuses to run
// as root, so for root it first gives the folder to the user "nobody".
func unprivileged(dir string) (func(string, ...string) *exec.Cmd, error) {
	if os.Geteuid() != 0 {
		return childCommand, nil
	}
	nobody, err := user.Lookup("nobody")
	if err != nil {
		return nil, err
	}
	// On Linux these ids are always numbers.
	uid, _ := strconv.Atoi(nobody.Uid)
	gid, _ := strconv.Atoi(nobody.Gid)
	command := func(program string, args ...string) *exec.Cmd {
		cmd := childCommand(program, args...)
		cmd.Dir, cmd.SysProcAttr.Credential = dir, &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		return cmd
	}
	return command, os.Chown(dir, uid, gid)
}
