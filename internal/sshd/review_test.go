package sshd_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

// reviewReply is declared apart from the server's types, so that a change to the JSON fails a test.
type reviewReply struct {
	Review struct {
		Status   string    `json:"status"`
		Engine   string    `json:"engine"`
		Accuracy []float64 `json:"accuracy"`
		Opening  struct {
			ECO  string `json:"eco"`
			Name string `json:"name"`
		} `json:"opening"`
		Moves []struct {
			Move   string   `json:"move"`
			Seat   int      `json:"seat"`
			Chance *float64 `json:"chance"`
			Mark   string   `json:"mark"`
			Best   string   `json:"best"`
		} `json:"moves"`
	} `json:"review"`
}

func readReview(t *testing.T, raw string) (reply reviewReply) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(raw), &reply))
	return reply
}

// lostTicTacToe makes a game in which O's first move loses, and only the centre would have drawn.
func lostTicTacToe(client *arcadetest.Client) string {
	code := client.Must("new tictactoe seats=me,me private=true from=a1 b1 b2 c3 a2 a3").FirstLine()
	client.Must("move " + code + " c2")
	return code
}

func TestTheOpAnswersAtOnceAndTheCommandWaits(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada := server.Dial(t, "ada")
	api, token := ada.API(), server.Bearer(t, "grace")
	code := api.New("chess", `"seats":"me,me","from":"e4 e5 Bc4 Nc6 Qh5"`).Code
	assert.Equal(t, "forbidden", api.Call(`{"op":"review","table":%q}`, code).Error.Code)
	assert.Equal(t, http.StatusForbidden, token.Call("POST /v1/tables/"+code+"/review", "").HTTP.StatusCode)
	assertRefused(t, ada.Run("review "+code), "has not finished")

	api.Move(code, "Nf6", "Qxf7")
	played := api.Do("get", code).Moves
	early := readReview(t, api.Must(`{"op":"review","table":%q}`, code).Raw).Review
	assert.Contains(t, []string{"queued", "running"}, early.Status)
	assert.Len(t, early.Moves, len(played))

	waited := ada.Must("review " + code + " --json").Stdout
	done := readReview(t, waited).Review
	assert.Equal(t, "done", done.Status)
	assert.NotEmpty(t, done.Engine)
	assert.Equal(t, "Bishop's Opening", done.Opening.Name)
	assert.Equal(t, "C23", done.Opening.ECO)
	assert.Greater(t, done.Accuracy[0], done.Accuracy[1])
	require.Len(t, done.Moves, len(played))
	for i, m := range done.Moves {
		assert.Equal(t, played[i], m.Move)
		assert.Equal(t, i%2, m.Seat)
		assert.Equal(t, m.Mark != "", m.Best != "")
		require.NotNil(t, m.Chance)
	}
	assert.Equal(t, "blunder", done.Moves[5].Mark)
	assert.Greater(t, *done.Moves[5].Chance, 90.0)
	assert.JSONEq(t, waited, token.Must("POST /v1/tables/"+code+"/review", "").Raw)
}

func TestTheCommandShowsProgressOnStderrAndThenTheMistakes(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	code := lostTicTacToe(server.Dial(t, "ada"))
	guest := server.DialGuest(t)
	first := guest.Must("review " + code)
	assert.Regexp(t, "^(Waiting|Reviewing)", first.Stderr)
	assert.Contains(t, first.Stdout, "X: 100% accuracy, 0 inaccuracies, 0 mistakes and 0 blunders.\n")
	assert.Contains(t, first.Stdout, "1... b1 was a blunder: it gave X a forced win in 3. Best was b2. (Step 1)\n")
	assert.Equal(t, arcadetest.Result{Stdout: first.Stdout}, guest.Must("review "+code))

	assert.Equal(t, "b2 is the best move. It leaves a draw with best play.\n", guest.Must("try "+code+" 1 B2").Stdout)
	assert.JSONEq(t, `{"ok":true,"attempt":{"move":"c3","good":false,"chance":100,"proof":{"result":"win","moves":3},
		"mark":"blunder","text":"c3 is a blunder. It leaves X a forced win in 3."}}`,
		guest.Must("try "+code+" 1 c3 --json").Stdout)
	assert.Contains(t, guest.Run("try "+code+" 1 a1").Stderr, "taken")
	assert.Contains(t, guest.Run("try "+code+" 7 c1").Stderr, "steps 0 to 6")
	assert.Contains(t, guest.Run("play on "+code+" 7").Stderr, "The game is over there")
	assert.Contains(t, guest.Run("play on "+code+" 1 seat=2").Stderr, "seats 0 and 1")

	practice := guest.Must("play on " + code + " 1").FirstLine()
	assert.Equal(t, []string{"a1"}, guest.API().Do("get", practice).Moves)
	guest.Screen("play on "+code+" 1", 80, 24).Expect("Hard bot", "Your turn")
	listed := server.Dial(t, "grace").Must("tables").Stdout
	assert.NotContains(t, listed, practice)
}

func TestAGameWithNoMovesHasAnEmptyReview(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t).Dial(t, "ada")
	code := ada.Must("new chess seats=me,me").FirstLine()
	ada.Must("resign " + code)
	assert.JSONEq(t, `{"ok":true,"review":{"status":"done","moves":[]}}`, ada.Must("review "+code+" --json").Stdout)
	assert.Contains(t, ada.Must("review "+code).Stdout, "nothing to review")
}

func TestSpeedTilesIsReviewedByRounds(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t).Dial(t, "ada")
	code := ada.Must("new tiles seats=me deal=PAINTERSTOPSUNS").FirstLine()
	ada.Must("move " + code + " go PAINTER")
	ada.Must("resign " + code)
	assert.Regexp(t, `Round 1 took [\d.]+ seconds. ada calls go.*\n  ada had PAINTER, which makes [A-Z]+.*\n    [A-Z.]+\n`,
		ada.Must("review "+code).Stdout)
	assert.Regexp(t, `"moves":\[{"move":"go PAINTER","seat":0}\],"rounds":\[{"seconds":[\d.]+,"seat":0,`+
		`"solutions":\[{"seat":0,"given":"PAINTER","parts":\["`, ada.Must("review "+code+" --json").Stdout)
}

func TestLineModeGoesThroughTheMistakesAndPlaysOn(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	code := lostTicTacToe(server.Dial(t, "ada"))
	lines := server.Dial(t, "grace").Lines("watch " + code)
	lines.Expect("type: review")
	for _, exchange := range [][2]string{
		{"review", "type: next"},
		{"try 1 c3", "c3 is a blunder."},
		{"next mistake", "Best was b2.\nThis was the position, with O to move:"},
		{"next", "no more mistakes"},
		{"try c1", "c1 is a blunder."},
		{"TRY b2", "b2 is the best move."},
		{"play on", "Your turn."},
		{"b2", "Hard bot plays"},
	} {
		lines.Send(exchange[0])
		lines.Expect(exchange[1])
	}
}

func TestLineModeAnswersWhileAReviewRunsAndAPipeWaitsForIt(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t).Dial(t, "ada")
	code := ada.Must("new chess seats=me,me from=d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7").FirstLine()
	ada.Must("resign " + code)
	output := ada.Pipe("", "review "+code+"\nnext\n").Stdout
	_, afterAnswer, answered := strings.Cut(output, "The review is not done yet.")
	assert.True(t, answered, output)
	assert.Contains(t, afterAnswer, "Reviewed by")
}
