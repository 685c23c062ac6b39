package main

import (
	"os"
	"runtime/debug"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

const (
	// garbagePercent is only a bound: pace.Frames.Collect collects long before it, unless the server is busy.
	garbagePercent = 1200
	// memoryShare is how much of the container's or the machine's memory garbage may fill.
	memoryShare = 0.8
)

// boundGarbage leaves alone whichever of GOGC and GOMEMLIMIT the host has set.
func boundGarbage() error {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(garbagePercent)
	}
	_, err := memlimit.Set(memlimit.WithRatio(memoryShare), memlimit.WithProvider(memlimit.ApplyFallback(memlimit.FromCgroup, memlimit.FromSystem)))
	return err
}
