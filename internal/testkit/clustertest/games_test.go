package clustertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func games(t *testing.T, cl *cluster) {
	cl.runInParallel(t, ticTacToe, connectFourOnScreens, snakes, speedTiles, chess,
		botAnswersOnce, clockRunsOut, racedMoves, racedSeat, premoves, racedPremoves, resultTakenBack,
		reviewedOnce)
}

func ticTacToe(t *testing.T, cl *cluster) {
	d := newDuel(cl.a.enter(t, "ada"), cl.b.enter(t, "grace"), "tictactoe", `,"rated":true`)
	d.play(firstSeatWins)
	assertRatedOnce(t, cl.c.enter(t, "linus"), "tictactoe", "ada", "grace")

	d.players[0].Do("rematch", d.Code)
	next := d.players[1].Do("rematch", d.Code)
	assert.Equal(t, next.Code, d.players[0].AwaitTable(playing).Code)
}

func connectFourOnScreens(t *testing.T, cl *cluster) {
	code := cl.c.Dial(t, "ken").Must("new connect4 order=listed").FirstLine()
	first := cl.a.Dial(t, "ken").Screen("join "+code, 80, 24)
	second := cl.b.Dial(t, "dennis").Screen("join "+code, 80, 24)
	for range 3 {
		first.Expect("Your turn.")
		first.Type("4")
		first.ExpectGone("Your turn.")
		second.Expect("Your turn.")
		second.Type("5")
		second.ExpectGone("Your turn.")
	}
	first.Expect("Your turn.")
	first.Type("4")
	first.Expect("You win with a line.")
	second.Expect("ken wins with a line.")
}

func snakes(t *testing.T, cl *cluster) {
	d := newDuel(cl.b.enter(t, "barbara"), cl.c.enter(t, "edsger"), "snakes", `,"board":"2-90,3-91,4-92,5-93,6-94"`)
	for playing(d.table) {
		d.play("roll")
	}
	assert.Equal(t, "finish", d.Result.Reason)
	assert.JSONEq(t, string(d.View), string(cl.a.enter(t, "barbara").Do("get", d.Code).View))
}

func speedTiles(t *testing.T, cl *cluster) {
	d := newDuel(cl.c.enter(t, "margaret"), cl.a.enter(t, "donald"), "tiles",
		`,"seats":"me,open,bot:hard","deal":"PAINTERSTOPSUNS"`)
	// Wait for the bot to lay a word.
	d.players[1].AwaitTable(func(t table) bool { return t.Seq > d.Seq })
	for i, rows := range []string{
		"PAINTER", "PAINTERS", "PAINTERS/.T", "PAINTERS/....O/....T", "PAINTERS/.......T/.......O/.......P",
		"PAINTERS/.......T/.......O/.......P/.......S", "PAINTERS/.......T/.......O/......UP/.......S",
		"PAINTERS/.......T/.......O/.......P/.......SUN", "PAINTERS/.......T/.......O/.......P/.......SUNS",
	} {
		reply := d.players[i%2].Call("%s", moveRequest(d.Code, "go "+rows))
		if !reply.OK {
			require.Contains(t, []string{"too_late", "game_over"}, reply.Error.Code,
				"only the bot can be first: %s", reply.Raw)
		}
	}
	result := d.players[1].AwaitTable(finished).Result
	assert.Equal(t, "finish", result.Reason)
	assert.Equal(t, result, d.players[0].AwaitTable(finished).Result)
}

func chess(t *testing.T, cl *cluster) {
	d := newDuel(cl.a.enter(t, "alan"), cl.c.enter(t, "claude"), "chess", `,"clock":"10+5"`)
	d.play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7")
	assert.Equal(t, "checkmate", d.Result.Reason)
	export := cl.b.Dial(t, "alan").Must("export " + d.Code).Stdout
	assert.Contains(t, export, "Qxf7#")

	onA, onC := cl.a.Dial(t, "alan"), cl.c.Dial(t, "alan")
	imported := onA.Pipe("import", export).FirstLine()
	assert.Contains(t, onC.Must("get "+imported).Stdout, `"alan" wins by checkmate`)
	onA.Must("unimport " + imported)
	assert.Contains(t, onC.Run("get "+imported).Stderr, "no table with that code")
}

func botAnswersOnce(t *testing.T, cl *cluster) {
	player, watcher := cl.a.enter(t, "john"), cl.b.enter(t, "radia")
	code := player.New("gomoku", `"seats":"me,bot:easy","order":"listed"`).Code
	watcher.Do("watch", code)
	for turn := 1; turn <= 2; turn++ {
		seq := player.Move(code, player.Do("get", code).Legal[0]).Seq
		watcher.AwaitTable(func(t table) bool { return t.Seq > seq })
		assert.Len(t, player.Do("get", code).Moves, 2*turn)
	}
}

func clockRunsOut(t *testing.T, cl *cluster) {
	d := newDuel(cl.a.enter(t, "niklaus"), cl.b.enter(t, "frances"), "connect4", `,"clock":"2s","rated":true`)
	d.players[0].Move(d.Code, "1")
	d.players[1].Move(d.Code, "2")
	for _, player := range d.players {
		assert.Equal(t, "timeout", player.AwaitTable(finished).Result.Reason)
	}
	assertRatedOnce(t, d.players[0], "connect4", "frances", "niklaus")
}

// race sends every request before it reads any reply. Exactly one must succeed, and the rest must be refused with the
// given code. It returns the index of the one that succeeded.
func race(t *testing.T, refusal string, racers []*api, requests ...string) (winner int) {
	t.Helper()
	for i, racer := range racers {
		racer.Send(requests[i])
	}
	var won []int
	for i, racer := range racers {
		reply := racer.Reply()
		if reply.OK {
			won = append(won, i)
		} else {
			require.Equal(t, refusal, reply.Error.Code, reply.Raw)
		}
	}
	require.Len(t, won, 1)
	return won[0]
}

func racedMoves(t *testing.T, cl *cluster) {
	duplicates := []*api{cl.a.enter(t, "tony"), cl.b.enter(t, "tony")}
	d := newDuel(duplicates[0], cl.c.enter(t, "leslie"), "gomoku", `,"line":15`)
	duplicates[1].Do("join", d.Code)
	var counted []string
	for column := range strings.SplitSeq("abcdefghijkl", "") {
		moves := []string{column + "1", column + "2"}
		winner := race(t, "not_your_turn", duplicates, moveRequest(d.Code, moves[0]), moveRequest(d.Code, moves[1]))
		d.players[1].Move(d.Code, column+"3")
		counted = append(counted, moves[winner], column+"3")
	}
	for _, player := range append(duplicates, d.players[1]) {
		assert.Equal(t, counted, player.Do("get", d.Code).Moves)
	}
}

func racedSeat(t *testing.T, cl *cluster) {
	names := []string{"vint", "bob"}
	host, racers := cl.a.enter(t, "tim"), []*api{cl.b.enter(t, names[0]), cl.c.enter(t, names[1])}
	for range 10 {
		code := host.New("chess", `"order":"listed"`).Code
		join := `{"op":"join","table":"` + code + `"}`
		winner := race(t, "table_full", racers, join, join)
		started := host.AwaitTable(func(t table) bool { return t.Code == code && playing(t) })
		assert.Equal(t, names[winner], started.Seats[1].Name)
	}
}

func premoveRequest(code, move string) string {
	return fmt.Sprintf(`{"op":"premove","table":%q,"move":%q}`, code, move)
}

func premoves(t *testing.T, cl *cluster) {
	d := newDuel(cl.a.enter(t, "judit"), cl.b.enter(t, "garry"), "chess", `,"clock":"3+0"`)
	white, black, blackElsewhere := d.players[0], d.players[1], cl.c.enter(t, "garry")
	blackElsewhere.Do("join", d.Code)
	d.play("e4 e5")
	before := black.Must("%s", premoveRequest(d.Code, "Nc6")).Table
	assert.Equal(t, d.Seq, before.Seq)
	blackElsewhere.AwaitTable(func(t table) bool { return t.Premove == "Nc6" })
	assert.Empty(t, white.Do("get", d.Code).Premove)

	after := white.Move(d.Code, "Nf3")
	assert.Equal(t, "b8c6", after.Last)
	assert.Equal(t, *before.Seats[1].ClockMS, *after.Seats[1].ClockMS)

	blackElsewhere.Must("%s", premoveRequest(d.Code, "exd4"))
	white.Move(d.Code, "Bb5")
	dropped := black.AwaitTable(func(t table) bool { return t.DroppedPremove != nil })
	assert.Equal(t, "exd4", dropped.DroppedPremove.Move)
}

// racedPremoves sends each premove just as its turn is coming on another node. Whichever is first, it is played once.
func racedPremoves(t *testing.T, cl *cluster) {
	d := newDuel(cl.c.enter(t, "hikaru"), cl.a.enter(t, "yifan"), "gomoku", `,"line":15`)
	var want []string
	for column := range strings.SplitSeq("abcdefghijkl", "") {
		d.players[0].Send(moveRequest(d.Code, column+"1"))
		d.players[1].Send(premoveRequest(d.Code, column+"2"))
		for _, player := range d.players {
			reply := player.Reply()
			require.True(t, reply.OK, reply.Raw)
		}
		want = append(want, column+"1", column+"2")
		require.Equal(t, want, d.players[0].Do("get", d.Code).Moves)
	}
}

func resultTakenBack(t *testing.T, cl *cluster) {
	player, watcher, elsewhere := cl.a.enter(t, "vera"), cl.b.enter(t, "nona"), cl.c.Dial(t, "vera")
	code := player.New("tictactoe", `"seats":"me,me"`).Code
	watcher.Do("watch", code)
	player.Move(code, strings.Fields(firstSeatWins)...)
	ended := watcher.AwaitTable(finished)
	assert.Contains(t, elsewhere.Must("history --json").Stdout, code)

	player.Do("undo", code)
	assert.Nil(t, watcher.AwaitTable(func(t table) bool { return t.Seq > ended.Seq }).Result)
	assert.NotContains(t, elsewhere.Must("history --json").Stdout, code)
	assert.Contains(t, elsewhere.Must("turns --json").Stdout, code)
}

func reviewedOnce(t *testing.T, cl *cluster) {
	reviewer := cl.a.Dial(t, "konrad")
	code := reviewer.Must("new tictactoe seats=me,me from=a1 b1 b2").FirstLine()
	reviewer.Must("resign " + code)
	first := reviewer.Must("review " + code + " --json").Stdout
	assert.Contains(t, first, `"mark":"blunder"`)
	assert.JSONEq(t, first, cl.b.enter(t, "hedy").Must(`{"op":"review","table":%q}`, code).Raw)
}
