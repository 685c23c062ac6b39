package clustertest

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func admins(t *testing.T, all *cluster) {
	all.together(t, kick, ban, mute, announce, token)
}

func kick(t *testing.T, all *cluster) {
	visits := []*api{all.b.enter(t, "ada"), all.c.enter(t, "ada")}
	all.a.Dial(t, "host").Must("admin kick ada")
	for _, visit := range visits {
		visit.Expect(`"event":"closing"`)
	}
	all.b.enter(t, "ada")
}

func ban(t *testing.T, all *cluster) {
	grace := all.b.enter(t, "grace")
	all.a.Dial(t, "host").Must("admin ban grace")
	grace.Expect("An admin has banned you")
	assert.Contains(t, all.c.Dial(t, "grace").Run("whoami").Stderr, "banned")
	all.b.Dial(t, "host").Must("admin unban grace")
	all.c.enter(t, "grace")
}

func mute(t *testing.T, all *cluster) {
	linus, host := all.c.enter(t, "linus"), all.a.Dial(t, "host")
	for _, act := range []string{"mute", "unmute"} {
		host.Must("admin " + act + " linus")
		host.Must("admin say after " + act) // which travels behind it
		awaitEvent(linus, "announcement", "after "+act)
		assert.Equal(t, act == "unmute", linus.Call(`{"op":"chat","text":"hello"}`).OK)
	}
}

func announce(t *testing.T, all *cluster) {
	visits := []*api{all.a.enter(t, "ken"), all.b.enter(t, "ken"), all.c.enter(t, "ken")}
	all.b.Dial(t, "host").Must("admin say pizza is here")
	for _, visit := range visits {
		awaitEvent(visit, "announcement", "pizza is here")
	}
}

func token(t *testing.T, all *cluster) {
	secret := all.a.Bearer(t, "barbara").Token
	bearer := all.b.WithToken(t, secret)
	code := bearer.Must("POST /v1/tables", `{"game":"tictactoe"}`).Table.Code
	stream := bearer.Follow("/v1/tables/" + code + "/events")
	all.a.enter(t, "edsger").Do("join", code)
	stream.AwaitTable(playing)

	all.c.Dial(t, "barbara").Must("revoke " + strings.Split(secret, "_")[1])
	assert.Equal(t, http.StatusUnauthorized, bearer.Call("GET /v1/games", "").HTTP.StatusCode)
	stream.Await(func(m message) bool { return m.Event == "closing" })
}

func aTournamentIsPlayedAndPostedOnce(t *testing.T, all *cluster) {
	host := all.a.enter(t, "host")
	host.New("chess", "")
	names := []string{"ada", "grace", "linus", "ken"}
	code := newTournament(t, host, all.a.enter(t, names[0]), all.b.enter(t, names[1]), all.c.enter(t, names[2]), all.c.enter(t, names[3]))

	late := all.start(t) // which has yet to hear of the tournament
	players := map[string]*api{}
	for i, n := range append(all.nodes(), late) {
		players[names[i]] = n.enter(t, names[i])
	}
	host.Must(`{"op":"tournament_start","tournament":%q}`, code)
	for len(names) > 1 {
		names = playRound(players, names)
	}
	awaitEvent(host, "tournament", `"winner":"`+names[0]+`"`)

	all.start(t).enter(t, "host").New("connect4", "") // a node that starts looks for news that was never sent
	for _, post := range []string{"a table of Chess", "is hosting a", "Semi-finals", "Final.", "wins the", "a table of Connect Four"} {
		eventually(t, func(t *assert.CollectT) { assert.Contains(t, all.chat.String(), post) })
	}
	assert.Equal(t, 6, strings.Count(all.chat.String(), "`ssh "), all.chat.String())
}

// playRound waits for everyone to be called to a game, and returns the winners.
func playRound(players map[string]*api, names []string) (winners []string) {
	called := map[string]table{}
	for _, name := range names {
		game := awaitEvent(players[name], "table", "You play").Table
		called[game.Code] = game
	}
	for _, game := range called {
		first, second := game.Seats[0].Name, game.Seats[1].Name
		for i, move := range strings.Fields(firstSeatWins) {
			players[[]string{first, second}[i%2]].Move(game.Code, move)
		}
		winners = append(winners, first)
	}
	return winners
}
