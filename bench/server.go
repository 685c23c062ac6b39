package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"arcade/bench/terminal"
	"arcade/internal/clock"
)

const kibPerMiB, kibPerGiB = 1 << 10, 1 << 20

// These are the kinds of server that can be measured. The last two are modes of the baseline.
const arcade, plain, floor = "arcade", "plain", "floor"

// server is a process under test.
type server struct {
	kind, addr, data string
	webAddr          string        // empty unless its players are in browsers
	window           terminal.Size // of each of its players
	process          *os.Process
	ctx              context.Context // ends with the process, and its cause says why
	cancel           context.CancelCauseFunc
	running          sync.WaitGroup
	peakKiB          atomic.Int64
	drawn            atomic.Int64 // bytes, on all screens
}

// serve starts a server with an empty data folder. The caller stops it.
func (b bench) serve(ctx context.Context, kind string) (*server, error) {
	data, err := os.MkdirTemp(b.dir, kind)
	if err != nil {
		return nil, err
	}
	return b.serveFrom(ctx, kind, data)
}

func (b bench) serveFrom(ctx context.Context, kind, data string, flags ...string) (*server, error) {
	addrs, err := freeAddrs(2)
	if err != nil {
		return nil, err
	}
	s := &server{kind: kind, addr: addrs[0], data: data, window: cmp.Or(b.window, usualWindow)}
	if b.web {
		s.webAddr = addrs[1]
		flags = append(flags, "--web", s.webAddr)
	}
	s.ctx, s.cancel = context.WithCancelCause(ctx)
	cmd := exec.CommandContext(s.ctx, filepath.Join(b.dir, "baseline"),
		"-mode", kind, "-listen", s.addr, "-host-key", filepath.Join(data, "keys", "host"))
	if kind == arcade {
		cmd = exec.CommandContext(s.ctx, filepath.Join(b.dir, "arcade"), "serve", "--listen", s.addr, "--data", data,
			"--log-level", "warn")
		if !b.defaultLimits {
			cmd.Args = append(cmd.Args, "--max-per-address", "0", "--max-connections", "0")
		}
		cmd.Args = append(cmd.Args, flags...)
	}
	cmd.Stderr = cmp.Or[io.Writer](b.serverLog, os.Stderr)
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	s.process = cmd.Process
	s.running.Go(func() {
		err := cmd.Wait()
		s.cancel(errors.Join(fmt.Errorf("%s has stopped", kind), err))
	})
	s.running.Go(func() { s.guardMemory(b.MaxMemory) })
	listening := s.poll(time.Millisecond, s.listens)
	if !listening {
		s.stop()
		return nil, fmt.Errorf("%s never listened: %w", kind, context.Cause(s.ctx))
	}
	return s, nil
}

// freeAddrs finds some different ports on loopback.
func freeAddrs(count int) (addrs []string, err error) {
	for range count {
		free, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return nil, err
		}
		defer free.Close()
		addrs = append(addrs, free.Addr().String())
	}
	return addrs, nil
}

func (s *server) stop() {
	s.cancel(nil)
	s.running.Wait()
}

func (s *server) listens() bool {
	conn, err := net.Dial("tcp", s.addr)
	if err != nil {
		return false
	}
	return conn.Close() == nil
}

// poll calls done after every gap until it returns true. It returns false if waitTimeout passes or the server stops
// first.
func (s *server) poll(gap time.Duration, done func() bool) bool {
	for began := time.Now(); !done(); {
		alive := clock.Sleep(s.ctx, gap)
		if !alive || time.Since(began) > waitTimeout {
			return false
		}
	}
	return true
}

// guardMemory stops the server before it can exhaust the machine.
func (s *server) guardMemory(maxGiB float64) {
	for clock.Sleep(s.ctx, 100*time.Millisecond) {
		kib := s.residentKiB()
		s.peakKiB.Store(max(s.peakKiB.Load(), int64(kib)))
		if kib > maxGiB*kibPerGiB {
			s.cancel(fmt.Errorf("%s outgrew --max-memory of %g GiB", s.kind, maxGiB))
		}
	}
}

func (s *server) residentKiB() float64 {
	var size, resident int
	// The errors are ignored because a process that has stopped holds no memory.
	statm, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", s.process.Pid))
	_, _ = fmt.Sscan(string(statm), &size, &resident)
	return float64(resident*os.Getpagesize()) / 1024
}

// mostKiB is the most memory that the server has had resident, up to this moment.
func (s *server) mostKiB() float64 { return max(float64(s.peakKiB.Load()), s.residentKiB()) }

// writes counts the server's write system calls so far, to sockets and to files alike.
func (s *server) writes() (int, error) {
	path := fmt.Sprintf("/proc/%d/io", s.process.Pid)
	counters, err := os.ReadFile(path)
	if err != nil {
		return 0, err
	}
	for line := range strings.Lines(string(counters)) {
		if count, found := strings.CutPrefix(line, "syscw:"); found {
			return strconv.Atoi(strings.TrimSpace(count))
		}
	}
	return 0, fmt.Errorf("%s has no count of writes", path)
}

// cpu returns all the CPU time that the server has used, including time in the kernel.
func (s *server) cpu() time.Duration { return cpuOf(s.process.Pid) }

func cpuOf(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, thread := range threads {
		var used time.Duration
		stat, _ := os.ReadFile(thread)
		_, _ = fmt.Sscan(string(stat), &used)
		total += used
	}
	return total
}
