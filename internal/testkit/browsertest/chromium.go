package browsertest

import (
	"context"
	"os"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/outside"
)

// Chromium is one process that a package's tests share, because starting it takes longer than most of them do. The
// package's TestMain calls Close at the end.
type Chromium struct {
	once sync.Once
	dir  string
	ctx  context.Context
	stop func()
	err  error
}

// running starts the process if it has not been started, and returns its context.
func (c *Chromium) running(t testing.TB) context.Context {
	t.Helper()
	// The headless shell is the same engine without Chromium's own windows, which cost as much as the page does.
	path := outside.Program(t, "chromium-headless-shell", "chromium")
	c.once.Do(func() { c.err = c.launch(path) })
	require.NoError(t, c.err)
	return c.ctx
}

func (c *Chromium) launch(path string) (err error) {
	c.dir, err = os.MkdirTemp("", "chromium")
	if err != nil {
		return err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.Env("TMPDIR="+c.dir), // It leaves files there.
		chromedp.DisableGPU,           // Emulating one costs more than drawing without it.
		chromedp.IgnoreCertErrors,     // A test's proxy signs its own.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
		chromedp.Flag("no-proxy-server", true),
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	c.ctx, _ = chromedp.NewContext(allocator)
	c.stop = stopAllocator
	return chromedp.Do(c.ctx)
}

// Close stops the process, if it was started.
func (c *Chromium) Close() {
	if c.stop != nil {
		c.stop()
		_ = os.RemoveAll(c.dir)
	}
}
