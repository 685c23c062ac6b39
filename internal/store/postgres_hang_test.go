package store_test

import (
	"io"
	"net"
	"net/url"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/store"
	"arcade/internal/table"
)

// valve passes connections on to a server. While it is locked they stay open, and no answer comes.
type valve struct{ sync.RWMutex }

func (v *valve) serve(listener net.Listener, server string) {
	for {
		client, err := listener.Accept()
		if err != nil {
			return
		}
		upstream, err := net.Dial("tcp", server)
		if err != nil {
			return
		}
		go v.pass(client, upstream)
		go v.pass(upstream, client)
	}
}

func (v *valve) pass(to, from net.Conn) {
	defer to.Close()
	_, _ = io.Copy(to, io.TeeReader(from, v))
}

func (v *valve) Write(p []byte) (int, error) {
	v.RLock()
	defer v.RUnlock()
	return len(p), nil
}

func TestNoCallWaitsForEverOnAServerThatHangs(t *testing.T) {
	t.Parallel() // It waits out the time limit.
	through, hang := must(url.Parse(postgres.Database(t)))(t), &valve{}
	listener := must(net.Listen("tcp", "127.0.0.1:0"))(t)
	defer listener.Close()
	go hang.serve(listener, through.Host)
	through.Host = listener.Addr().String()
	ctx, db := t.Context(), openPostgres(t, through.String(), true)
	must(db.Logs.Append(ctx, change("A", 1)))(t)

	calls := []func() error{
		func() error { return db.Uptime.Check(ctx) },
		func() error { return db.Accounts.Rename(ctx, "ada", "ada") },
		func() error { _, err := db.Logs.Append(ctx, change("A", 2)); return err },
		func() error { _, err := db.Logs.Append(ctx, change("B", 1)); return err },
		func() error { _, err := db.Logs.Load(ctx, "A", 0); return err },
		func() error { _, err := db.Logs.Due(ctx, time.Now()); return err },
		func() error { _, err := db.Lists.PublicTables(ctx, table.Playing, 1); return err },
		func() error { _, err := store.OpenPostgres(ctx, through.String(), true); return err },
	}
	hang.Lock()
	opened := time.AfterFunc(time.Minute, hang.Unlock) // After this, a call with no limit would succeed.
	lost := nodes{}.race(3*len(calls), func(_ *store.Store, i int) error { return calls[i%len(calls)]() })
	require.True(t, opened.Stop())
	hang.Unlock()
	assert.Len(t, lost, 3*len(calls))
	assert.NoError(t, db.Uptime.Check(ctx))
}
