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
			inRoom(t, func(t *testing.T, r *room) {
				rng := rand.New(rand.NewPCG(uint64(i), 1))
				for _, control := range []string{"none", "1+2", "20s"} {
					begin := r.duel
					if g.Info().MaxSeats > 2 && rng.IntN(3) > 0 {
						begin = r.trio
					}
					m := begin(g.Info().ID, "clock="+control)
					for range 2 {
						for range 25 {
							m.doAnything(rng)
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

// heartbeat does nothing at the table, just after the store has noted that the arcade is up.
func heartbeat(m match) table.Action {
	_, err := m.store.Store.Due(m.t.Context(), time.Now())
	require.NoError(m.t, err)
	return sit("")
}

func (m match) doAnything(rng *rand.Rand) {
	s := m.now()
	who := s.Seats[rng.IntN(len(s.Seats))].Player
	deeds := []table.Action{table.Undo, table.Undo, table.Pause, table.Resume, table.Draw, table.Decline, table.Rematch, move("dice loaded")}
	deed := deeds[rng.IntN(len(deeds))]
	switch chance := rng.IntN(100); {
	case chance < 15:
		m.pass(time.Duration(rng.IntN(12_000)) * time.Millisecond)
		return
	case chance < 17:
		deed = table.Resign
	case s.Offer != nil && chance < 70:
		deed = map[table.OfferKind]table.Action{
			table.OfferUndo: table.Undo, table.OfferPause: table.Pause, table.OfferRematch: table.Rematch, table.OfferDraw: table.Decline,
		}[s.Offer.Kind]
	case s.Status == table.Playing && chance < 75:
		seat := s.ToAct()[rng.IntN(len(s.ToAct()))]
		who, deed = s.Seats[seat].Player, move(anyMove(s, seat, rng))
	}
	if _, err := m.try(who, deed); err != nil {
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
	facts := []any{s.Seq, s.Summary(), s.Terms, s.Paused, s.Offer, s.Next, s.Captions, s.Story, s.Options(), s.Timing().ClocksRun()}
	if ends, ok := s.Timing().RoundEndsAt(); ok {
		facts = append(facts, time.Until(ends))
	}
	for seat := range game.Seat(len(s.Seats)) {
		facts = append(facts, s.Seats[seat].Out, s.SeenBy(seat).View(), s.SeenBy(seat).Moves(), s.SeenBy(seat).Legal(), s.Timing().TimeLeft(seat, time.Now()), s.Score(seat))
	}
	text, err := json.Marshal(facts)
	require.NoError(t, err)
	return string(text)
}
