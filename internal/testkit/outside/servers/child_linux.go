package servers

import (
	"os"
	"os/exec"
	"os/user"
	"strconv"
	"syscall"
)

// child is a command that ends when this process does, however that comes about.
func child(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGQUIT}
	return cmd
}

// unprivileged gives a folder to nobody if we are root, as whom PostgreSQL won't run, and returns what makes its owner's commands.
func unprivileged(dir string) (func(string, ...string) *exec.Cmd, error) {
	if os.Geteuid() != 0 {
		return child, nil
	}
	nobody, err := user.Lookup("nobody")
	if err != nil {
		return nil, err
	}
	uid, _ := strconv.Atoi(nobody.Uid) // numbers, on Linux
	gid, _ := strconv.Atoi(nobody.Gid)
	return func(program string, args ...string) *exec.Cmd {
		cmd := child(program, args...)
		cmd.Dir, cmd.SysProcAttr.Credential = dir, &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		return cmd
	}, os.Chown(dir, uid, gid)
}
