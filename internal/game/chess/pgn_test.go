package chess_test

import (
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/testkit/gametest"
	"arcade/internal/testkit/outside"
)

func export(t *testing.T, r game.Record) string {
	t.Helper()
	pgn, err := chess.Game.(game.Exporter).Export(r)
	require.NoError(t, err)
	return pgn
}

func TestExport(t *testing.T) {
	assert.Equal(t, `[Event "Rated game"]
[Site "play.example.com"]
[Date "2026.03.14"]
[Round "-"]
[White "ada"]
[Black "g\"][\\race"]
[Result "0-1"]
[BlackElo "1612"]
[BlackRatingDiff "+8"]
[FEN "r3k3/8/8/8/8/8/8/4K2R b Kq - 0 30"]
[SetUp "1"]
[Termination "time forfeit"]
[TimeControl "5400+3"]
[WhiteRatingDiff "-9"]

30... O-O-O 31. O-O { [%clk 1:29:00] } 0-1

`, export(t, game.Record{
		Site: "play.example.com", Date: time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC), Rated: true,
		Names:   []string{"ada", "g\"]\n[\\\x1brace"},
		Options: gametest.Options(t, chess.Game, "fen=r3k3/8/8/8/8/8/8/4K2R b Kq - 0 30"),
		Moves:   []game.Move{"e8c8", "e1g1"},
		Outcome: new(game.Win(chess.Black, game.Timeout)),
		Ratings: []int{0, 1612}, RatingChanges: []int{-9, 8},
		Clock:  game.TimeControl{Base: 90 * time.Minute, Increment: 3 * time.Second},
		Clocks: []time.Duration{game.NoClock, 89 * time.Minute},
	}))
}

func TestExportNamesTheOpeningAndWritesMarks(t *testing.T) {
	pgn := export(t, game.Record{
		Moves:     []game.Move{"f2f3", "e7e5", "g2g4", "d8h4"},
		Clock:     game.TimeControl{Base: 30 * time.Second, PerMove: true},
		Annotator: "Stockfish",
		Remarks:   map[int]game.Remark{2: {Symbol: "??", Verdict: "Blunder", Best: "b1c3"}},
	})
	assert.Contains(t, pgn, `[Result "*"]
[Annotator "Stockfish"]
[ECO "A00"]
[Opening "Barnes Opening: Fool's Mate"]
[Termination "unterminated"]
[TimeControl "1/30"]

1. f3 e5 2. g4 $4 { Blunder. Best was Nc3. } (2. Nc3) 2... Qh4# *
`)
}

func TestAGameWithNoResultEndsInAStar(t *testing.T) {
	for _, outcome := range []*game.Outcome{nil, new(game.Draw(game.Aborted))} {
		pgn := export(t, game.Record{Moves: []game.Move{"e2e4"}, Outcome: outcome})
		assert.True(t, strings.HasSuffix(pgn, "\n1. e4 *\n\n"), pgn)
	}
}

func TestExportRefusesAnIllegalMove(t *testing.T) {
	_, err := chess.Game.(game.Exporter).Export(game.Record{Moves: []game.Move{"e2e5"}})
	assert.ErrorContains(t, err, "e2e5")
}

func TestPGNExtractReadsExports(t *testing.T) {
	program := outside.Program(t, "pgn-extract", "/usr/games/pgn-extract")
	rng := rand.New(rand.NewPCG(1, 2))
	for _, fen := range []string{"", kiwipete, promoting, "r3k3/8/8/8/8/8/8/4K2R b Kq - 0 30"} {
		record := game.Record{Names: []string{`"zoë\`, "棋士"}, Options: gametest.Options(t, chess.Game, "fen="+fen)}
		record.Remarks = map[int]game.Remark{}
		s := play(t, fen, "")
		for len(s.ToAct()) > 0 && len(record.Moves) < 200 {
			legal := s.Legal(s.ToAct()[0])
			move := legal[rng.IntN(len(legal))]
			s = s.Apply(s.ToAct()[0], move)
			if rng.IntN(5) == 0 {
				record.Remarks[len(record.Moves)] = game.Remark{Symbol: "?!", Verdict: "Inaccuracy", Best: legal[0]}
			}
			record.Clocks = append(record.Clocks, time.Duration(rng.IntN(100_000))*time.Second)
			record.Moves = append(record.Moves, move)
		}
		if outcome, over := s.Outcome(); over {
			record.Outcome = &outcome
		}
		pgn := export(t, record)
		for line := range strings.Lines(pgn) {
			assert.LessOrEqual(t, len(line), 80)
		}

		var complaints strings.Builder
		reader := exec.CommandContext(t.Context(), program, "--quiet", "-s", "-F", "-w1000")
		reader.Stdin, reader.Stderr = strings.NewReader(pgn), &complaints
		read, err := reader.Output()
		require.NoError(t, err)
		assert.Empty(t, complaints.String())
		assert.Contains(t, string(read), view(s).FEN, "it reached another position")
	}
}
