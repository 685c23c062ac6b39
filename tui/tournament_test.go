package tui_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/internal/testkit/arcadetest"
	"arcade/internal/tournament"
	"arcade/lobby"
	"arcade/tui"
)

func TestAKnockoutFromTheLobbyToTheCrown(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	host, ada, grace := arrive(t, server, "host", ""), arrive(t, server, "ada", ""), arrive(t, server, "grace", "")
	host.Type("o", "n", down, right, up, up, right, enter)
	host.Expect("Chess knockout", "tournament join", "Entrants · 0")
	code := host.code()

	ada.Expect("Chess knockout · 0 entered")
	ada.Type("o", "y")
	grace.Type("c", "ssh -t play.example.com tournament join "+code, enter)
	linus := player{Screen: server.Dial(t, "linus").Screen("tournament join "+code, 80, 24)}
	server.Dial(t, "ken").Must("tournament join " + code)
	host.Expect("Entrants · 4")
	grace.Expect("You are in.")
	grace.Type(esc, "h") // She is then in a game when her round begins.
	grace.Expect("Your turn, White.")
	host.Type("g")

	grace.Expect("Semi-finals. You play", "ctrl+g")
	grace.Type(goToAlert)
	grace.Expect("Chess tournament")
	linus.Expect("Your game is ready")
	linus.Type(enter)
	linus.Expect("Chess tournament")
	ada.Expect("Chess tournament") // She is taken there without pressing a key.
	host.Expect("Semi-finals", "● playing")
	host.Type(enter)
	host.Expect("watching", "esc tournament")
	host.Type(esc)
	host.Expect("Bracket")

	for _, name := range []string{"ken", "linus", "grace"} {
		server.Dial(t, name).Must("tournament withdraw " + code)
	}
	host.Expect("wins the Chess knockout", "★ ada")
	host.Type(esc)
	host.Expect("♛ ada won the Chess knockout")
}

func TestAScreenFollowsAPlayerUntilTheLobby(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada := server.Dial(t, "ada")
	ada.Must("whoami")
	wall := server.DialGuest(t).Screen("watch @ada", 80, 24)
	wall.Expect("Following", "no public table")
	for _, game := range []string{"chess", "connect4"} {
		wall.Expect("watching " + ada.Must("new "+game+" seats=me,me").FirstLine())
	}
	wall.Type(esc)
	wall.Expect("Tables")
	ada.Must("new gomoku")
	wall.Expect("Tables", "Join")
}

func TestLeadersOfThisWeek(t *testing.T) {
	t.Parallel()
	ada, grace := pair(t, arcadetest.Serve(t), "chess rated=true")
	for i, move := range []string{"e4", "f6", "d4", "g5", "Qh5"} {
		[]*arcadetest.Client{ada.client, grace.client}[i%2].Must("move " + ada.code() + " " + move)
	}
	ada.Type(esc, "l")
	ada.Expect("All time", "1662")
	ada.Type(tab)
	ada.Expect("This week", "Gain", "+162", "-162")
}

// playedField returns a tournament of entrants with long names, after some rounds have been played.
func playedField(t *testing.T, format string, entrants, rounds int) (*lobby.Visit, *tournament.Tournament) {
	arcade, ctx := arcadetest.Lobby(t), t.Context()
	host := arcadetest.Enter(t, arcade, "host")
	cup, err := host.Tournaments.New(ctx, "tictactoe", []game.Setting{{Name: "format", Value: format}})
	require.NoError(t, err)
	visits := map[account.ID]*lobby.Visit{}
	for i := range entrants {
		v := arcadetest.Enter(t, arcade, fmt.Sprintf("%02d-長い名前の人長い", i))
		visits[v.Me.Player().ID] = v
		_, err := v.Tournaments.Act(ctx, cup.Code, tournament.Join)
		require.NoError(t, err)
	}
	for round := range rounds {
		for _, g := range cup.Running() {
			_, err := visits[cup.Entrant(g.Seats[round%2]).ID].Tables.Act(ctx, g.Table, table.Resign)
			require.NoError(t, err)
		}
		synctest.Wait()
		_, _ = host.Tournaments.Act(ctx, cup.Code, tournament.Start) // Only the first of these starts it.
		cup, err = host.Tournaments.Watch(ctx, cup.Code, "")
		require.NoError(t, err)
	}
	return host, cup
}

func TestEveryEntrantOfAFullBracketCanBeReached(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		host, cup := playedField(t, "knockout", 64, 1)
		sizes := []tea.WindowSizeMsg{{Width: 40, Height: 16}, {Width: 80, Height: 24}, {Width: 160, Height: 50}}
		for _, size := range sizes {
			m := newModel(t, host, tui.Start{Tournament: string(cup.Code)})
			m.Update(size)
			for _, match := range cup.Rounds[0] {
				for _, seed := range match.Sides {
					require.Regexp(t, `│ +`+cup.Entrant(seed).Name[:3], ansi.Strip(m.View().Content))
				}
				m.press("down")
			}
			m.press("enter")
			assert.Contains(t, m.View().Content, string(cup.Rounds[0][31].Games[0].Table))
		}
	})
}

func TestTournamentScreensTakeAnyKeyAtAnySize(t *testing.T) {
	t.Parallel()
	keys := strings.Fields("up down down left right right tab pgdown end")
	for _, format := range []string{"knockout", "round-robin"} {
		for _, rounds := range []int{0, 2, 6} {
			synctest.Test(t, func(t *testing.T) {
				host, cup := playedField(t, format, 5, rounds)
				rng := rand.New(rand.NewPCG(1, 0))
				m := newModel(t, host, tui.Start{Tournament: string(cup.Code)}, "ARCADE_THEME=ascii")
				for range 100 {
					size := tea.WindowSizeMsg{Width: 40 + rng.IntN(130), Height: 16 + rng.IntN(30)}
					m.Update(size)
					m.press(keys[rng.IntN(len(keys))])
					shown := ansi.Strip(m.View().Content)
					require.Contains(t, shown, string(cup.Code))
					require.NotRegexp(t, `[^\x00-\x7f長い名前の人]`, shown)
					m.Update(tea.MouseClickMsg{X: rng.IntN(size.Width), Y: rng.IntN(size.Height - 2), Button: tea.MouseLeft})
					if !strings.Contains(m.View().Content, string(cup.Code)) { // The click led to a game or the lobby.
						m = newModel(t, host, tui.Start{Tournament: string(cup.Code)}, "ARCADE_THEME=ascii")
					}
				}
			})
		}
	}
}

func TestAWeeklyTournamentThatIsOnIsListedAboveNextWeeks(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	host := server.Dial(t, "host")
	code := host.Must("tournament new chess format=swiss every=week at=1h").FirstLine()
	for _, name := range []string{"ada", "grace", "linus"} {
		server.Dial(t, name).Must("tournament join " + code)
	}
	host.Must("tournament start " + code)
	screen := host.Screen("", 80, 24)
	screen.Expect("Round 1 of")
	screen.Type("o")
	assert.Regexp(t, `(?s)Round 1 of.*0 entered`, screen.Expect("On now", "0 entered"))
	assert.Regexp(t, `(?s)Round 1 of.*0 entered`, host.Must("tournament list").Stdout)
}
