package web_test

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"

	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/browsertest"
	"arcade/internal/testkit/outside/servers"
)

var (
	binary   arcadetest.Binary
	postgres servers.SharedPostgres
	chromium browsertest.Chromium
)

func TestMain(m *testing.M) {
	defer binary.Remove()
	defer postgres.Close()
	defer chromium.Close()
	_ = flag.Set("test.parallel", "4") // Several tests wait for a time to come. The command line still overrides this.
	m.Run()
}

// site is the real program, serving both SSH and browsers.
type site struct {
	*arcadetest.Process
	url, data string
}

func serve(t *testing.T, flags ...string) site {
	t.Helper()
	return serveAt(t, t.TempDir(), "127.0.0.1:0", flags...)
}

func serveAt(t *testing.T, data, addr string, flags ...string) site {
	t.Helper()
	p := binary.Serve(t, data, append([]string{"--web", addr}, flags...)...)
	return site{Process: p, url: "http://" + p.WebAddr, data: data}
}

// serveWithAdmin makes the key of the name "root" an admin's.
func serveWithAdmin(t *testing.T, flags ...string) (site, *arcadetest.Client) {
	t.Helper()
	s := serve(t, append(flags, "--admins", arcadetest.KeysFile(t, arcadetest.Listed("root")))...)
	return s, s.Dial(t, "root")
}

const inLobby = "Quick match"

// enter brings a new browser to the lobby.
func (s site) enter(t *testing.T, device browsertest.Device, name string) *browsertest.Browser {
	t.Helper()
	b := chromium.Start(t, device)
	b.Enter(s.url, name)
	b.Expect(inLobby)
	return b
}

// sitDown has grace open a table over SSH, and the browser take its first seat by the link that she is given.
func (s site) sitDown(t *testing.T, b *browsertest.Browser, setup string) (grace *arcadetest.API, code string) {
	t.Helper()
	client := s.Dial(t, "grace")
	made := client.Must("new " + setup + " seats=open,me order=listed")
	grace, code = client.API(), made.FirstLine()
	grace.Do("watch", code)
	b.Open(linkIn(made.Stdout))
	b.ClickOn("y take a seat")
	grace.AwaitTable(func(table arcadetest.Table) bool { return table.Status == "playing" })
	b.ExpectGone("y take a seat")
	return grace, code
}

func isSecondSeatsTurn(table arcadetest.Table) bool { return slices.Equal(table.ToAct, []int{1}) }

func linkIn(text string) string { return regexp.MustCompile(`https?://\S+`).FindString(text) }

func secretOf(link string) string {
	_, secret, _ := strings.Cut(link, "#")
	return secret
}
