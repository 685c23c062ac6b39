package sshd_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/testkit/arcadetest"
)

func TestATournamentByCommandOpAndLine(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	host := server.Dial(t, "host")
	for command, status := range map[string]int{
		"tournament":                        2,
		"tournament swiss":                  2,
		"tournament new chess format=swiss": 2,
		"tournament join":                   2,
		"tournament show AAAAAAAA":          1,
	} {
		assert.Equal(t, status, host.Run(command).Status, command)
	}
	assert.Contains(t, host.Must("help tournament").Stdout, "tournament new GAME [OPTION=VALUE...]")
	code := host.Must("Tournament  NEW connect4 format=Knockout").FirstLine()
	assert.Contains(t, host.Must("tournament list").Stdout, code+"  Connect Four knockout")

	ada, grace := server.Dial(t, "ada").Lines(""), server.Dial(t, "grace").API()
	ada.Send("tournament join " + strings.ToLower(code))
	ada.Expect("1 entrant")
	assert.Contains(t, grace.Must(`{"op":"tournament_join","tournament":%q}`, code).Raw, `"entered":true`)
	assert.Contains(t, host.Run("tournament start "+code).Stderr, "at least 3 entrants")
	server.Dial(t, "linus").Must("tournament join " + code)
	secret := regexp.MustCompile(`secret=\w+`).FindString(server.DialGuest(t).Must("tournament join " + code).Stdout)
	assert.Equal(t, "forbidden", grace.Call(`{"op":"tournament_start","tournament":%q}`, code).Error.Code)

	assert.Contains(t, host.Must("tournament start "+code).Stdout, "Semi-finals")
	ada.Expect("Connect Four knockout. Semi-finals. You play ")
	ada.Expect("Seats: ")
	assert.Len(t, grace.AwaitTable(func(t arcadetest.Table) bool { return t.Status == "playing" }).You, 1)
	assert.Contains(t, server.DialGuest(t).Must("tournament show "+code+" "+secret).Stdout, "You play ")

	ada.Send("tournament withdraw " + code)
	ada.Expect("you resigned")
	host.Must("tournament cancel " + code)
	grace.Await(func(m arcadetest.Message) bool {
		return m.Event == "tournament" && strings.Contains(m.Raw, `"status":"cancelled"`)
	})
	assert.Empty(t, server.Dial(t, "grace").Must("turns").Stdout)
}

func TestATournamentsCodeGivenForATableLeadsToTheRightCommand(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	host, ada := server.Dial(t, "host"), server.Dial(t, "ada")
	public := host.Must("tournament new chess").FirstLine()
	private := host.Must("tournament new chess private=true").FirstLine()

	assert.Contains(t, ada.Run("join "+public).Stderr, "Use: tournament join "+public)
	assert.Contains(t, host.Run("watch "+private).Stderr, "Use: tournament show "+private)
	assert.Equal(t, ada.Run("join AAAAAAAA").Stderr, ada.Run("join "+private).Stderr)
}

func TestAnAdminClosesATournament(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t)
	ada := c.Dial(t, "ada")
	code := ada.Must("tournament new chess private=true").FirstLine()
	c.admin.Must("admin close " + code)
	assert.Contains(t, ada.Must("tournament show "+code).Stdout, "was cancelled")
	assert.NotContains(t, c.log.String(), code)
	assert.Contains(t, c.admin.Run("admin close AAAAAAAA").Stderr, "no table")
}
