// Package examples_test runs the example programs against a real server.
package examples_test

import (
	"context"
	"encoding/pem"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"arcade/internal/access"
	"arcade/internal/hosting"
	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/outside"
)

func TestTwoBotsMeetInAQuickMatch(t *testing.T) {
	t.Parallel()
	python, server := outside.Program(t, "python3"), arcadetest.Serve(t)

	first := start(t, nil, python, "bot.py", sshCommand(t, server, "ada"), "connect4")
	second := start(t, nil, python, "bot.py", sshCommand(t, server, "grace"), "connect4")

	const won, lost, drew = "I won: line\n", "I didn't win: line\n", "I didn't win: full\n"
	assert.Contains(t, []string{won + lost, lost + won, drew + drew}, first()+second())
}

func TestTwoBotsPlayOnPastTheRateLimit(t *testing.T) {
	t.Parallel()
	python := outside.Program(t, "python3")
	server := arcadetest.Serve(t, func(c *hosting.Config) { c.MaxRate = 10 })
	host := server.Dial(t, "host").API()
	// A line of seven is so unlikely that each bot makes about 25 moves.
	code := host.New("tictactoe", `"seats":"open,open","size":7,"line":7`).Code

	first := start(t, nil, python, "bot.py", sshCommand(t, server, "ada"), code)
	second := start(t, nil, python, "bot.py", sshCommand(t, server, "grace"), code)
	said := first() + second()

	assert.Equal(t, 2, strings.Count(said, host.Do("get", code).Result.Reason), said)
}

func TestTheBotPlaysEveryTurnBasedGame(t *testing.T) {
	t.Parallel()
	python, server := outside.Program(t, "python3"), arcadetest.Serve(t)
	host := server.Dial(t, "host").API()
	for game, options := range map[string]string{
		"tictactoe": ``,
		"cube":      `,"size":3`,
		"snakes":    `,"board":"1-94,2-95,3-96,4-97,5-98,6-99"`,
		"chess":     `,"fen":"8/8/4k3/8/8/4K3/4R3/8 w - - 140 90"`,
	} {
		code := host.New(game, `"seats":"open,open"`+options).Code
		first := start(t, nil, python, "bot.py", sshCommand(t, server, "ada"), code)
		second := start(t, nil, python, "bot.py", sshCommand(t, server, "grace"), code)
		said := first() + second()

		result := host.Do("get", code).Result
		require.NotNil(t, result, game)
		assert.Equal(t, 2, strings.Count(said, result.Reason), game)
	}
}

func TestTheSolverWinsAtSpeedTiles(t *testing.T) {
	t.Parallel()
	python, server := outside.Program(t, "python3"), arcadetest.Serve(t)
	words := filepath.Join(t.TempDir(), "words")
	// RETAINS comes first in the rack; "sniater" is no word, and the referee will say so.
	list := "retains\r\nsniater\nat\nto\nso\nno\non\nor\nit\nin\nis\nas\nan\ndo\ngo\nad\n" +
		"red\nrod\ndog\ngod\nnod\nold\nlog\nled\nlet\nten\nnet\nset\nsea\ntea\n" +
		"oat\neat\nage\nago\nale\ndie\nlie\ntie\ntoe\nore\n" +
		"rain\nstar\nrest\nnote\ntone\ngold\nroad\nsail\nline\nstone\ntrain\nAda's\n"
	require.NoError(t, os.WriteFile(words, []byte(list), 0o600))
	code := server.Dial(t, "host").API().New("tiles", `"seats":"open","deal":"RETAINSODGLETAO"`).Code

	said := start(t, nil, python, "tiles_solver.py", sshCommand(t, server, "ada"), words, code)()

	assert.Equal(t, 9, strings.Count(said, "-> ok"), said)
	assert.Contains(t, said, "I won: finish")
}

// losingAReply is a proxy that passes on the second move, and then answers as if the arcade had been unavailable.
func losingAReply(t *testing.T, server arcadetest.Server) string {
	t.Helper()
	target, err := url.Parse(server.URL)
	require.NoError(t, err)
	var moves atomic.Int32
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ModifyResponse = func(response *http.Response) error {
		if response.StatusCode != http.StatusOK || !strings.HasSuffix(response.Request.URL.Path, "/move") {
			return nil
		}
		count := moves.Add(1)
		if count == 2 {
			response.StatusCode = http.StatusServiceUnavailable
		}
		return nil
	}
	front := httptest.NewServer(proxy)
	t.Cleanup(front.Close)
	return front.URL
}

func TestSnakesAndLaddersInCurlMakesEachRollOnce(t *testing.T) {
	t.Parallel()
	bash := outside.Program(t, "bash")
	outside.Program(t, "curl")
	outside.Program(t, "jq")
	server := arcadetest.Serve(t, func(c *hosting.Config) { c.MaxRate = 10 })
	ada := server.Dial(t, "ada")

	token := "TOKEN=" + ada.Must("token").FirstLine()
	said := start(t, []string{token}, bash, "snakes.sh", losingAReply(t, server))()

	var code string
	_, err := fmt.Sscanf(said, "Table %s", &code)
	require.NoError(t, err)
	played := ada.API().Do("get", code)
	assert.Equal(t, len(played.Moves), strings.Count(said, "Rolled"))
	assert.Contains(t, said, fmt.Sprintf("Seat %d wins.", played.Result.Winners[0]))
}

func TestTheEngineAcceptsChallengesAndRematchesAndComesBack(t *testing.T) {
	t.Parallel()
	python, stockfish := outside.Program(t, "python3"), outside.Program(t, "stockfish", "/usr/games/stockfish")
	admins, err := access.Open(arcadetest.KeysFile(t, arcadetest.Listed("ada")), slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	server := arcadetest.Serve(t, func(c *hosting.Config) { c.Access.Admins = admins })
	var said arcadetest.Transcript
	engine := exec.CommandContext(t.Context(), python, "uci_engine.py", sshCommand(t, server, "fish"), stockfish)
	engine.Stdout, engine.Stderr = &said, &said
	engine.Cancel = func() error { return engine.Process.Signal(os.Interrupt) }
	engine.WaitDelay = arcadetest.Timeout
	require.NoError(t, engine.Start())
	t.Cleanup(func() { _ = engine.Wait() }) // It has been interrupted.
	said.Expect(t, "Playing as fish")

	client := server.Dial(t, "ada")
	ada := client.API()
	awaitMyTurn := func(table arcadetest.Table) bool { return len(table.Legal) > 0 }
	ada.New("connect4", `"seats":"me,@fish"`)
	ada.AwaitTable(func(table arcadetest.Table) bool { return table.Status == "finished" })
	code := ada.New("chess", `"seats":"me,@fish","order":"listed","clock":"1+0","from":"f3 e5"`).Code
	ada.AwaitTable(awaitMyTurn)
	client.Must("admin kick fish")
	ada.Move(code, "g4")
	said.Expect(t, "Connecting again")
	mated := ada.AwaitTable(func(table arcadetest.Table) bool { return table.Result != nil })
	assert.Equal(t, "d8h4", mated.Last)

	ada.Do("rematch", code)
	next := ada.AwaitTable(func(table arcadetest.Table) bool { return table.Code != code && awaitMyTurn(table) })
	assert.Equal(t, "fish", next.Seats[0].Name)
}

// start runs an example. The function that it returns waits for the example to succeed, and returns its output.
func start(t *testing.T, env []string, program, example string, args ...string) func() string {
	t.Helper()
	_, err := os.Stat(example) // This makes Go's test cache notice a change to the example.
	require.NoError(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), 4*arcadetest.Timeout)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, program, append([]string{example}, args...)...)
	var output strings.Builder
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), env...), &output, &output
	require.NoError(t, cmd.Start())
	return func() string {
		t.Helper()
		err := cmd.Wait()
		require.NoError(t, err, output.String())
		return output.String()
	}
}

func sshCommand(t *testing.T, server arcadetest.Server, name string) string {
	t.Helper()
	block, err := ssh.MarshalPrivateKey(arcadetest.PrivateKey(name), "")
	require.NoError(t, err)
	key := filepath.Join(t.TempDir(), "key")
	require.NoError(t, os.WriteFile(key, pem.EncodeToMemory(block), 0o600))
	host, port, err := net.SplitHostPort(server.Addr)
	require.NoError(t, err)
	return fmt.Sprintf("%s -F none -o LogLevel=ERROR -o StrictHostKeyChecking=no -o UserKnownHostsFile=%s "+
		"-o IdentitiesOnly=yes -i %q -p %s %s@%s",
		outside.Program(t, "ssh"), os.DevNull, key, port, name, host)
}
