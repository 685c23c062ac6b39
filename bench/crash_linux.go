package main

import "golang.org/x/sys/unix"

const noFileSizeLimit = -1

// limitFileSize makes one process's writes fail past an offset in any file, as they would on a full disk.
func limitFileSize(pid int, bytes int64) error {
	var limit unix.Rlimit
	if err := unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &limit); err != nil {
		return err
	}
	limit.Cur = limit.Max
	if bytes != noFileSizeLimit {
		limit.Cur = min(uint64(bytes), limit.Max)
	}
	return unix.Prlimit(pid, unix.RLIMIT_FSIZE, &limit, nil)
}

func setSuspended(pid int, suspended bool) error {
	if suspended {
		return unix.Kill(pid, unix.SIGSTOP)
	}
	return unix.Kill(pid, unix.SIGCONT)
}
