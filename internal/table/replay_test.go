package table_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"arcade/internal/catalog"
	"arcade/internal/game"
	"arcade/internal/game/tiles"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

func TestARestartGivesTheSameTable(t *testing.T) {
	for i, g := range catalog.New(catalog.Resources{}).Games() {
		t.Run(g.Info().ID, func(t *testing.T) {
			withFixture(t, func(t *testing.T, r *fixture) {
				rng := rand.New(rand.NewPCG(uint64(i), 1))
				for _, control := range []string{"none", "1+2", "20s"} {
					begin := r.duel
					if g.Info().MaxSeats > 2 && rng.IntN(3) > 0 {
						begin = r.trio
					}
					m := begin(g.Info().ID, "clock="+control)
					for range 2 {
						for range 25 {
							m.actAtRandom(rng)
						}
						before := describe(t, m.do(ada, heartbeat(m)))
						r.restart(time.Duration(rng.IntN(1e7)) * time.Millisecond)
						require.Equal(t, before, describe(t, m.now()))
					}
				}
			})
		})
	}
}

// heartbeat has the store record that the arcade is up, and returns an action that changes nothing.
func heartbeat(m match) table.Action {
	require.NoError(m.t, m.db.Uptime.Check(m.t.Context()))
	return sit("")
}

func (m match) actAtRandom(rng *rand.Rand) {
	s := m.now()
	who := s.Seats[rng.IntN(len(s.Seats))].Player
	actions := []table.Action{
		table.Undo, table.Undo, table.Pause, table.Resume, table.Draw, table.Decline, table.Rematch,
		move("dice loaded"),
	}
	action := actions[rng.IntN(len(actions))]
	chance := rng.IntN(100)
	switch {
	case chance < 15:
		m.pass(time.Duration(rng.IntN(12_000)) * time.Millisecond)
		return
	case chance < 17:
		action = table.Resign
	case s.Offer != nil && chance < 70:
		action = map[table.OfferKind]table.Action{
			table.OfferUndo:    table.Undo,
			table.OfferPause:   table.Pause,
			table.OfferRematch: table.Rematch,
			table.OfferDraw:    table.Decline,
		}[s.Offer.Kind]
	case s.Status == table.Playing && chance < 75:
		seat := s.ToAct()[rng.IntN(len(s.ToAct()))]
		who, action = s.Seats[seat].Player, move(anyMove(s, seat, rng))
	}
	if _, err := m.try(who, action); err != nil {
		require.NotEqual(m.t, refusal.Unavailable, refusal.From(err).Code, "%s", err)
		require.Same(m.t, s, m.now())
	}
}

func anyMove(s *table.Snapshot, seat game.Seat, rng *rand.Rand) string {
	if view, ok := s.SeenBy(seat).View().(tiles.View); ok {
		return fmt.Sprintf("place a%d %c", 1+rng.IntN(15), view.Rack[rng.IntN(view.Count)])
	}
	legal := s.SeenBy(seat).Legal()
	return string(legal[rng.IntN(len(legal))])
}

// describe is all that anyone can learn of a table, but for who is connected.
func describe(t *testing.T, s *table.Snapshot) string {
	facts := []any{
		s.Seq, s.Summary(), s.Terms, s.Paused, s.Offer, s.Next, s.Captions, s.Story, s.Options(),
		s.Timing().ClocksRun(),
	}
	if ends, ok := s.Timing().RoundEndsAt(); ok {
		facts = append(facts, time.Until(ends))
	}
	for seat := range game.Seat(len(s.Seats)) {
		seen := s.SeenBy(seat)
		facts = append(facts, s.Seats[seat].Out, seen.View(), seen.Moves(), seen.Legal())
		facts = append(facts, s.Timing().TimeLeft(seat, time.Now()), s.Score(seat))
	}
	text, err := json.Marshal(facts)
	require.NoError(t, err)
	return string(text)
}
