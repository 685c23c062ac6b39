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
[SetUp "1"]
[FEN "r3k3/8/8/8/8/8/8/4K2R b Kq - 0 30"]
[Termination "time forfeit"]

30... O-O-O 31. O-O 0-1
`, export(t, game.Record{
		Site: "play.example.com", Date: time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC), Rated: true,
		Names:   []string{"ada", "g\"]\n[\\\x1brace"},
		Options: gametest.Options(t, chess.Game, "fen=r3k3/8/8/8/8/8/8/4K2R b Kq - 0 30"),
		Moves:   []game.Move{"e8c8", "e1g1"},
		Outcome: new(game.Win(chess.Black, game.Timeout)),
	}))
}

func TestAGameWithNoResultEndsInAStar(t *testing.T) {
	for _, outcome := range []*game.Outcome{nil, new(game.Draw(game.Aborted))} {
		assert.True(t, strings.HasSuffix(export(t, game.Record{Moves: []game.Move{"e2e4"}, Outcome: outcome}), "\n1. e4 *\n"))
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
		s := play(t, fen, "")
		for len(s.ToAct()) > 0 && len(record.Moves) < 200 {
			legal := s.Legal(s.ToAct()[0])
			move := legal[rng.IntN(len(legal))]
			s = s.Apply(s.ToAct()[0], move)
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
