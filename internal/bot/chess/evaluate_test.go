package chess_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/bot"
	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/testkit/evaltest"
	"arcade/internal/testkit/gametest"
	"arcade/internal/testkit/outside"
	"arcade/internal/testkit/ucitest"
)

func newEvaluator(t *testing.T, enginePath string) bot.Evaluator {
	return newBot(t, enginePath).(bot.Evaluator)
}

func assertProvesMates(t *testing.T, level game.Level, engine string) {
	const legalsMate = "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1"
	e := newEvaluator(t, "")
	for moves, want := range map[string]game.Evaluation{
		mateInOne:             {Best: "d8h4", Proof: game.Proof{Result: game.Won, Moves: 1}},
		legalsMate:            {Best: "c4f7", Proof: game.Proof{Result: game.Won, Moves: 2}},
		legalsMate + " Bxf7+": {Best: "e8e7", Proof: game.Proof{Result: game.Lost, Moves: 1}},
	} {
		got := evaltest.Evaluate(t, e, gametest.Play(t, chess.Game, moves), level)
		assert.Equal(t, want.Best, got.Best)
		assert.Equal(t, want.Proof, got.Proof)
		assert.Contains(t, got.Engine, engine)
	}
}

func TestTheBuiltInSearchProvesMates(t *testing.T) {
	assertProvesMates(t, game.Hard, game.BuiltInEngine)
}

func TestStockfishProvesMates(t *testing.T) {
	outside.Program(t, "stockfish", "/usr/games/stockfish")
	assertProvesMates(t, game.Engine, "Stockfish ")
}

func TestAReviewMarksALostQueenAndAnAllowedMate(t *testing.T) {
	e, start := newEvaluator(t, ""), gametest.Start(t, chess.Game, 2)
	assert.Contains(t, evaltest.Marked(evaltest.Review(t, e, start, "e4 e5 Nf3 Qh4 Nxh4")), "d8h4??")
	assert.Contains(t, evaltest.Marked(evaltest.Review(t, e, start, mateInOne+" Qh4#")), "g2g4??")
}

func TestOnlyAThirdOccurrenceSavesTheLosingSide(t *testing.T) {
	const queenUp, shuffle = "e4 e5 Nf3 Qh4 Nxh4 ", "Nc6 Nc3 Nb8 "
	e := newEvaluator(t, "")
	once := gametest.Play(t, chess.Game, queenUp+shuffle+"Nb1")
	assert.Less(t, evaltest.Evaluate(t, e, once, game.Hard).Chance, 10.0)

	twice := gametest.Continue(t, once, shuffle+"Nb1")
	assert.InDelta(t, 50, evaltest.Evaluate(t, e, twice, game.Hard).Chance, 0.01)
}

func TestAnEnginesNameStaysText(t *testing.T) {
	for name, want := range map[string]string{
		`Deep\033[2J\tThought`:   "Deep [2J Thought",
		strings.Repeat("x", 500): strings.Repeat("x", 40),
		`\007`:                   "UCI engine",
	} {
		path := ucitest.Program(t, `printf 'id name `+name+`\nuciok\nreadyok\ninfo score cp 0 pv e2e4\nbestmove e2e4\n'
			exec cat > /dev/null`)
		got := evaltest.Evaluate(t, newEvaluator(t, path), gametest.Start(t, chess.Game, 2), game.Engine)
		assert.Equal(t, want, got.Engine)
	}
}

func TestTheBuiltInSearchJudgesWhenTheEngineFails(t *testing.T) {
	for name, path := range map[string]string{
		"missing":         filepath.Join(t.TempDir(), "none"),
		"dies thinking":   ucitest.Engine(t, "exit 1"),
		"gives no score":  ucitest.Engine(t, "echo bestmove d8h4"),
		"plays illegally": ucitest.Engine(t, "echo info score cp 0 pv e2e4; echo bestmove e2e4"),
	} {
		e, s := newEvaluator(t, path), gametest.Play(t, chess.Game, mateInOne)
		for range 2 {
			assert.Equal(t, game.BuiltInEngine, evaltest.Evaluate(t, e, s, game.Engine).Engine, name)
		}
		log, _ := os.ReadFile(path + ".log") // A missing engine has none.
		assert.LessOrEqual(t, strings.Count(string(log), "go nodes"), 1, "the engine that %s was asked again", name)
	}
}

func TestReviewsAndPlayDoNotShareAProcess(t *testing.T) {
	path := ucitest.Engine(t, "echo info score cp 0 pv e2e4; echo bestmove e2e4")
	b, s := newBot(t, path), gametest.Start(t, chess.Game, 2)
	for range 2 {
		evaltest.Evaluate(t, b.(bot.Evaluator), s, game.Engine)
		think(t.Context(), t, b, turnOf(s, game.Engine))
	}
	log, err := os.ReadFile(path + ".log")
	require.NoError(t, err)
	assert.Equal(t, 2, strings.Count(string(log), "uci\n"))
}
