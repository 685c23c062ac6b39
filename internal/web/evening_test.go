package web_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/browsertest"
)

// evening is a club's tournament of tic-tac-toe on the real program.
type evening struct {
	site
	t        *testing.T
	code     string
	host     *arcadetest.Client
	watcher  *arcadetest.API
	overSSH  map[string]*arcadetest.Client
	browsers map[string]*browsertest.Browser
}

type shownTournament struct {
	Status, Winner string
	Entrants       []struct {
		Name      string
		Points    float64
		Withdrawn bool
	}
	Rounds [][]shownMatch
}

type shownMatch struct {
	Players, Tables []string
	Over            bool
	Result          string
}

const noShow, latecomer = "p01", "p02"

func TestAWholeEvening(t *testing.T) {
	t.Parallel()
	chat := arcadetest.NewTeamChat(t)
	flags := []string{"--name", "Pawn Shop", "--motd", "Swiss on Fridays", "--webhook", chat.URL}
	e := &evening{site: serve(t, flags...), t: t}
	e.browsers = map[string]*browsertest.Browser{
		"laptop": e.enter(t, browsertest.Desktop, "laptop"),
		"phone":  e.enter(t, browsertest.Phone, "phone"),
	}
	e.browsers["laptop"].Expect("Swiss on Fridays")
	e.browsers["laptop"].ExpectTrue(`document.title === "Pawn Shop"`)
	e.connect()
	tv := chromium.Start(t, browsertest.Desktop)

	e.code = e.host.Must("tournament new tictactoe format=swiss name=Friday Night wait=1d every=week at=10s").FirstLine()
	for name, client := range e.overSSH {
		if name != latecomer {
			client.Must("tournament join " + e.code)
		}
	}
	for _, b := range e.browsers {
		b.Open(e.url + "/tournament/" + e.code)
		b.ClickOn("y enter it")
		b.Expect("You are in")
	}
	tv.Open(e.url + "/tv/" + e.code)
	tv.Expect("Pawn Shop · Friday Night")
	chat.Expect(t, "`Pawn Shop`\n")
	chat.Expect(t, "The `Friday Night` is about to start.")

	tv.Expect("Round 1 of 5")
	e.overSSH[latecomer].Must("tournament join " + e.code)
	e.playRound(1, 99)
	tv.Expect("Round 2 of 5")
	e.correct(e.show().Rounds[0])
	e.playRound(2, 5)

	e.Kill()
	tv.Expect("Reconnecting")
	e.site = serveAt(t, e.data, e.WebAddr, flags...)
	e.connect()
	for round := 2; round <= 5; round++ {
		assert.Contains(t, tv.Expect(fmt.Sprintf("Round %d of 5", round)), "Standings")
		tv.Expect("to move")
		e.playRound(round, 99)
	}

	shown := e.show()
	e.checkStandings(shown)
	podium := tv.Expect(shown.Winner + " wins the Friday Night!")
	assert.Regexp(t, `(?s)`+shown.Entrants[1].Name+` .*points`, podium)
	assert.Contains(t, e.host.Must("profile "+shown.Winner).Stdout, "Trophy: Friday Night")
	assert.Regexp(t, `(?s)The weekly series.*Next week's is \w+`, e.host.Must("tournament show "+e.code).Stdout)
	chat.Expect(t, "`"+shown.Winner+"` wins the `Friday Night`!")
	assert.Equal(t, 1, strings.Count(chat.String(), "Round 2 of 5"), "the restart repeats no post")
}

// connect brings 28 players over SSH. With the two in browsers, that makes thirty.
func (e *evening) connect() {
	e.host, e.overSSH = e.Dial(e.t, "host"), map[string]*arcadetest.Client{}
	e.watcher = e.host.API()
	for i := range 28 {
		name := fmt.Sprintf("p%02d", i+1)
		e.overSSH[name] = e.Dial(e.t, name)
	}
}

func (e *evening) show() shownTournament {
	var reply struct{ Tournament shownTournament }
	require.NoError(e.t, json.Unmarshal([]byte(e.host.Must("tournament show "+e.code+" --json").Stdout), &reply))
	return reply.Tournament
}

// playRound plays up to so many of a round's games. Whoever moves first wins, and the host removes the no-show.
func (e *evening) playRound(number, games int) {
	for _, m := range e.show().Rounds[number-1] {
		switch {
		case m.Over || games == 0:
		case slices.Contains(m.Players, noShow):
			e.host.Must("tournament remove " + e.code + " " + noShow)
		default:
			games--
			e.play(m)
		}
	}
	if games > 0 {
		require.Eventually(e.t, func() bool {
			shown := e.show()
			return len(shown.Rounds) > number || shown.Status == "finished"
		}, arcadetest.Timeout, 20*time.Millisecond)
	}
}

func (e *evening) play(m shownMatch) {
	table, watcher := m.Tables[0], e.watcher
	for _, name := range m.Players {
		if b := e.browsers[name]; b != nil {
			b.Open(e.url + "/join/" + table) // This saves waiting for the page's own countdown.
			b.Expect(table)
		}
	}
	watcher.Do("watch", table)
	for i, move := range strings.Fields("a1 a2 b1 b2 c1") {
		if b := e.browsers[m.Players[i%2]]; b != nil {
			b.Expect("Your turn")
			clickSquare(b, move)
			watcher.AwaitTable(func(now arcadetest.Table) bool { return now.Code == table && now.Last == move })
			b.ExpectGone("Your turn")
		} else {
			e.overSSH[m.Players[i%2]].Must("move " + table + " " + move)
		}
	}
}

// correct gives the first game that was played out to its loser, on the host's screen.
func (e *evening) correct(round []shownMatch) {
	i := slices.IndexFunc(round, func(m shownMatch) bool { return m.Result == "1-0" })
	screen := e.host.Screen("tournament show "+e.code, 120, 40)
	screen.Expect("Round 2 of 5")
	screen.Type(arcadetest.Tab, arcadetest.Left, strings.Repeat(arcadetest.Down, i), "=")
	screen.Expect(round[i].Players[1] + " wins")
	screen.Type("2")
	screen.Expect(round[i].Players[0] + " 0–1 " + round[i].Players[1] + " *")
	assert.Equal(e.t, []int{0}, e.watcher.Do("get", round[i].Tables[0]).Result.Winners, "the table is as it was")
}

func (e *evening) checkStandings(shown shownTournament) {
	t, met, matches := e.t, map[string]bool{}, 0.0
	for _, m := range slices.Concat(shown.Rounds...) {
		pair := strings.Join(slices.Sorted(slices.Values(m.Players)), " v ")
		assert.False(t, met[pair], "%s came twice", pair)
		met[pair] = true
		matches++
	}
	for _, entrant := range shown.Entrants {
		matches -= entrant.Points
		assert.Equal(t, entrant.Name == noShow, entrant.Withdrawn, entrant.Name)
	}
	assert.Zero(t, matches, "each game and each bye gave one point")
	assert.Len(t, shown.Entrants, 30)
	hasLatecomer := func(m shownMatch) bool { return slices.Contains(m.Players, latecomer) }
	assert.False(t, slices.ContainsFunc(shown.Rounds[0], hasLatecomer))
	assert.True(t, slices.ContainsFunc(shown.Rounds[1], hasLatecomer))
}

func TestTheTVShowsNothingPrivateOrHidden(t *testing.T) {
	t.Parallel()
	s := serve(t)
	ada, grace := s.Dial(t, "ada"), s.Dial(t, "grace")
	grace.Must("join " + ada.Must("new tiles deal="+tilesDeal).FirstLine() + " --json")
	s.Dial(t, "linus").Must("join " + ada.Must("new chess private=true").FirstLine() + " --json")
	tv := ada.Screen("tv", 160, 50)
	tv.Expect("grace", "Today's leaders", s.url)
	grace.Must("new connect4 seats=me,@ada")
	s.Dial(t, "ken").Must("join " + s.Dial(t, "rob").Must("new gomoku").FirstLine() + " --json")
	shown := tv.Expect("ken", "rob")
	assert.NotRegexp(t, firstWord, shown, "ada's own rack")
	assert.NotContains(t, shown, "challenges you")
	assert.NotContains(t, shown, "linus", "the private game")

	ada.Screen("tv "+ada.Must("tournament new chess private=true").FirstLine(), 80, 24).Expect("is private")
	assert.Contains(t, ada.Run("tv").Stderr, "needs a screen")
}

func TestABrowserIsLinkedAtAnArcadeForMembers(t *testing.T) {
	t.Parallel()
	s, root := serveWithAdmin(t, "--members-only")
	b := chromium.Start(t, browsertest.Phone)
	b.Open(linkIn(root.Must("link").Stdout))
	b.Expect("You are invited")
	b.PressButton("#go")
	root.Must("confirm " + regexp.MustCompile(`SHA256:[\w+/]+`).FindString(b.Expect("has asked to join root")))
	b.PressButton("#go")
	assert.Contains(t, b.Expect(inLobby), "root")
	assert.NotContains(t, s.Output.String(), "link-")
}
