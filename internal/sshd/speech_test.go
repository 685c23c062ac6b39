package sshd_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/testkit/arcadetest"
)

func TestWithSpeechLineModeAnswersQuestionsAndDrawsNoGrid(t *testing.T) {
	t.Parallel()
	gridRow := regexp.MustCompile(`\. +\. `)
	for _, c := range []struct {
		game, move, last, place, at, pieces string
	}{
		{"chess", "Nf3", "ada moves a knight from g1 to f3.", "F3", "f3 has ada's white knight.", "grace as Black: king e8"},
		{"gomoku", "h8", "ada plays h8.", "8,8", "h8 is taken by ada.", "ada has h8.\ngrace has no cells yet."},
		{"tictactoe", "b2", "ada plays b2.", "a1", "a1 is empty.", "ada has b2."},
		{"tictactoe size=50", "at 5", "ada plays at5.", "at5", "at5 is taken by ada.", "ada has at5."},
		{"cube", "b2/3", "ada plays b2/3.", "b2/5", "There is no layer 5.", "ada has b2/3."},
		{"connect4", "4", "ada drops a disc in column 4.", "4", "from the bottom: ada.", "Column 4, from the bottom: ada."},
		{"snakes dice=0,0,0,1,0,0", "roll", "ada rolls", "14", "14 is plain. On it: ada.", "grace is at the start."},
		{"tiles deal=RETAINSODGLETAO", "go RETAINS", "ada calls", "b1", "b1 has E.", "a1 across: RETAINS."},
	} {
		t.Run(c.game, func(t *testing.T) {
			server := arcadetest.Serve(t)
			ada, grace := server.Dial(t, "ada"), server.Dial(t, "grace")
			ada.Must("settings speech=true")
			code := ada.Must("new " + c.game + " order=listed clock=5+3").FirstLine()
			other := grace.Lines("join " + code)
			other.Expect("Table " + code)
			player := ada.Lines("join " + code)
			player.Expect("Your turn.")
			player.Send(c.move)
			player.Expect(c.last)
			for _, exchange := range [][2]string{
				{"last", c.last}, {"Moves", ". " + c.last}, {"at " + c.place, c.at}, {"pieces", c.pieces},
				{"clock", "grace has 5 minutes."}, {"board", "Table " + code}, {"resign", "Type rematch"},
				{"replay 0", "Step "},
			} {
				player.Send(exchange[0])
				player.Expect(exchange[1])
			}
			assert.NotRegexp(t, gridRow, player.Output.String())
			assert.NotRegexp(t, `(?i)player \d`, player.Output.String())
		})
	}
}

func TestWithoutSpeechTheGridIsDrawn(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t).Dial(t, "ada").Lines("")
	ada.Send("clock")
	ada.Expect("Type clock at a table.")
	ada.Send("new connect4 seats=me,bot order=listed")
	ada.Expect(". . . . . . .\nX is ada, O is Medium bot.")
	ada.Send("at")
	ada.Expect("Follow at with a place")
	ada.Send("moves")
	ada.Expect("No moves yet.\nYou can play: 1, 2, 3, 4, 5, 6, 7.")
	ada.Send("clock")
	ada.Expect("This game has no clock.")
}

func TestLineModeWarnsOnceWhenTimeIsShort(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t).Dial(t, "ada").Lines("")
	ada.Send("new chess seats=me,me clock=3s")
	ada.Send("e4")
	ada.Send("e5")
	ada.Expect("Time is short: White has 1 second left.")
	ada.Expect("Type rematch")
	assert.Equal(t, 1, strings.Count(ada.Output.String(), "Time is short"))
}
