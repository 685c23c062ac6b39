package gametest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

const maxSteps = 20_000

// nonsense is text that no game accepts as a move.
var nonsense = []string{"", "  ", "?!", "hello there", "\x1b[2J", "99999999999999999999", "zz999", "-1", "\xff"}

// Case is a way to set up a game for Run.
type Case struct {
	Seats    int
	Settings []string // each "name=value"
	Games    int      // how many to play
}

// Run plays seeded random games and checks the contract at every step.
func Run(t *testing.T, g game.Game, cases ...Case) {
	for _, c := range cases {
		t.Run(fmt.Sprint(g.Info().ID, c.Seats, c.Settings), func(t *testing.T) {
			require.Positive(t, c.Games)
			for seed := range c.Games {
				p := playout{t: t, info: g.Info(), seats: c.Seats, rng: rand.New(rand.NewPCG(uint64(seed), 1))}
				end := p.play(Start(t, g, c.Seats, c.Settings...))

				replayed := Start(t, g, c.Seats, c.Settings...)
				for _, step := range p.log {
					replayed = step(replayed)
				}
				require.Equal(t, p.describe(end), p.describe(replayed), "replaying the log gave another state")
			}
		})
	}
}

// step is one entry of a game's log.
type step func(game.State) game.State

func moveBy(seat game.Seat, move game.Move) step {
	return func(s game.State) game.State { return s.Apply(seat, move) }
}

// playout is one random game, with the log that replays it.
type playout struct {
	t       *testing.T
	info    game.Info
	seats   int
	rng     *rand.Rand
	log     []step
	played  []game.Move // moves that were legal once, and are likely not to be now
	retired []game.Seat
}

func (p *playout) play(s game.State) game.State {
	for range maxSteps {
		if outcome, over := s.Outcome(); over {
			require.Empty(p.t, s.ToAct(), "a seat is to act after the end")
			require.NotEmpty(p.t, outcome.Reason)
			require.NotNil(p.t, outcome.Winners)
			return s
		}
		before, next := p.describe(s), p.choose(s)
		after := next(s)
		require.Equal(p.t, before, p.describe(s), "a state changed")
		p.log, s = append(p.log, next), after
	}
	require.FailNow(p.t, "the game did not end")
	return s
}

func (p *playout) choose(s game.State) step {
	toAct := s.ToAct()
	require.NotEmpty(p.t, toAct, "nobody is to act")
	seat := toAct[p.rng.IntN(len(toAct))]
	require.NotContains(p.t, p.retired, seat, "a retired seat is to act")
	if seat == game.Chance {
		move, err := s.(game.Random).Roll(p.rng)
		require.NoError(p.t, err)
		return moveBy(seat, move)
	}
	if rounds, ok := s.(game.Rounds); ok && p.rng.IntN(10) == 0 {
		return moveBy(game.Chance, rounds.Lapse())
	}
	if p.seats-len(p.retired) > 2 && p.rng.IntN(30) == 0 {
		p.retired = append(p.retired, seat)
		return func(s game.State) game.State { return s.(game.Retirable).Retire(seat) }
	}
	return moveBy(seat, p.legalMove(s, seat))
}

// legalMove picks a move, having checked that Legal and Check agree.
func (p *playout) legalMove(s game.State, seat game.Seat) game.Move {
	legal := s.Legal(seat)
	require.NotEmpty(p.t, legal)
	const sample = 8
	for _, i := range p.rng.Perm(len(legal))[:min(sample, len(legal))] {
		move, err := s.Check(seat, " "+string(legal[i])+" ")
		require.NoError(p.t, err)
		require.Equal(p.t, legal[i], move)
		require.NotNil(p.t, s.Apply(seat, move))
	}
	p.requireRefused(s, seat, nonsense[p.rng.IntN(len(nonsense))])
	if len(p.played) > 0 && !p.info.Simultaneous {
		if old := p.played[p.rng.IntN(len(p.played))]; !slices.Contains(legal, old) {
			p.requireRefused(s, seat, string(old))
		}
	}
	move := legal[p.rng.IntN(len(legal))]
	p.played = append(p.played, move)
	return move
}

func (p *playout) requireRefused(s game.State, seat game.Seat, typed string) {
	_, err := s.Check(seat, typed)
	require.Error(p.t, err, "%q was accepted", typed)
	require.Contains(p.t, []refusal.Code{refusal.BadMove, refusal.IllegalMove}, refusal.From(err).Code)
	require.NotContains(p.t, err.Error(), "\x1b")
}

// describe returns everything that can be observed of a state, as text to compare.
func (p *playout) describe(s game.State) string {
	views := []game.View{s.View(game.Watcher)}
	for seat := range game.Seat(p.seats) {
		views = append(views, s.View(seat))
	}
	seen, err := json.Marshal(views)
	require.NoError(p.t, err)
	outcome, over := s.Outcome()
	return fmt.Sprint(string(seen), views[1].Lines(nil), s.ToAct(), s.Caption(), outcome, over)
}

// RequireLegalOrRefused is the body of a fuzz target for moves. It requires that typed text is either read as one of
// the legal moves, or refused with a message that holds no escape character.
func RequireLegalOrRefused(t *testing.T, s game.State, typed string) {
	seat := s.ToAct()[0]
	move, err := s.Check(seat, typed)
	if err == nil {
		require.Contains(t, s.Legal(seat), move)
		return
	}
	require.True(t, refusal.Is(err, refusal.BadMove) || refusal.Is(err, refusal.IllegalMove), err)
	require.NotContains(t, err.Error(), "\x1b")
}
