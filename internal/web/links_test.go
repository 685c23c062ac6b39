package web_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/webclient"
)

const publicURL = "https://play.example.com"

func TestALinkStandsBesideEachSSHLine(t *testing.T) {
	t.Parallel()
	var posts arcadetest.Transcript
	chat := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(&posts, r.Body)
	}))
	t.Cleanup(chat.Close)
	s := serve(t, "--public-url", publicURL, "--webhook", chat.URL)
	assert.Contains(t, s.Output.String(), publicURL+"/\n")
	ada := s.Dial(t, "ada")

	table := ada.Must("new chess")
	join := publicURL + "/join/" + table.FirstLine()
	assert.Equal(t, join, linkIn(table.Stdout))
	posts.Expect(t, join)
	cup := ada.Must("tournament new chess")
	enter := publicURL + "/tournament/" + cup.FirstLine()
	assert.Equal(t, enter, linkIn(cup.Stdout))
	posts.Expect(t, enter)

	const qrCorner = "█▀▀▀▀▀█"
	ada.Screen("join "+table.FirstLine(), 160, 50).Expect(join, qrCorner)
	ada.Screen("tournament show "+cup.FirstLine(), 160, 50).Expect(enter, qrCorner)
	small := ada.Screen("join "+table.FirstLine(), 80, 24)
	assert.NotContains(t, small.Expect(join, "l link"), qrCorner)
	small.Type("l")
	small.Expect(join, qrCorner)
}

func TestServingBrowsersWithoutHTTPSOffLoopbackIsWarnedOf(t *testing.T) {
	t.Parallel()
	const warning = "without HTTPS"
	assert.NotContains(t, serve(t).Output.String(), warning)
	assert.Contains(t, serve(t, "--public-url", "http://play.example.com").Output.String(), warning)
}

func TestBadWebFlagsAreRefused(t *testing.T) {
	t.Parallel()
	for flags, message := range map[string]string{
		"--public-url " + publicURL: "--public-url needs --web",
		"--web 8080":                "--web must be HOST:PORT",
		"--web 127.0.0.1:0 --public-url " + publicURL + "/sub": "under a path",
		"--trusted-web-proxy caddy":                            "--trusted-web-proxy must be an address",
	} {
		args := append([]string{"serve", "--listen", "127.0.0.1:0", "--data", t.TempDir()}, strings.Fields(flags)...)
		output, err := exec.CommandContext(t.Context(), binary.Path(t), args...).CombinedOutput()
		require.Error(t, err)
		assert.Contains(t, string(output), message)
	}
}

func TestTheAPIBelievesATrustedProxyTooAndServesNoPage(t *testing.T) {
	t.Parallel()
	s, root := serveWithAdmin(t, "--http", "127.0.0.1:0", "--trusted-web-proxy", "127.0.0.1")
	api := webclient.New(s.URL)
	assert.NotContains(t, request(t, api, http.MethodGet, "/").Body, "<html")

	api.Header.Set("Authorization", "Bearer "+s.Dial(t, "ada").Must("token").FirstLine())
	api.Header.Set("X-Forwarded-For", "203.0.113.9, 192.0.2.7")
	require.Equal(t, http.StatusOK, request(t, api, http.MethodGet, "/v1/games").Status)
	root.Must("admin ban ada address=true")
	newcomer := webclient.New(s.url)
	newcomer.Header.Set("X-Forwarded-For", "192.0.2.7")
	assert.Contains(t, next(t, connect(t, newcomer, named("alan"))).End.Message, "banned")
	newcomer.Header.Set("X-Forwarded-For", "203.0.113.9")
	assert.Nil(t, next(t, connect(t, newcomer, named("alan"))).End)
}
