package clustertest

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func admins(t *testing.T, cl *cluster) {
	cl.runInParallel(t, kick, ban, mute, announce, token)
}

func kick(t *testing.T, cl *cluster) {
	visits := []*api{cl.b.enter(t, "ada"), cl.c.enter(t, "ada")}
	cl.a.Dial(t, "host").Must("admin kick ada")
	for _, visit := range visits {
		visit.Expect(`"event":"closing"`)
	}
	cl.b.enter(t, "ada")
}

func ban(t *testing.T, cl *cluster) {
	grace := cl.b.enter(t, "grace")
	cl.a.Dial(t, "host").Must("admin ban grace")
	grace.Expect("An admin has banned you")
	assert.Contains(t, cl.c.Dial(t, "grace").Run("whoami").Stderr, "banned")
	cl.b.Dial(t, "host").Must("admin unban grace")
	cl.c.enter(t, "grace")
}

func mute(t *testing.T, cl *cluster) {
	linus, host := cl.c.enter(t, "linus"), cl.a.Dial(t, "host")
	for _, act := range []string{"mute", "unmute"} {
		host.Must("admin " + act + " linus")
		// Messages between nodes keep their order, so once this announcement arrives the change has too.
		host.Must("admin say after " + act)
		linus.AwaitEvent("announcement", "after "+act)
		assert.Equal(t, act == "unmute", linus.Call(`{"op":"chat","text":"hello"}`).OK)
	}
}

func announce(t *testing.T, cl *cluster) {
	visits := []*api{cl.a.enter(t, "ken"), cl.b.enter(t, "ken"), cl.c.enter(t, "ken")}
	cl.b.Dial(t, "host").Must("admin say pizza is here")
	for _, visit := range visits {
		visit.AwaitEvent("announcement", "pizza is here")
	}
}

func token(t *testing.T, cl *cluster) {
	secret := cl.a.Bearer(t, "barbara").Token
	bearer := cl.b.WithToken(t, secret)
	code := bearer.Must("POST /v1/tables", `{"game":"tictactoe"}`).Table.Code
	stream := bearer.Follow("/v1/tables/" + code + "/events")
	cl.a.enter(t, "edsger").Do("join", code)
	stream.AwaitTable(playing)

	cl.c.Dial(t, "barbara").Must("revoke " + strings.Split(secret, "_")[1])
	assert.Equal(t, http.StatusUnauthorized, bearer.Call("GET /v1/games", "").HTTP.StatusCode)
	stream.Await(func(m message) bool { return m.Event == "closing" })
}

func aTournamentIsPlayedAndPostedOnce(t *testing.T, cl *cluster) {
	host := cl.a.enter(t, "host")
	host.New("chess", "")
	names := []string{"ada", "grace", "linus", "ken"}
	code := newTournament(t, host,
		cl.a.enter(t, names[0]), cl.b.enter(t, names[1]), cl.c.enter(t, names[2]), cl.c.enter(t, names[3]))

	// This node starts after the tournament was made, so it has received no event about it.
	late := cl.start(t)
	players := map[string]*api{}
	for i, n := range append(cl.nodes(), late) {
		players[names[i]] = n.enter(t, names[i])
	}
	host.Must(`{"op":"tournament_start","tournament":%q}`, code)
	for len(names) > 1 {
		names = playRound(players, names)
	}
	host.AwaitEvent("tournament", `"winner":"`+names[0]+`"`)

	// A node that starts looks for posts that were never sent, and must not repeat those that were.
	cl.start(t).enter(t, "host").New("connect4", "")
	for _, post := range []string{
		"a table of Chess", "is hosting a", "Semi-finals", "Final.", "wins the", "a table of Connect Four",
	} {
		eventually(t, func(t *assert.CollectT) { assert.Contains(t, cl.chat.String(), post) })
	}
	assert.Equal(t, 6, strings.Count(cl.chat.String(), "`ssh "), cl.chat.String())
}

// playRound waits for everyone to be given a game, plays those games, and returns the winners.
func playRound(players map[string]*api, names []string) (winners []string) {
	assigned := map[string]table{}
	for _, name := range names {
		game := players[name].AwaitEvent("table", "You play").Table
		assigned[game.Code] = game
	}
	for _, game := range assigned {
		first, second := game.Seats[0].Name, game.Seats[1].Name
		for i, move := range strings.Fields(firstSeatWins) {
			players[[]string{first, second}[i%2]].Move(game.Code, move)
		}
		winners = append(winners, first)
	}
	return winners
}
