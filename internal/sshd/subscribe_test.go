package sshd_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

func anyEvent(arcadetest.Message) bool { return true }

func TestSubscribeSendsYourTablesNowAndAsTheyChange(t *testing.T) {
	server := arcadetest.Serve(t)
	client, grace := server.Dial(t, "ada"), server.Dial(t, "grace").API()
	game := client.Must("new connect4 order=listed").FirstLine()
	grace.Do("join", game)
	client.Must("move " + game + " 4")
	challenge := grace.New("chess", `"seats":"me,@ada"`).Code

	ada := client.API()
	assert.Contains(t, ada.Must(`{"op":"subscribe"}`).Raw, game)
	event := ada.Await(anyEvent)
	assert.Equal(t, []string{"challenge", challenge}, []string{event.Event, event.Table.Code})
	assert.Equal(t, game, ada.Await(anyEvent).Table.Code)
	assert.True(t, grace.Move(game, "5").Seats[0].Online, "so that nobody can claim her game")
	ada.AwaitTable(func(t arcadetest.Table) bool { return t.Last == "5" && len(t.Legal) > 0 })

	grace.Do("close", challenge)
	ada.AwaitTable(func(t arcadetest.Table) bool { return t.Code == challenge && t.Status == "finished" })
	later := client.Must("new gomoku").FirstLine()
	ada.AwaitTable(func(t arcadetest.Table) bool { return t.Code == later })

	piped := client.Pipe("api", `{"op":"subscribe"}`+"\n").Stdout
	assert.GreaterOrEqual(t, strings.Count(piped, `"event":"table"`), 2, "even if the input ends at once")
}

func TestAProgramHearsOfEveryChallengeButAMutedOne(t *testing.T) {
	server := arcadetest.Serve(t)
	ada, grace, ken := server.Dial(t, "ada").API(), server.Dial(t, "grace").API(), server.Dial(t, "ken").API()
	ken.Must(`{"op":"whoami"}`)
	ada.Must(`{"op":"mute","name":"ken"}`)
	for i := range 16 {
		if i == 8 {
			ada.Must(`{"op":"subscribe"}`)
			for range 8 {
				ada.Await(anyEvent)
			}
		}
		ken.Do("close", ken.New("chess", `"seats":"me,@ada"`).Code)
		challenge := grace.New("chess", `"seats":"me,@ada"`).Code
		require.Equal(t, challenge, ada.Await(anyEvent).Table.Code)
	}
}

func TestSubscribeInLineMode(t *testing.T) {
	server := arcadetest.Serve(t)
	client := server.Dial(t, "ada")
	first := client.Must("new connect4").FirstLine()

	lines := client.Lines("subscribe")
	lines.Expect(first)
	lines.Expect("will be printed")
	lines.Expect(client.Must("new chess").FirstLine())
}

func TestTheLobbyListsOnlyAFewOfOnePlayersChallenges(t *testing.T) {
	server := arcadetest.Serve(t)
	ada, grace := server.Dial(t, "ada"), server.Dial(t, "grace").API()
	ada.Must("new gomoku")
	for range 40 {
		grace.New("chess", `"seats":"me,@ada"`)
	}
	text := ada.Screen("", 160, 50).Expect("grace")
	assert.Equal(t, 5, strings.Count(text, "Challenge Chess"), text)
}
