package tui_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/testkit/arcadetest"
)

func TestHotSeatCallsEachSideByItsOwnName(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	for _, c := range []struct{ game, moves, turn, verdict string }{
		{"chess", "f3 e5 g4 Qh4", "Your turn, White.", "Black wins by checkmate."},
		{"tictactoe", "a1 b1 a2 b2 a3", "Your turn, X.", "X wins with a line."},
		{"gomoku", "a1 b1 a2 b2 a3 b3 a4 b4 a5", "Your turn, Black.", "Black wins with a line."},
		{"gomoku symbols=O,G", "a1 b1 a2 b2 a3 b3 a4 b4 h8 b5", "Your turn, White.", "G wins with a line."},
		{"connect4", "1 2 1 2 1 2 1", "Your turn, Player 1.", "Player 1 wins with a line."},
	} {
		ada := arrive(t, server, "ada", "new "+c.game+" seats=me,me")
		ada.Expect(c.turn)
		ada.typeMoves(c.moves)
		assert.NotRegexp(t, "ada|1500", ada.Expect(c.verdict))
	}
	arrive(t, server, "ada", "new connect4 seats=me,me,bot order=listed").Expect("Your turn, ada (1).", "ada (2)")
}

func TestInvitingAFriendTakesOneKey(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada := arrive(t, server, "ada", "")
	ada.Type(down, enter)
	ada.Expect("Nobody else is here.", "Press b to play a bot.")
	ada.Type("i")
	ada.Expect("Connect Four · private", "Send this line to a friend:")
	arrive(t, server, "grace", "join "+ada.code()).Expect("turn.")
}

func TestAGameOnALiveClockCallsItsPlayerBack(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := pair(t, server, "connect4 clock=10+0")
	alternate(ada, grace, "4 5 4")
	ada.Type(esc)
	ada.Expect("Your Connect Four clock still runs.")
	grace.Expect("ada has dropped.")
	grace.Type("t", "hello?", enter)
	grace.Expect("grace hello?")
	ada.Type(goToAlert)
	ada.Expect("grace's turn.")

	assert.NoError(t, ada.client.Close())
	arrive(t, server, "ada", "").Expect("grace's turn.", "2. 4")
}

func TestAGameWithNoClockWaitsAndSaysSo(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := pair(t, server, "connect4")
	ada.client.Must("new chess seats=me,bot order=listed")
	assert.NoError(t, ada.client.Close())
	grace.Expect("ada's turn. They are away.")

	ada = arrive(t, server, "ada", "")
	ada.clickOn("2 games wait for you")
	ada.Expect("Connect Four", "Your turn.")
	grace.ExpectGone("They are away.")
	ada.Type("4", esc, "g")
	ada.Expect("Chess", "Your turn.")
}

func TestOneWhoComesTooLateLooksOn(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := pair(t, server, "connect4")
	arrive(t, server, "linus", "join "+ada.code()).Expect("watching", "Every seat is taken.")

	cup := ada.client.Must("tournament new chess").FirstLine()
	ada.client.Must("tournament join " + cup)
	host := ada.client.Screen("tournament show "+cup, 80, 24)
	host.Expect("Entrants · 1")
	host.Type("g")
	host.Expect("this one has 1")
	grace.client.Must("tournament join " + cup)
	host.ExpectGone("this one has 1")
	server.Dial(t, "ken").Must("tournament join " + cup)
	ada.client.Must("tournament start " + cup)
	server.Dial(t, "linus").Screen("tournament join "+cup, 80, 24).Expect("Standings", "That tournament has started.")
}

func TestAKeyThatDoesNothingSaysWhatWould(t *testing.T) {
	t.Parallel()
	ada, _ := pair(t, arcadetest.Serve(t), "chess")
	ada.Type("x")
	ada.Expect("To type a move, press / first.")

	ada.Type(enter)
	ada.Expect("esc put back")
	ada.ExpectGone("esc lobby")
	ada.clickOn("esc put back")
	ada.Expect("enter pick", "esc lobby")
}

func TestAnOfferIsAnsweredWhereverItIsShown(t *testing.T) {
	t.Parallel()
	ada, grace := pair(t, arcadetest.Serve(t), "chess")
	ada.Type("m", "d")
	ada.Expect("You offer a draw.")
	grace.clickOn("n decline") // This is the label in the status line.
	ada.Expect("grace declines.")
	grace.Expect("You decline.")

	ada.Type("m", "d")
	grace.Expect("ada offers a draw.")
	grace.Type("m")
	assert.NotContains(t, grace.Expect("Accept the offer", "Keys and rules"), "Offer a draw")
	grace.Type("y")
	ada.Expect("Draw: the players agreed.")
}

func TestAChallengeNeedsNoLineSent(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	server.Dial(t, "grace").Must("whoami")
	arrive(t, server, "ada", "new chess seats=me,@grace").Expect("Challenge sent.", "Waiting for grace.")
}

func TestAGuestInTheSmallestLobbySeesEveryGameAndEveryWayToPlay(t *testing.T) {
	t.Parallel()
	guest := player{Screen: arcadetest.Serve(t).DialGuest(t).Screen("", 40, 16)}
	guest.Expect("Chess", "Speed Tiles", "Quick match", "Today", "Invite", "Hot seat", "New table",
		"Press a to get a name.")
	guest.Type("a")
	guest.Expect("ssh-keygen")
	guest.Type(esc)
	guest.ExpectGone("ssh-keygen")
	guest.clickOn("New table")
	guest.Expect("Seats and options")
}
