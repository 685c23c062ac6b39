package sshd_test

import (
	"fmt"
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
		"tournament new chess format=arena": 2,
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

func TestAHostAndAnAdminRunATournamentByCommand(t *testing.T) {
	t.Parallel()
	c := newAdminServer(t)
	host, players := c.dialAs("host"), map[string]*arcadetest.Client{}
	cup := host.Must("tournament new chess format=swiss rounds=3 rated=true name=Winter \"Open\" 2027").FirstLine()
	for _, name := range []string{"ada", "grace", "ken", "linus", "shy"} {
		players[name] = c.dialAs(name)
		nameOf(players[name])
	}
	players["shy"].Must("mute host")
	assertRefused(t, host.Run("tournament add "+cup+" shy"), "can't be added")
	assertRefused(t, players["ada"].Run("tournament add "+cup+" ken"), "Only the host")
	present := players["ada"].Screen("", 80, 24)
	present.Expect("Quick match")
	for _, name := range []string{"@Ada", "grace", "ken", "linus"} {
		host.Must("tournament add " + cup + " " + name)
	}
	present.Expect("You have been added to the Winter")
	players["ken"].Lines("").Expect("To withdraw, type: tournament leave " + cup)
	for range 4 {
		players["linus"].Must("tournament leave " + cup)
		host.Must("tournament add " + cup + " linus")
	}
	players["linus"].Must("tournament leave " + cup)
	assertRefused(t, host.Run("tournament add "+cup+" linus"), "5 times in a minute")
	players["linus"].Must("tournament join " + cup)

	games := regexp.MustCompile(`(\w+) v (\w+) +playing +(\w+)`).FindAllStringSubmatch(
		c.admin.Must("tournament start "+cup).Stdout, -1)
	white, black, table := games[0][1], games[0][2], games[0][3]
	players[white].Must("move " + table + " e4")
	players[black].Must("move " + table + " e5")
	assert.Equal(t, 2, host.Run(fmt.Sprintf("tournament result %s %s nobody", cup, table)).Status)
	assert.Contains(t, host.Must(fmt.Sprintf("tournament result %s %s DRAW", cup, table)).Stdout, "0.5-0.5, by hand")
	assert.Contains(t, c.admin.Must("tournament remove "+cup+" "+games[1][1]).Stdout, "Round 2 of 3")

	assert.Contains(t, host.Must("get "+table+" --json").Stdout, `"reason":"aborted"`)
	assert.Contains(t, host.Must("top").Stdout, "Nobody has finished a rated game")
	export := host.Must("tournament export " + cup).Stdout
	assert.Equal(t, 3, strings.Count(export, `[Event "Winter \"Open\" 2027"]`))
	assert.Equal(t, 2, strings.Count(export, `[Round "1"]`))
	assert.Regexp(t, `(?s)tournament remove +`+games[1][1]+`.*tournament start`, c.admin.Must("admin log").Stdout)
}
