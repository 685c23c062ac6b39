//go:build !linux

package store

import "syscall"

// setUserTimeout does nothing, since only Linux has TCP_USER_TIMEOUT. Nor does libpq's setting on other systems.
func setUserTimeout(int) func(network, address string, conn syscall.RawConn) error { return nil }
