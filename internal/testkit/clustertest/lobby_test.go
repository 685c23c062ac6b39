package clustertest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func oneLobby(t *testing.T, cl *cluster) {
	cl.runInParallel(t, crowdIsPaired, waitingCount, challenge, challengeOfAGuest,
		acceptedSeek, desertedGame, lobbyChat, tableChat, nameAndSettings, followingAPlayer)
}

func crowdIsPaired(t *testing.T, cl *cluster) {
	var crowd []*api
	for i := range 18 {
		crowd = append(crowd, cl.nodes()[i%3].enter(t, fmt.Sprint("seeker", i)))
	}
	for _, seeker := range crowd {
		seeker.Send(`{"op":"seek","game":"connect4"}`)
	}
	seated := map[string]int{}
	for _, seeker := range crowd {
		require.True(t, seeker.Reply().OK)
		seated[seeker.AwaitTable(playing).Code]++
	}
	assert.Len(t, seated, len(crowd)/2)
	for _, seeker := range crowd {
		own := 0
		for _, listed := range decode[struct{ Tables []table }](t, seeker.Must(`{"op":"tables"}`)).Tables {
			own += len(listed.You)
		}
		assert.Equal(t, 1, own)
	}
}

func waitingCount(t *testing.T, cl *cluster) {
	seeker, browser := cl.a.enter(t, "alan"), cl.b.enter(t, "claude")
	browser.Must(`{"op":"browse"}`)
	seeker.Must(`{"op":"seek","game":"chess"}`)
	browser.AwaitEvent("lobby", `"chess":1`)
	seeker.Must(`{"op":"unseek"}`)
	browser.AwaitEvent("lobby", `"chess":0`)
}

func acceptedSeek(t *testing.T, cl *cluster) {
	seeker, accepter := cl.a.enter(t, "susan"), cl.b.enter(t, "sofia")
	accepter.Must(`{"op":"browse"}`)
	seeker.Must(`{"op":"seek","game":"gomoku","options":{"clock":"3+0"}}`)
	accepter.AwaitEvent("lobby", `"game":"gomoku","clock":"3+0"`)
	accepter.Must(`{"op":"accept","name":"susan"}`)
	seeker.AwaitTable(playing)
}

func desertedGame(t *testing.T, cl *cluster) {
	player, browser := cl.a.enter(t, "niklaus"), cl.b.Dial(t, "tony")
	c := player.New("gomoku", `"seats":"me,me"`).Code
	listed := func() bool { return strings.Contains(browser.Must("tables").Stdout, c) }
	require.Eventually(t, listed, time.Minute, 100*time.Millisecond)
	player.Do("leave", c)
	require.Eventually(t, func() bool { return !listed() }, time.Minute, 100*time.Millisecond)
}

func challenge(t *testing.T, cl *cluster) {
	grace := cl.b.Dial(t, "grace").Screen("", 80, 24)
	grace.Expect("online")
	ada := cl.a.enter(t, "ada")
	ada.New("tictactoe", `"seats":"me,@grace"`)
	grace.Expect("ada challenges you")
	grace.Type("\a") // This is ctrl+g.
	grace.Expect("Tic-Tac-Toe")
	grace.Type("\r")
	ada.AwaitTable(playing)
}

func challengeOfAGuest(t *testing.T, cl *cluster) {
	ken := cl.a.enter(t, "ken")
	ken.Must(`{"op":"browse"}`)
	guest := cl.c.DialGuest(t).API()
	name := decode[struct{ Whoami named }](t, guest.Must(`{"op":"whoami"}`)).Whoami.Name
	ken.AwaitEvent("lobby", name)
	code := ken.New("tictactoe", `"seats":"me,@`+name+`"`).Code
	guest.AwaitEvent("challenge", code)
	guest.Do("join", code)
	ken.AwaitTable(playing)
}

func lobbyChat(t *testing.T, cl *cluster) {
	listeners := []*api{cl.b.enter(t, "edsger"), cl.c.enter(t, "edsger")}
	for _, listener := range listeners {
		listener.Must(`{"op":"browse"}`)
	}
	cl.a.enter(t, "barbara").Must(`{"op":"chat","text":"anyone for chess?"}`)
	for _, listener := range listeners {
		listener.AwaitEvent("lobby", "anyone for chess?")
	}
	cl.start(t).Dial(t, "edsger").Screen("", 120, 40).Expect("anyone for chess?")
}

func tableChat(t *testing.T, cl *cluster) {
	d := newDuel(cl.a.enter(t, "margaret"), cl.b.enter(t, "donald"), "chess", "")
	d.players[0].Must(`{"op":"say","table":%q,"text":"good luck"}`, d.Code)
	d.players[1].AwaitEvent("table", "good luck")
	cl.c.Dial(t, "radia").Screen("watch "+d.Code, 120, 40).Expect("good luck")
}

func nameAndSettings(t *testing.T, cl *cluster) {
	here, there := cl.a.Dial(t, "john"), cl.b.Dial(t, "john").Screen("", 80, 24)
	there.Expect("john", "╭")
	d := newDuel(here.Enter(), cl.c.enter(t, "niklaus"), "chess", "")
	here.Must("name backus")
	d.players[1].AwaitEvent("table", "backus")
	there.Expect("backus")
	here.Must("settings theme=ascii")
	there.ExpectGone("╭")
}

func followingAPlayer(t *testing.T, cl *cluster) {
	followed, follower := cl.a.enter(t, "frances"), cl.b.enter(t, "tony")
	follower.Do("watch", "@frances")
	for _, game := range []string{"tictactoe", "connect4"} {
		code := followed.New(game, `"seats":"me,me"`).Code
		follower.AwaitTable(func(t table) bool { return t.Code == code })
	}
}
