package tui_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/testkit/arcadetest"
)

func TestTwoPeopleMeetInTheLobbyAndPlay(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := arrive(t, server, "ada", ""), arrive(t, server, "grace", "")
	ada.Expect("2 online", "Welcome!")
	ada.Type(down, enter)
	ada.Expect("Looking for an opponent")
	grace.Expect("1 waiting")
	grace.Type(down, enter)

	first, second := byTurn(ada, grace)
	first.Expect("Connect Four · 3+2 · rated", "the game is aborted in 0:")
	for range 3 {
		first.Type("4")
		second.Expect("Your turn.")
		second.Type("5")
		second.ExpectGone("Your turn.")
		first.Expect("Your turn.")
	}
	first.Type("4")
	first.Expect("You win with a line.", "Your rating: 1662 +162.", "r rematch")
	second.Expect("wins with a line.", "Your rating: 1338 -162.")

	first.Type(esc)
	first.Expect("Your rating: 1662")
	first.Type("l")
	assert.Regexp(t, `(?s)1  \w+ \(you\) .* 1662\? .*2  \w+ .* 1338`, first.Expect("Leaders", "1338"))
	first.Type(enter)
	assert.Regexp(t, `Connect Four +1662\? +1 +0 +0 +– +[▁-█]`, first.Expect("profile", "Won  Connect Four"))
}

func TestTicTacToeByKeysMouseAndTypedMoves(t *testing.T) {
	t.Parallel()
	ada, grace := pair(t, arcadetest.Serve(t), "tictactoe")
	ada.Type(enter)
	grace.Expect("Your turn.", "1. b2")
	grace.Type("/b2", enter)
	grace.Expect("taken")
	grace.Click(10, 3)
	ada.Expect("Your turn.", "a1")
	ada.Type("k", enter)
	alternate(grace, ada, "3,1 B3")
	ada.Expect("You win with a line.", "3. b3")
	grace.Expect("ada wins with a line.")
}

func TestChessToCheckmate(t *testing.T) {
	t.Parallel()
	ada, grace := pair(t, arcadetest.Serve(t), "chess")
	ada.Type(right, enter, up, enter)
	alternate(grace, ada, "e5 g2g4 qh4")
	grace.Expect("You win by checkmate.", "1. f3", "Qh4#")
}

func TestSnakesAndLaddersToTheFinishWithMotion(t *testing.T) {
	t.Parallel()
	ada := arrive(t, arcadetest.Serve(t), "ada", "new snakes seats=me,me board=1-99 dice=1,0,0,0,0,0", "ARCADE_MOTION=on")
	ada.Type(enter, enter, enter)
	ada.Expect("Player 1 wins by finishing first.")
}

func TestSpeedTilesToTheLastTileByHints(t *testing.T) {
	t.Parallel()
	ada := arrive(t, arcadetest.Serve(t), "ada", "new tiles seats=me deal=retainsoedlcamp")
	ada.Expect("The round ends in", "tab menu")
	ada.Type("retain", enter)
	ada.Expect("you have placed 6")
	ada.Type("s", enter)
	for count := 8; count <= 15; count++ {
		ada.Expect(fmt.Sprint(count, " tiles"))
		ada.Type(tab, "!")
		ada.Expect("Hint: go", "Move › go")
		ada.Type(enter)
	}
	ada.Expect("You win by finishing first.")
}

func TestHotSeatInSpeedTilesSwitchesSeat(t *testing.T) {
	t.Parallel()
	ada := arrive(t, arcadetest.Serve(t), "ada", "new tiles seats=me,me deal=retainsoedlcamp")
	ada.Expect("Playing as Player 1.")
	ada.Type("\x0f", "retains", enter)
	ada.Expect("Playing as Player 2.", "8 tiles", " 2  go at 7")
}

func TestALargeBoardScrollsWithTheCursorAndFollowsTheWindow(t *testing.T) {
	t.Parallel()
	ada := arrive(t, arcadetest.Serve(t), "ada", "new tictactoe size=100 seats=me,me")
	lastRow := regexp.MustCompile(`(?m)^ *100 `)
	assert.NotRegexp(t, lastRow, ada.Expect("Your turn, X."))
	ada.Type(strings.Repeat("jl", 60), enter)
	assert.Regexp(t, lastRow, ada.Expect("cv100"))

	ada.Resize(40, 16)
	ada.Until("no panels", func(text string) bool { return lastRow.MatchString(text) && !strings.Contains(text, "Moves") })
	ada.Resize(39, 16)
	ada.Expect("at least 40x16", "39x16")
	ada.Resize(160, 50)
	ada.Expect("Moves", "cv100")
}

func TestABotPlaysAtOneKeyAndGivesHints(t *testing.T) {
	t.Parallel()
	ada := arrive(t, arcadetest.Serve(t), "ada", "")
	ada.Type(down, down, left, "b", enter)
	ada.Expect("Easy bot", "1. b2", "Your turn.")
	ada.Type("!")
	ada.Expect("Hint: ")
	ada.Type(enter)
	ada.Expect("2. ")
	ada.Type("u")
	ada.Expect("You take back a move.")
	ada.ExpectGone("2. ")
}

func TestAMoveOfConnectFourIsFewBytes(t *testing.T) {
	t.Parallel()
	ada, grace := pair(t, arcadetest.Serve(t), "connect4")
	moves := strings.Fields("1 2 1 2 1 2 2 1 2 1 2 1 3 4 3 4 3 4 4 3 4 3 4 3 5 6 5 6 5 6")
	sent := func() int { return len(ada.Raw.String()) + len(grace.Raw.String()) }
	ada.Expect("Your turn.")
	before := sent()
	for i, move := range moves {
		mover, other := []player{ada, grace}[i%2], []player{grace, ada}[i%2]
		mover.Type(move)
		mover.ExpectGone("Your turn.")
		other.Expect("Your turn.")
	}
	each := (sent() - before) / len(moves) / 2
	t.Log("bytes a move and screen:", each)
	assert.Less(t, each, 400)
}
