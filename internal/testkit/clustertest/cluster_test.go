package clustertest

import (
	"io"
	"net/http"
	"os/exec"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/outside/servers"
)

// cluster is one arcade, whose admin is called host.
type cluster struct {
	databaseURL string
	a, b, c     *node
	nats        *servers.NATS
	database    *servers.Postgres // nil unless it may be stopped
	chat        *arcadetest.TeamChat
	flags       []string
}

type node struct{ *arcadetest.Process }

// newCluster starts the nodes at once, so that they race to set up an empty database.
func newCluster(t *testing.T, database string) *cluster {
	cl := &cluster{databaseURL: database, nats: servers.OwnNATS(t), chat: arcadetest.NewTeamChat(t)}
	cl.flags = []string{
		"serve", "--listen", "127.0.0.1:0", "--http", "127.0.0.1:0", "--metrics", "127.0.0.1:0", "--max-rate", "0",
		"--database", database + "&pool_max_conns=3", "--nats", cl.nats.URL,
		"--admins", arcadetest.KeysFile(t, arcadetest.Listed("host")),
		"--webhook", cl.chat.URL, "--trusted-proxy", "127.0.0.1",
	}
	binary.Path(t)
	var starting sync.WaitGroup
	for _, n := range []**node{&cl.a, &cl.b, &cl.c} {
		starting.Go(func() { *n = cl.start(t) })
	}
	starting.Wait()
	if t.Failed() {
		t.FailNow()
	}
	return cl
}

func (cl *cluster) nodes() []*node { return []*node{cl.a, cl.b, cl.c} }

// start adds a node, until the test ends.
func (cl *cluster) start(t *testing.T, flags ...string) *node {
	serve := exec.Command(binary.Path(t), slices.Concat(cl.flags, flags)...)
	serve.Env = []string{"ARCADE_DATA=" + t.TempDir()}
	n := &node{Process: arcadetest.Start(t, serve)}
	t.Cleanup(func() {
		assert.NotRegexp(t, "DATA RACE|panic", n.Output.String())
		if t.Failed() {
			t.Logf("the node at %s said:\n%s", n.Addr, n.Output.String())
		}
	})
	return n
}

// enter connects a player, and returns once the node has admitted them.
func (n *node) enter(t *testing.T, name string) *arcadetest.API {
	t.Helper()
	return n.Dial(t, name).Enter()
}

func (n *node) awaitHealth(t *testing.T, status int, text string) {
	t.Helper()
	eventually(t, func(t *assert.CollectT) {
		got, page := fetch(t, "http://"+n.MetricsAddr+"/healthz")
		assert.Equal(t, status, got)
		assert.Contains(t, page, text)
	})
}

func (n *node) awaitLog(t *testing.T, text string) {
	t.Helper()
	eventually(t, func(t *assert.CollectT) { assert.Contains(t, n.Output.String(), text) })
}

func fetch(t require.TestingT, url string) (status int, page string) {
	response, err := (&http.Client{Timeout: arcadetest.Timeout}).Get(url)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, string(body)
}

func eventually(t *testing.T, holds func(*assert.CollectT)) {
	t.Helper()
	require.EventuallyWithT(t, holds, arcadetest.Timeout, 50*time.Millisecond)
}
