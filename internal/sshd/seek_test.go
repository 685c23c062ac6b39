package sshd_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/testkit/arcadetest"
)

func TestASeekStandsInLineModeThroughABotGame(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada := server.Dial(t, "ada").Lines("Connect Four CLOCK = 10+0")
	ada.Expect("The clock is 10+0.")
	ada.Send("bot easy")
	ada.Expect("You are still looking for an opponent at Connect Four 10+0.")

	grace := server.Dial(t, "grace").Lines("")
	grace.Expect("ada wants to play Connect Four 10+0. To play, type: accept ada")
	grace.Send("accept ADA")
	grace.Expect("Seats: ")
	ada.Expect("Your other game of Connect Four is paused.")
	ada.Expect("grace")
}

func TestSeekTakesAClockInTheAPI(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := server.Dial(t, "ada").API(), server.Dial(t, "grace").API()
	ada.Must(`{"op":"seek","game":"chess","options":{"clock":"3+0"}}`)
	assert.JSONEq(t,
		`{"ok":true,"seeks":[{"name":"ada","kind":"player","rating":1500,"game":"chess","clock":"3+0"}]}`,
		server.Dial(t, "linus").Must("seeks --json").Stdout)
	grace.Must(`{"op":"seek","game":"chess","options":{"clock":"3+0"}}`)
	ada.AwaitTable(func(table arcadetest.Table) bool { return table.Status == "playing" })

	assert.Contains(t, server.Dial(t, "linus").Run("chess clock=none").Stderr, "needs a clock")
	assert.Contains(t, server.Dial(t, "linus").Run("accept ada").Stderr, "is not waiting")
}
