package sshd_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/testkit/arcadetest"
)

func TestNoFrontEndShowsPlayersTheWatchersChatUntilTheEnd(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace, linus := server.Dial(t, "ada"), server.Dial(t, "grace"), server.Dial(t, "linus")
	code := ada.Must("new connect4 rated=true order=listed").FirstLine()
	grace.Must("join " + code + " --json")
	wide, narrow := ada.Screen("join "+code, 160, 50), ada.Screen("watch "+code, 40, 16)
	lines, api, token := ada.Lines("watch "+code), ada.API(), server.Bearer(t, "ada")
	stream := token.Follow("/v1/tables/" + code + "/events")
	api.Do("watch", code)
	wide.Expect("Nobody has spoken yet.")
	narrow.Expect("grace")
	lines.Expect("Your turn.")

	watcher := linus.Screen("watch "+code, 80, 24)
	watcher.Expect("players can't hear yet")
	linus.Lines("watch " + code).Expect("The players can't hear you until the game ends.")
	grace.Must("say " + code + " ready")
	watcher.Type("t", "psst", "\r")
	watcher.Expect("linus psst", "The players can't hear you until the game ends.")
	assert.Contains(t, linus.Must("say "+code+" psst again").Stdout, "The players can't hear you")
	grace.Must("say " + code + " good luck")

	// What the watcher said would have come before that last line.
	says := func(text string) func(arcadetest.Message) bool {
		return func(m arcadetest.Message) bool { return strings.Contains(m.Raw, text) }
	}
	for name, seen := range map[string]string{
		"screen":    wide.Expect("good luck"),
		"quote":     narrow.Expect("good luck"),
		"line mode": lines.Expect("grace says: good luck"),
		"event":     api.Await(says("good luck")).Raw,
		"stream":    stream.Await(says("good luck")).Raw,
		"command":   ada.Must("get " + code + " --json").Stdout,
	} {
		assert.NotContains(t, seen, "psst", name)
	}
	assert.Contains(t, linus.Must("get "+code+" --json").Stdout, `"chat_held":true`)

	grace.Must("resign " + code)
	wide.Expect("linus psst")
	lines.Expect("While you played:")
	assert.NotContains(t, lines.Expect("linus says: psst"), "ready")
	api.Await(says("psst"))
	stream.Await(says("psst"))
	watcher.ExpectGone("players can't hear yet")
}

func TestARefusedHintSaysWhyAndUntilWhen(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada := server.Dial(t, "ada")
	rated := ada.Must("new chess rated=true").FirstLine()
	server.Dial(t, "grace").Must("join " + rated + " --json")
	practice := ada.Must("new connect4 seats=me,bot order=listed").FirstLine()
	want := "No hints until your rated game ends: Chess, table " + rated + "."

	assert.Contains(t, ada.Run("hint "+practice).Stderr, want)
	for _, code := range []string{rated, practice} {
		screen := ada.Screen("join "+code, 80, 24)
		screen.Expect(code)
		screen.Type("!")
		screen.Expect(want)
	}
	narrow := ada.Screen("join "+practice, 40, 16)
	narrow.Expect("Your")
	narrow.Type("m")
	narrow.Expect("Hint")
	narrow.Type("!")
	narrow.Expect("No hints until your rated game", rated+".")
}
