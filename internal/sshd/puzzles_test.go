package sshd_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

// puzzleJSON is declared apart from the server's types, so that a change to the JSON fails a test.
type puzzleJSON struct {
	ID       string               `json:"id"`
	Game     string               `json:"game"`
	Status   string               `json:"status"`
	Seat     int                  `json:"seat"`
	Goal     string               `json:"goal"`
	View     struct{ FEN string } `json:"view"`
	Last     string               `json:"last"`
	Legal    []string             `json:"legal"`
	Solution []string             `json:"solution"`
	Misses   int                  `json:"misses"`
	Rating   int                  `json:"rating"`
}

func puzzleIn(t *testing.T, m arcadetest.Message) puzzleJSON {
	t.Helper()
	var reply struct{ Puzzle puzzleJSON }
	require.NoError(t, json.Unmarshal([]byte(m.Raw), &reply))
	return reply.Puzzle
}

const solveOp = `{"op":"solve","puzzle":%q,"move":%q}`

func TestARatedPuzzleAsJSON(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t, arcadetest.KnownPuzzles)
	for _, client := range []*arcadetest.Client{server.Dial(t, "ada"), server.DialGuest(t)} {
		api := client.API()
		p := puzzleIn(t, api.Must(`{"op":"puzzle","game":"chess"}`))
		assert.Equal(t, []string{"chess", "open", "White to move and win", "a7a6"},
			[]string{p.Game, p.Status, p.Goal, p.Last})
		assert.Contains(t, p.View.FEN, "2r3k1/5ppp/p7/")
		assert.Contains(t, p.Legal, "d2d8")
		assert.Empty(t, p.Solution)

		assert.Equal(t, "illegal_move", api.Call(solveOp, p.ID, "Ke5").Error.Code)
		assert.Equal(t, "c8d8", puzzleIn(t, api.Must(solveOp, p.ID, "rd8")).Last)
		assert.Equal(t, "c8d8", puzzleIn(t, api.Must(`{"op":"puzzle","game":"chess"}`)).Last, "it is still open")
		failed := puzzleIn(t, api.Must(solveOp, p.ID, "h3"))
		assert.Equal(t, "failed", failed.Status)
		assert.Equal(t, []string{"d2d8", "c8d8", "d1d8"}, failed.Solution)
		assert.Less(t, failed.Rating, p.Rating)

		api.Must(`{"op":"retry","puzzle":%q}`, p.ID)
		api.Must(solveOp, p.ID, "Rd8")
		again := puzzleIn(t, api.Must(solveOp, p.ID, "Rxd8"))
		assert.Equal(t, "solved", again.Status)
		assert.Equal(t, failed.Rating, again.Rating, "a second try is unrated")
		assert.Equal(t, "unknown_game", api.Call(`{"op":"puzzle","game":"snakes"}`).Error.Code)
	}
	assert.Regexp(t, `Chess puzzles +solved 0 of 1 +rating \d+`, server.Dial(t, "ada").Must("profile").Stdout)
}

func TestTheDailiesAsJSONAndAsCommands(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t, arcadetest.KnownPuzzles)
	ada := server.Dial(t, "ada")
	api := ada.API()
	p := puzzleIn(t, api.Must(`{"op":"daily","game":"chess"}`))
	missed := puzzleIn(t, api.Must(solveOp, p.ID, "Qh7"))
	assert.Equal(t, 1, missed.Misses)
	assert.Equal(t, p.View, missed.View)
	assert.Contains(t, ada.Must("solve "+p.ID+" Rf3+").Stdout, "Right! The reply is Qf4.")
	ada.Must("solve " + p.ID + " Rxf4")
	assert.Contains(t, ada.Must("solve "+p.ID+" Qf5").Stdout, "Solved!")
	assertRefused(t, ada.Run("retry "+p.ID), "one go at a daily")
	assert.Equal(t, "playing", api.Must(`{"op":"daily","game":"tiles"}`).Table.Status)

	var reply struct {
		Daily struct {
			Date, Share string
			Streak      int
			Games       []struct {
				Game, Status string
				Misses       int
			}
		}
	}
	require.NoError(t, json.Unmarshal([]byte(api.Must(`{"op":"daily"}`).Raw), &reply))
	day := reply.Daily
	assert.Equal(t, "chess-"+day.Date, p.ID)
	assert.Equal(t, 1, day.Streak)
	assert.JSONEq(t, `[{"Game":"chess","Status":"solved","Misses":1}, {"Game":"connect4","Status":"new","Misses":0},
		{"Game":"tiles","Status":"open","Misses":0}]`, string(mustMarshal(t, day.Games)))
	assert.Regexp(t, `^Arcade daily, .*\n🟥🟩 Chess: 0:\d\d, 1 miss\nssh -t -p 23234 play.example.com daily$`, day.Share)

	assert.Regexp(t, `1\. +ada +0:\d\d, 1 miss +Rf3\+, Qf4, Rxf4\+, Ke6, Qf5#; missed with Qh7`, ada.Must("daily").Stdout)
	assert.NotContains(t, server.Dial(t, "grace").Must("daily --json").Stdout, "g3f3")
	assert.Contains(t, server.Dial(t, "grace").Must("profile ada").Stdout, "a streak of 1 day")
}

func mustMarshal[T any](t *testing.T, value T) []byte {
	text, err := json.Marshal(value)
	require.NoError(t, err)
	return text
}

func TestPuzzlesInLineMode(t *testing.T) {
	t.Parallel()
	lines := arcadetest.Serve(t, arcadetest.KnownPuzzles).Dial(t, "ada").Lines("")
	for _, step := range [][2]string{
		{"puzzle chess", "White to move and win in 2."},
		{"at d2", "rook"},
		{"h3", "h3 is not it.\nYour puzzle rating is"},
		{"give up", "The solution is: Rd8+, Rxd8, Rxd8#."},
		{"retry", "White to move"},
		{"Rd8", "The reply is Rxd8."},
		{"solve Rxd8", "Solved!"},
		{"daily connect four", "Your move. Win in 4."},
		{"1", "Column 1 is not it. You have 2 tries left."},
		{"daily tiles", "Speed Tiles, daily."},
		{"resign", "lines to share, type: daily"},
	} {
		lines.Send(step[0])
		lines.Expect(step[1])
	}
}
