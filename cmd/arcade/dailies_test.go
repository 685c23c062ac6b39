package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

type shownPuzzle struct {
	ID, Status string
	Solution   []string
	View       struct{ FEN string }
}

func showPuzzle(t *testing.T, client *arcadetest.Client, command string) shownPuzzle {
	var reply struct{ Puzzle shownPuzzle }
	require.NoError(t, json.Unmarshal([]byte(client.Must(command+" --json").Stdout), &reply))
	return reply.Puzzle
}

// The two zones are 24 hours apart, so moving from one to the other turns the day.
func TestADailyOutlastsARestartAndItsLeadersArePostedOnce(t *testing.T) {
	t.Parallel()
	chat, data := arcadetest.NewTeamChat(t), t.TempDir()
	serve := func(zone string) *arcadetest.Process {
		return binary.Serve(t, data, "--timezone", zone, "--webhook", chat.URL)
	}
	server := serve("Pacific/Honolulu")
	id := showPuzzle(t, server.Dial(t, "grace"), "daily chess").ID
	solution := showPuzzle(t, server.Dial(t, "grace"), "give up "+id).Solution
	showPuzzle(t, server.Dial(t, "ada"), "daily chess")
	server.Dial(t, "ada").Must("solve " + id + " " + solution[0])
	server.Kill()

	server = serve("Pacific/Honolulu")
	for i := 2; i < len(solution); i += 2 {
		server.Dial(t, "ada").Must("solve " + id + " " + solution[i])
	}
	assert.Equal(t, "solved", showPuzzle(t, server.Dial(t, "ada"), "daily chess").Status)
	server.Kill()

	server = serve("Pacific/Kiritimati")
	chat.Expect(t, "Chess: 1. `ada` (0:")
	assert.NotEqual(t, id, showPuzzle(t, server.Dial(t, "ada"), "daily chess").ID)
	assert.Equal(t, id, showPuzzle(t, server.DialGuest(t), "daily chess").ID)
	server.Kill()

	serve("Pacific/Kiritimati").Dial(t, "ada").Must("new chess")
	chat.Expect(t, "has opened a table")
	assert.Equal(t, 1, strings.Count(chat.String(), "The best at the dailies"))
	assert.NotContains(t, chat.String(), "grace")
}

func TestAHostsPuzzlesReplaceTheRatedChessOnes(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "puzzles.csv")
	const rows = "a,2r3k1/p4ppp/8/8/8/8/3R1PPP/3R2K1 b - - 0 1,a7a6 d2d8 c8d8 d1d8,1100\nnonsense\n"
	require.NoError(t, os.WriteFile(path, []byte(rows), 0o600))
	server := binary.Serve(t, t.TempDir(), "--puzzles", path)
	assert.Contains(t, showPuzzle(t, server.Dial(t, "ada"), "puzzle chess").View.FEN, "2r3k1/5ppp/p7/")
	assert.Contains(t, server.Output.String(), "rows=1")
}
