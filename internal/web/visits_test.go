package web_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/browsertest"
	"arcade/internal/testkit/outside/servers"
)

func cookiesOf(b *browsertest.Browser) []*network.Cookie {
	return browsertest.Call(b, network.GetCookies, network.GetCookiesParams{}).Cookies
}

func TestAFirstVisitAsksForANameAndKeepsASecret(t *testing.T) {
	t.Parallel()
	s := serve(t)
	b := chromium.Start(t, browsertest.Desktop)
	b.Open(s.url)
	b.Expect("Your name")
	assert.Empty(t, cookiesOf(b))
	b.Press("a b" + kb.Enter)
	b.Expect("can't be a name")
	b.Press(kb.Backspace + kb.Backspace + "da" + kb.Enter)
	b.Expect("ada · 1 online")

	cookies := cookiesOf(b)
	require.Len(t, cookies, 1)
	assert.True(t, cookies[0].HTTPOnly)
	assert.Equal(t, network.CookieSameSiteStrict, cookies[0].SameSite)
	b.Do(chromedp.Reload())
	b.Expect("ada · 1 online")
	b.Press("q")
	b.Expect("You have left")

	s.Kill()
	files, err := filepath.Glob(filepath.Join(s.data, "arcade.db*"))
	require.NoError(t, err)
	stored := []byte(s.Output.String())
	for _, file := range files {
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		stored = append(stored, content...)
	}
	assert.True(t, bytes.Contains(stored, []byte("ada")))
	assert.False(t, bytes.Contains(stored, []byte(cookies[0].Value)))
}

func TestAnInvitationAtAMembersOnlyArcade(t *testing.T) {
	t.Parallel()
	s, root := serveWithAdmin(t, "--members-only", "--contact", "the front desk")
	b := chromium.Start(t, browsertest.Phone)
	b.Open(s.url + "/watch/" + root.Must("new chess").FirstLine())
	assert.NotContains(t, b.Expect("Whom to ask: the front desk"), "ssh")

	invited := root.Must("admin invite uses=1")
	assert.Regexp(t, `^ssh `, invited.FirstLine())
	link := linkIn(invited.Stdout)
	b.Open(link)
	b.Expect("Accept the invitation")
	assert.Equal(t, s.url+"/", browsertest.Evaluate[string](b, "location.href"))
	assert.Contains(t, root.Must("admin invitations --json").Stdout, `"used":0`)
	b.Press("ada")
	b.PressButton("#go")
	b.Expect(inLobby)
	assert.Contains(t, root.Must("admin invitations --json").Stdout, `"used":1`)
	b.Do(chromedp.Reload())
	b.Expect("ada · ")

	late := chromium.Start(t, browsertest.Desktop)
	late.Open(link)
	assert.NotContains(t, late.Expect("Whom to ask"), "Your name")
	assert.NotContains(t, s.Output.String(), secretOf(link))

	late.Open(linkIn(root.Must("admin recover ada").Stdout))
	assert.NotContains(t, late.Expect("Accept the invitation"), "Your name")
	late.PressButton("#go")
	late.Expect("ada · ")
	b.Expect("no longer")
}

func TestABanEndsAVisitAndKeepsTheBrowserOut(t *testing.T) {
	t.Parallel()
	s, root := serveWithAdmin(t)
	b := s.enter(t, browsertest.Desktop, "ada")
	root.Must("admin ban ada address=true")
	b.Expect("An admin has banned you")
	b.Do(chromedp.Reload())
	b.Expect("An admin has banned you")

	browsertest.Call(b, network.ClearBrowserCookies, cdp.Empty{})
	b.Enter(s.url, "again")
	b.Expect("Newcomers from your address are banned")
}

func TestOnePersonIsTheSamePlayerOverSSHAndInABrowser(t *testing.T) {
	t.Parallel()
	s := serve(t)
	ada := s.Dial(t, "ada")
	code := ada.Must("link").FirstLine()
	b := s.enter(t, browsertest.Desktop, "phone")
	b.Press("ae" + code + kb.Enter)
	shown := strings.Join(strings.Fields(b.Expect("Nearly linked")), "")
	fingerprint := regexp.MustCompile(`SHA256:[\w+/]{43}`).FindString(shown)
	ada.Must("confirm " + fingerprint)
	b.Expect("ada · ")
	assert.Regexp(t, regexp.QuoteMeta(fingerprint)+` +browser`, ada.Must("keys").Stdout)

	ada.Must("unlink " + fingerprint)
	b.Expect("This key has been removed")
	b.PressButton("#go")
	b.Expect("Your name")
}

func TestWatchingAPublicTableNeedsNoName(t *testing.T) {
	t.Parallel()
	s := serve(t)
	grace := s.Dial(t, "grace").API()
	code := grace.New("tictactoe", `"seats":"me,open","order":"listed"`).Code
	b := chromium.Start(t, browsertest.Desktop)
	b.Open(s.url + "/watch/" + strings.ToLower(code))
	assert.NotContains(t, b.Expect("open seat"), "take a seat")
	s.Dial(t, "alan").API().Do("join", code)
	grace.Move(code, "b2")
	b.Expect("1. b2")
	assert.Empty(t, cookiesOf(b))

	b.Press(kb.Escape)
	b.Expect("Your name")
	b.Open(s.url + "/watch/" + grace.New("chess", `"private":true`).Code)
	b.Expect("Your name")
	b.Press("ada" + kb.Enter)
	b.Expect("Chess · private")
}

func TestARestartComesBackToTheSameScreen(t *testing.T) {
	t.Parallel()
	s := serve(t)
	b := s.enter(t, browsertest.Phone, "ada")
	_, code := s.sitDown(t, b, "connect4")
	b.Expect("Your turn")
	clickColumn(b, "4")
	b.ExpectGone("Your turn")

	s.Kill()
	b.Expect("Reconnecting")
	s = serveAt(t, s.data, s.WebAddr)
	s.Dial(t, "grace").API().Move(code, "3")
	b.Expect("Your turn")
	b.ExpectGone("Reconnecting")

	b.Open(s.url + "/daily")
	b.Expect("The stopwatch starts")
	b.ClickOn("enter play")
	b.Expect("Chess · daily")
	require.NoError(t, s.Process.Process.Signal(syscall.SIGTERM))
	b.Expect("shutting down")
	require.NoError(t, s.Wait())
	serveAt(t, s.data, s.WebAddr)
	b.ExpectGone("Reconnecting")
	b.Expect("Chess · daily")
}

func TestBehindCaddyAnyNodeOfAClusterWillDo(t *testing.T) {
	t.Parallel()
	caddy, nats := servers.NewCaddy(t), servers.OwnNATS(t)
	flags := []string{
		"--database", postgres.Database(t), "--nats", nats.URL, "--public-url", caddy.URL,
		"--trusted-web-proxy", "127.0.0.1",
	}
	nodes := []site{serve(t, flags...), serve(t, flags...)}
	assert.NotContains(t, nodes[0].Output.String(), "without HTTPS")
	nodes[1].Kill()
	caddy.Start(t, "../../examples/Caddyfile", "ARCADE_NODES="+nodes[0].WebAddr+" "+nodes[1].WebAddr)
	b := chromium.Start(t, browsertest.Desktop)
	b.Enter(caddy.URL, "ada")
	b.Expect(inLobby)
	cookies := cookiesOf(b)
	require.Len(t, cookies, 1)
	assert.True(t, cookies[0].Secure)

	nodes[1] = serveAt(t, nodes[1].data, nodes[1].WebAddr, flags...)
	grace, code := nodes[1].sitDown(t, b, "tictactoe")
	b.Expect("Your turn")
	clickSquare(b, "a1")
	grace.AwaitTable(isSecondSeatsTurn)
	nodes[0].Kill()
	grace.Move(code, "c3")
	b.Expect("c3")
}
