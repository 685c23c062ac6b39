package clustertest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func oneLobby(t *testing.T, all *cluster) {
	all.together(t, crowdIsPaired, waitingCount, challenge, challengeOfAGuest, lobbyChat, tableChat, nameAndSettings, followingAPlayer)
}

func crowdIsPaired(t *testing.T, all *cluster) {
	var crowd []*api
	for i := range 18 {
		crowd = append(crowd, all.nodes()[i%3].enter(t, fmt.Sprint("seeker", i)))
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

func waitingCount(t *testing.T, all *cluster) {
	seeker, browser := all.a.enter(t, "alan"), all.b.enter(t, "claude")
	browser.Must(`{"op":"browse"}`)
	seeker.Must(`{"op":"seek","game":"chess"}`)
	awaitEvent(browser, "lobby", `"chess":1`)
	seeker.Must(`{"op":"unseek"}`)
	awaitEvent(browser, "lobby", `"chess":0`)
}

func challenge(t *testing.T, all *cluster) {
	grace := all.b.Dial(t, "grace").Screen("", 80, 24)
	grace.Expect("online")
	ada := all.a.enter(t, "ada")
	ada.New("tictactoe", `"seats":"me,@grace"`)
	grace.Expect("ada challenges you")
	grace.Type("\a") // ctrl+g
	grace.Expect("Tic-Tac-Toe")
	grace.Type("\r")
	ada.AwaitTable(playing)
}

func challengeOfAGuest(t *testing.T, all *cluster) {
	ken := all.a.enter(t, "ken")
	ken.Must(`{"op":"browse"}`)
	guest := all.c.DialGuest(t).API()
	name := decode[struct{ Whoami named }](t, guest.Must(`{"op":"whoami"}`)).Whoami.Name
	awaitEvent(ken, "lobby", name)
	code := ken.New("tictactoe", `"seats":"me,@`+name+`"`).Code
	awaitEvent(guest, "challenge", code)
	guest.Do("join", code)
	ken.AwaitTable(playing)
}

func lobbyChat(t *testing.T, all *cluster) {
	listeners := []*api{all.b.enter(t, "edsger"), all.c.enter(t, "edsger")}
	for _, listener := range listeners {
		listener.Must(`{"op":"browse"}`)
	}
	all.a.enter(t, "barbara").Must(`{"op":"chat","text":"anyone for chess?"}`)
	for _, listener := range listeners {
		awaitEvent(listener, "lobby", "anyone for chess?")
	}
	all.start(t).Dial(t, "edsger").Screen("", 120, 40).Expect("anyone for chess?")
}

func tableChat(t *testing.T, all *cluster) {
	d := newDuel(all.a.enter(t, "margaret"), all.b.enter(t, "donald"), "chess", "")
	d.players[0].Must(`{"op":"say","table":%q,"text":"good luck"}`, d.Code)
	awaitEvent(d.players[1], "table", "good luck")
	all.c.Dial(t, "radia").Screen("watch "+d.Code, 120, 40).Expect("good luck")
}

func nameAndSettings(t *testing.T, all *cluster) {
	here, there := all.a.Dial(t, "john"), all.b.Dial(t, "john").Screen("", 80, 24)
	there.Expect("john", "╭")
	d := newDuel(enter(here), all.c.enter(t, "niklaus"), "chess", "")
	here.Must("name backus")
	awaitEvent(d.players[1], "table", "backus")
	there.Expect("backus")
	here.Must("settings theme=ascii")
	there.ExpectGone("╭")
}

func followingAPlayer(t *testing.T, all *cluster) {
	star, fan := all.a.enter(t, "frances"), all.b.enter(t, "tony")
	fan.Do("watch", "@frances")
	for _, game := range []string{"tictactoe", "connect4"} {
		code := star.New(game, `"seats":"me,me"`).Code
		fan.AwaitTable(func(t table) bool { return t.Code == code })
	}
}
