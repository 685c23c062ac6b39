package tournament_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/game/tictactoe"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/testkit/gametest"
	. "arcade/internal/tournament" //nolint:revive // the tests read as tournaments
)

var (
	host       = player("host")
	firstWins  = game.Win(0, game.Line)
	secondWins = game.Win(1, game.Line)
	drawn      = game.Draw(game.Full)
)

func player(name string) account.Player { return account.Player{ID: account.ID(name), Name: name} }

func open(options string) (*Tournament, error) {
	return New(tictactoe.Game, gametest.Settings(strings.Fields(options)...), host, time.Time{}, 1)
}

func entered(t require.TestingT, format FormatID, entrants int) *Tournament {
	cup, err := open("format=" + string(format))
	require.NoError(t, err)
	for i := range entrants {
		require.NoError(t, Join(cup, player(fmt.Sprint("p", i))))
	}
	return cup
}

func started(t require.TestingT, format FormatID, entrants int) *Tournament {
	cup := entered(t, format, entrants)
	require.NoError(t, Start(cup, host))
	cup.Advance(tableCodes(cup))
	return cup
}

func tableCodes(cup *Tournament) func() code.Code {
	return func() code.Code { cup.Seq++; return code.Code(fmt.Sprint(cup.Seq)) }
}

// playOut gives every game the outcome that decide chooses.
func playOut(cup *Tournament, decide func(Game) game.Outcome) (games []Game) {
	for cup.Status == Playing {
		for _, g := range cup.Running() {
			cup.Record(g.Table, decide(g))
			games = append(games, g)
		}
		cup.Advance(tableCodes(cup))
	}
	return games
}

func winFor(seed Seed, g Game) game.Outcome {
	return game.Win(game.Seat(slices.Index(g.Seats[:], seed)), game.Line)
}

func topSeedWins(g Game) game.Outcome { return winFor(min(g.Seats[0], g.Seats[1]), g) }

func TestRoundRobinOfEverySize(t *testing.T) {
	for n := MinEntrants; n <= Knockout.Info().MaxEntrants; n++ {
		cup := started(t, RoundRobin, n)
		games := playOut(cup, topSeedWins)
		met, sides := map[[2]Seed]bool{}, map[Seed]string{}
		for _, g := range games {
			met[[2]Seed{min(g.Seats[0], g.Seats[1]), max(g.Seats[0], g.Seats[1])}] = true
			sides[g.Seats[0]] += "1"
			sides[g.Seats[1]] += "2"
		}
		require.Len(t, games, n*(n-1)/2)
		require.Len(t, met, len(games), "each pair meets once")
		for _, own := range sides {
			require.InDelta(t, strings.Count(own, "1"), strings.Count(own, "2"), 1, "%d entrants: %s", n, own)
			require.NotRegexp(t, "111|222", own, "%d entrants", n)
		}
		require.Equal(t, Seed(1), cup.Winner())
		require.Equal(t, n-1, cup.Standings()[0].Wins, "a bye is no win")
	}
}

func TestKnockoutOfEverySize(t *testing.T) {
	for n := MinEntrants; n <= Knockout.Info().MaxEntrants; n++ {
		cup := started(t, Knockout, n)
		require.Len(t, playOut(cup, topSeedWins), n-1)
		for _, m := range cup.Rounds[0] {
			require.Equal(t, int(m.Sides[0]) <= 2*len(cup.Rounds[0])-n, m.Bye(), "the top seeds have the byes")
		}
		require.False(t, slices.ContainsFunc(slices.Concat(cup.Rounds[1:]...), Match.Bye))
		require.Equal(t, [2]Seed{1, 2}, cup.Rounds[len(cup.Rounds)-1][0].Sides)
		require.Equal(t, Seed(1), cup.Winner())
	}
}

func TestKnockoutGivesTheFirstMoveToWhoeverHasHadItLess(t *testing.T) {
	cup := started(t, Knockout, 4)
	semis := cup.Running()
	cup.Record(semis[0].Table, firstWins)
	cup.Record(semis[1].Table, secondWins)
	assert.Equal(t, [2]Seed{semis[1].Seats[1], semis[0].Seats[0]}, cup.Advance(tableCodes(cup))[0].Seats)
}

func TestPerfectPlayersFinishAKnockout(t *testing.T) {
	cup := started(t, Knockout, 3)
	games := playOut(cup, func(Game) game.Outcome { return drawn })
	require.Len(t, games, 2*MaxGames)
	assert.Equal(t, [][2]Seed{{2, 3}, {3, 2}, {2, 3}}, [][2]Seed{games[0].Seats, games[1].Seats, games[2].Seats})
	assert.Equal(t, Seed(3), cup.Rounds[0][1].Winner, "who moved second in the decider")
	assert.Equal(t, games[5].Seats[1], cup.Winner())
}

func TestTieBreaks(t *testing.T) {
	for name, test := range map[string]struct {
		entrants int
		wins     string // every other game is drawn
		want     []Seed
	}{
		"head to head":     {4, "2>1 1>3 1>4 2>3 4>2", []Seed{2, 1, 4, 3}},
		"Sonneborn-Berger": {4, "1>4 2>3 3>4", []Seed{2, 1, 3, 4}},
		"wins":             {4, "2>3 4>2 3>4", []Seed{2, 3, 4, 1}},
		"seed":             {3, "", []Seed{1, 2, 3}},
	} {
		cup := started(t, RoundRobin, test.entrants)
		playOut(cup, func(g Game) game.Outcome {
			for seat, seed := range g.Seats {
				if strings.Contains(test.wins, fmt.Sprintf("%d>%d", seed, g.Seats[1-seat])) {
					return winFor(seed, g)
				}
			}
			return drawn
		})
		var order []Seed
		for _, s := range cup.Standings() {
			order = append(order, s.Seed)
		}
		assert.Equal(t, test.want, order, name)
	}
}

func TestTwoMissedGamesWithdrawAnEntrant(t *testing.T) {
	cup, missed := started(t, RoundRobin, 6), 0
	playOut(cup, func(g Game) game.Outcome {
		if seat := slices.Index(g.Seats[:], 1); seat >= 0 {
			missed++
			return game.Win(game.Seat(1-seat), game.Abandoned)
		}
		return drawn
	})
	assert.Equal(t, 2, missed)
	assert.True(t, cup.Entrant(1).Withdrawn)
	assert.Equal(t, Standing{Seed: 1, Losses: 5, Buchholz: 15}, cup.Standings()[5])
}

func TestTwoAbsentPlayersAreBothOut(t *testing.T) {
	cup := started(t, Knockout, 3)
	assert.Len(t, playOut(cup, func(Game) game.Outcome { return game.Draw(game.Abandoned) }), 1)
	assert.Equal(t, Seed(1), cup.Winner())
}

func TestRefusals(t *testing.T) {
	refused := func(want refusal.Code, action Action, cup *Tournament, p account.Player) {
		t.Helper()
		before, _ := json.Marshal(cup)
		assert.True(t, refusal.Is(action(cup, p), want))
		after, _ := json.Marshal(cup)
		assert.JSONEq(t, string(before), string(after))
	}
	refused(refusal.NotStarted, Start, entered(t, Knockout, 2), host)
	refused(refusal.Forbidden, Start, entered(t, Knockout, 3), player("p0"))
	refused(refusal.Forbidden, Cancel, entered(t, Knockout, 3), player("p0"))
	refused(refusal.TableFull, Join, entered(t, Knockout, 64), player("late"))
	refused(refusal.TableFull, Join, started(t, Knockout, 3), player("late"))
	refused(refusal.NotSeated, Leave, started(t, Knockout, 3), host)
	rated, err := open("rated=true")
	require.NoError(t, err)
	refused(refusal.Forbidden, Join, rated, account.NewSecret().Guest())
	require.NoError(t, Cancel(rated, host))
	refused(refusal.GameOver, Join, rated, player("late"))
}

func TestOptions(t *testing.T) {
	waits := map[string]string{"": "10m", "clock=5+3": "5m", "clock=3d": "3d", "clock=90+30": "90m", "WAIT=120S": "2m"}
	for options, wait := range waits {
		cup, err := open(options)
		require.NoError(t, err)
		assert.Equal(t, wait, cup.Tables.Terms.Tournament.Wait.String(), options)
	}
	bad := []string{"format=arena", "seats=me,bot", "wait=none", "wait=5+3", "wait=31d", "size=2", "size=4 rated=true"}
	for _, options := range bad {
		_, err := open(options)
		assert.True(t, refusal.Is(err, refusal.BadOption), options)
	}
}

func TestLinkedAccountsAreOneEntrant(t *testing.T) {
	cup := entered(t, Knockout, 3)
	cup.Rename(table.Rename{From: "p0", To: player("ada")})
	cup.Rename(table.Rename{From: "p1", To: player("ada")})
	assert.Equal(t, []Entrant{{Player: player("ada")}, {Player: player("p2")}}, cup.Entrants)
}

func TestAStageChangesWithTheFieldTheRoundAndTheEnd(t *testing.T) {
	assert.Equal(t, Stage{Status: Waiting, Entrants: 2}, entered(t, Knockout, 2).Stage())

	cup := started(t, Knockout, 4)
	semis, first := cup.Running(), Stage{Status: Playing, Round: 1, RoundCount: 2, Elimination: true}
	cup.Record(semis[0].Table, firstWins)
	cup.Advance(tableCodes(cup))
	assert.Equal(t, first, cup.Stage(), "one result leaves the round as it was")
	cup.Record(semis[1].Table, firstWins)
	cup.Advance(tableCodes(cup))
	assert.Equal(t, 2, cup.Stage().Round)

	playOut(cup, topSeedWins)
	assert.Equal(t, Stage{Status: Finished, Winner: cup.Entrant(cup.Winner()).Name}, cup.Stage())
}

func FuzzOptions(f *testing.F) {
	f.Add("format=knockout clock=5+3 wait=1m size=4")
	f.Fuzz(func(t *testing.T, options string) {
		if cup, err := open(options); err != nil {
			require.True(t, refusal.Is(err, refusal.BadOption), err)
		} else {
			require.Positive(t, cup.Tables.Terms.Tournament.Wait.Base)
		}
	})
}
