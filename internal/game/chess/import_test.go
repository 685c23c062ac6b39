package chess_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/refusal"
)

var archive = chess.Game.(game.Archive)

const mostMoves = 200

// readFile describes each of a file's games by its moves, or by its refusal.
func readFile(file string) (games []string) {
	for text := range archive.Split(file) {
		record, err := archive.ReadRecord(text, mostMoves)
		if err != nil {
			games = append(games, err.Error())
			continue
		}
		var moves []string
		for _, move := range record.Moves {
			moves = append(moves, string(move))
		}
		games = append(games, strings.Join(moves, " "))
	}
	return games
}

func readRecord(t *testing.T, text string) game.Record {
	t.Helper()
	record, err := archive.ReadRecord(text, mostMoves)
	require.NoError(t, err, text)
	return record
}

func TestGamesAreFoundHoweverTheyAreJoined(t *testing.T) {
	for name, file := range map[string]string{
		"as the standard has it": "[Event \"a\"]\n\n1. e4 e5 1-0\n\n[Event \"b\"]\n\n1. d4 d5 0-1\n\n",
		"no blank lines":         "[Event \"a\"]\n1. e4 e5 1-0\n[Event \"b\"]\n1. d4 d5 0-1",
		"no line breaks":         `[White "a"] 1. e4 e5 1-0[White "b"] 1. d4 d5 0-1`,
		"no results":             "[White \"a\"]\n1. e4 e5\n[White \"b\"]\n1. d4 d5\n",
		"no tags":                "1. e4 e5 1-0 1. d4 d5 *",
		"no tags or results":     "1. e4 e5\n\n1. d4 d5\n",
		"CRLF, and two BOMs":     "\ufeff[Event \"a\"]\r\n\r\n1. e4 e5 *\r\n\ufeff[Event \"b\"]\r\n\r\n1. d4 d5 *\r\n\x1a",
		"blank lines among tags": "[Event \"a\"]\n\n[Site \"?\"]\n\n1. e4\n\ne5 *\n[Event \"b\"]\n\n1. d4 d5 *",
		"prose around them":      "My games :)\n\n[Event \"a\"]\n1. e4 e5 *\n\nRound 2\n1. d4 d5 *\n-- \nSent by phone",
		"tags in comments":       "1. e4 { see\n\n[Event \"x\"]\n1. c4 1-0 } e5 ; [Event \"y\"] {\n* 1. d4 d5 *",
		"escaped lines":          "% [Event \"x\"] 1. c4\n[Event \"a{\"]\n1. e4 e5 * {over}\n% {\n{next} 1. d4 d5 *",
		"results in variations":  "1. e4 (1. f3 e5 (1... e6 *) 2. g4 Qh4# 0-1) 1... e5 $1 *\n1.d4,d5 ½–½",
	} {
		assert.Equal(t, []string{"e2e4 e7e5", "d2d4 d7d5"}, readFile(file), name)
	}
}

func TestABadGameIsRefusedAtItsMoveAndSparesTheNext(t *testing.T) {
	for bad, why := range map[string]string{
		"1. e4 e5 2. Nf3 Nf3 *":                `At move 2... "Nf3": `,
		"1. e4 e5 2. -- Nc6 *":                 `At move 2. "--": `,
		"1. e4 e5 { cut short":                 "After 1... e5: A comment has no closing }",
		"1. e4 (1. d4 d5 *":                    "After 1. e4: A variation has no closing )",
		"1. e4 e5) 2. d4 *":                    "After 1... e5: A ) closes no variation",
		"1. e4 [D] e5 *":                       "After 1. e4: A [ starts no tag",
		"[Site \"cut\n1. e4 *":                 "A [ starts no tag",
		"":                                     "tags but no moves",
		`[Variant "Chess960"] 1. O-O *`:        `variant "Chess960"`,
		`[Variant "Crazyhouse"] 1. N@f3 {`:     `variant "Crazyhouse"`,
		`[FEN "8/8/8/8/8/8/8/8 w - - 0 1"] *`:  "impossible",
		`[Result "1-0"] 1. e4 0-1`:             "says 1-0, but the moves end in 0-1",
		"1. f3 e5 2. g4 Qh4# 1-0":              "checkmate makes it 0-1",
		"1. f3 e5 2. g4 Qh4# 3. a3 0-1":        `At move 3. "a3": The game is over`,
		strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 51): "limit is 200 moves",
	} {
		games := readFile("[Event \"bad\"]\n" + bad + "\n\n[Event \"good\"]\n1. d4 { fine } d5 *\n")
		require.Len(t, games, 2, bad)
		assert.Contains(t, games[0], why)
		assert.Equal(t, "d2d4 d7d5", games[1], bad)
	}
}

func TestTheEndingComesFromTheBoardAndTheTags(t *testing.T) {
	const shuffle = "Nf3 Nf6 Ng1 Ng8 "
	for text, want := range map[string]game.Outcome{
		"1. f3 e5 2. g4 Qh4#":                       game.Win(chess.Black, game.Checkmate),
		"1. e4 1-0":                                 game.Win(chess.White, game.Resigned),
		`[Result "0-1"] 1. e4`:                      game.Win(chess.Black, game.Resigned),
		`[Termination "Time forfeit"] 1. e4 1-0`:    game.Win(chess.White, game.Timeout),
		`[Termination "ada won on time"] 1. e4 1-0`: game.Win(chess.White, game.Timeout),
		`[Termination "Abandoned"] 0-1`:             game.Win(chess.Black, game.Abandoned),
		"1. e4 1/2-1/2":                             game.Draw(game.Agreement),
		"1. e4 *":                                   game.Draw(game.Aborted),
		shuffle + shuffle + "1/2":                   game.Draw(game.Repetition),
	} {
		assert.Equal(t, want, *readRecord(t, text).Outcome, text)
	}
}

func TestAGameMayGoOnPastADrawThatNeedsNoClaim(t *testing.T) {
	for text, result := range map[string]string{
		strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 6) + "f3 e5 g4 Qh4#":        "Qh4# 0-1",
		`[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 149 90"] Ra2 Kd8 Ra3 1-0`:    "91. Ra3 1-0",
		`[FEN "4k3/8/8/8/8/8/4r3/4K3 w - - 0 1"] Kxe2 Kd8 Ke3 1/2-1/2`: "2. Ke3 1/2-1/2",
	} {
		assert.Contains(t, strings.Join(strings.Fields(export(t, readRecord(t, text))), " "), result)
	}
}

const sample = `[Event "Club \"A\" \\ B"]
[site "Tromsø"]
[White "Lovelace, Ada"]
[Black "?"]
[Result "1-0"]
[WhiteElo "1850"]
[BlackElo "-"]
[TimeControl "180+2"]

1. e4 {[%clk 0:02:59.9]} 1... e5 { [%eval 0.2] } { [%clk
1:00:00] } 2. Nf3 !? (2. f4 {[%clk 0:00:01]}) 2... Nc6 +- {[%clk 0:00:00]} 1-0
`

func TestTagsAndClocksAreKept(t *testing.T) {
	record := readRecord(t, sample)
	assert.Equal(t, []string{"Lovelace, Ada", ""}, record.Names)
	assert.Equal(t, []int{1850, 0}, record.Ratings)
	assert.Equal(t, []time.Duration{179900 * time.Millisecond, time.Hour, game.NoClock, 0}, record.Clocks)
	assert.Equal(t, `[Event "Club \"A\" \\ B"]
[Site "Tromsø"]
[Date "????.??.??"]
[Round "?"]
[White "Lovelace, Ada"]
[Black "?"]
[Result "1-0"]
[BlackElo "-"]
[ECO "C44"]
[Imported "1"]
[Opening "King's Knight Opening: Normal Variation"]
[TimeControl "180+2"]
[WhiteElo "1850"]

1. e4 { [%clk 0:02:59.9] } 1... e5 { [%clk 1:00:00] } 2. Nf3 Nc6
{ [%clk 0:00:00] } 1-0

`, export(t, record))
}

// FuzzImport checks that any text is read or refused, and that what is read comes back from its export.
func FuzzImport(f *testing.F) {
	f.Add(sample + sample)
	f.Add("[FEN \"6k1/4P3/8/8/8/8/8/4K2R b K - 0 9\"]\n9... Kg7 10. e8(Q) Kf6 11. 0-0+ ; fine\n% x\n* 1. e4 {")
	f.Add("1 e4 ♞f6 2 e5!? N 2…d5 ± 3 e×d6 e. p. $14 (3. d4 (3. c3)) ½–½")
	f.Fuzz(func(t *testing.T, file string) {
		for text := range archive.Split(file) {
			record, err := archive.ReadRecord(text, mostMoves)
			if err != nil {
				require.False(t, refusal.IsFault(err), "%v", err)
				continue
			}
			games := slices.Collect(archive.Split(export(t, record)))
			require.Len(t, games, 1)
			again := readRecord(t, games[0])
			require.Equal(t, record.Options, again.Options)
			require.Equal(t, record.Moves, again.Moves)
			require.Equal(t, record.Clocks, again.Clocks)
			require.Equal(t, record.Outcome.Winners, again.Outcome.Winners)
		}
	})
}
