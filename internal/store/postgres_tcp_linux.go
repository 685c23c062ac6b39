package store

import (
	"cmp"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// setUserTimeout returns a dialer's Control function, which limits how long sent data may go unacknowledged.
func setUserTimeout(milliseconds int) func(network, address string, conn syscall.RawConn) error {
	return func(network, _ string, conn syscall.RawConn) error {
		if milliseconds <= 0 || !strings.HasPrefix(network, "tcp") {
			return nil
		}
		var refused error
		err := conn.Control(func(socket uintptr) {
			refused = unix.SetsockoptInt(int(socket), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, milliseconds)
		})
		return cmp.Or(err, refused)
	}
}
