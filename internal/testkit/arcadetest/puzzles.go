package arcadetest

import (
	"arcade/internal/hosting"
	"arcade/internal/puzzle"
)

// KnownPuzzles gives an arcade one puzzle of each kind, so that a test knows the answers:
//
//   - rated chess: Rd8+ Rxd8 Rxd8#
//   - rated Connect Four: 3, the reply, and 2 or 6
//   - daily chess: Rf3+ Qf4 Rxf4+ Ke6 Qf5#
//   - daily Connect Four: 4 7 3 3 5 6 6
func KnownPuzzles(config *hosting.Config) {
	only := func(gameID, line string) func() *puzzle.Set {
		p, err := puzzle.ParseLine(gameID, line)
		if err != nil {
			panic(err)
		}
		set := puzzle.NewSet(gameID)
		set.Add(p)
		return func() *puzzle.Set { return set }
	}
	config.Puzzles = puzzle.Library{
		Rated: map[string]func() *puzzle.Set{
			"chess":    only("chess", "1100;a7a6;d2d8 c8d8 d1d8;fen=2r3k1/p4ppp/8/8/8/8/3R1PPP/3R2K1 b - - 0 1"),
			"connect4": only("connect4", "800;4 4 5 5;3 2 6"),
		},
		Daily: map[string]func() *puzzle.Set{
			"chess": only("chess",
				"1347;e4c4;g3f3 c4f4 f3f4 f6e6 h5f5;fen=8/4b1p1/P2p1kP1/2p4Q/P3q2P/3p2R1/5K2/3rr3 b - - 1 40"),
			"connect4": only("connect4", "1295;4 1 5 3 7 6 4 5 4 4 3 3 1 6 5 6 6 5 3;4 7 3 3 5 6 6"),
		},
	}
}
