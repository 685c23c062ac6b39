package arcadetest

import (
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// changing guards something that a client's output changes, so that a test can wait for it.
type changing struct {
	mu      sync.Mutex
	changed chan struct{} // closed at the next change
}

func (c *changing) change(do func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	do()
	if c.changed != nil {
		close(c.changed)
		c.changed = nil
	}
}

// await reports whether a condition came to hold. It checks it under the lock.
func (c *changing) await(holds func() bool) bool {
	timeout := time.After(Timeout)
	for {
		c.mu.Lock()
		if c.changed == nil {
			c.changed = make(chan struct{})
		}
		held, changed := holds(), c.changed
		c.mu.Unlock()
		if held {
			return true
		}
		select {
		case <-changed:
		case <-timeout:
			return false
		}
	}
}

// Transcript collects text as it is written, for a test to read in order.
type Transcript struct {
	changing
	text strings.Builder
	read int
}

func (tr *Transcript) Write(p []byte) (int, error) {
	tr.change(func() { tr.text.Write(p) })
	return len(p), nil
}

// String is all that has been written.
func (tr *Transcript) String() string {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	return tr.text.String()
}

// Expect waits for some text after the last that was expected, and returns what came up to its end.
func (tr *Transcript) Expect(t testing.TB, text string) (upTo string) {
	t.Helper()
	found := tr.await(func() bool {
		before, _, ok := strings.Cut(tr.text.String()[tr.read:], text)
		if ok {
			upTo = before + text
			tr.read += len(upTo)
		}
		return ok
	})
	if !found {
		require.FailNow(t, "text never came", "wanted %q in:\n%s", text, tr.String()[tr.read:])
	}
	return upTo
}
