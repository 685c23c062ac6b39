package lichess_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"arcade/internal/game/chess"
	"arcade/internal/puzzle/lichess"
)

const (
	header = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"
	fen    = "2r3k1/p4ppp/8/8/8/8/3R1PPP/3R2K1 b - - 0 1"
	moves  = "a7a6 d2d8 c8d8 d1d8"
	row    = "aaaaa," + fen + "," + moves + ",1100,80,90,200,mate short,https://example.com/1,\n"
	want   = "1100;a7a6;d2d8 c8d8 d1d8;fen=" + fen
)

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(header + row)
	require.NoError(t, err)
	for name, file := range map[string]string{
		"with a header":      header + row,
		"without":            row,
		"four columns":       "a," + fen + "," + moves + ",1100",
		"other columns":      ",rating,moves,fen,note\n0,1100," + moves + "," + fen + ",x",
		"quoted":             `"a", "` + fen + `","` + strings.ToUpper(moves) + `",1100 ,"x, y"`,
		"CRLF and a mark":    "\ufeff" + strings.ReplaceAll(header+"\n"+row, "\n", "\r\n"),
		"old Macintosh ends": strings.ReplaceAll(header+row, "\n", "\r"),
		"UTF-16":             utf16,
	} {
		result, err := lichess.Read(strings.NewReader(file))
		require.NoError(t, err, name)
		require.Equal(t, 1, result.Set.Len(), name)
		assert.Equal(t, want, result.Set.At(0).Line(), name)
		assert.Zero(t, result.Skipped, name)
	}
}

func TestABadRowIsCountedAndSkipped(t *testing.T) {
	for bad, cause := range map[string]string{
		"a;b;c;d":                                  "lacks a column",
		`a,"` + fen + "," + moves + ",1100":        "lacks a column",
		"a," + fen + "," + moves + ",hard":         `the rating "hard"`,
		"a,8/8/8/8/8/8/8/8 w - - 0 1,a1a2 a2a3,99": "0 kings",
		"a,," + moves + ",1100":                    "no position",
		"a," + fen + ",a7a6,1100":                  "even number of moves",
		"a," + fen + ",a7a6 Rd8+,1100":             "not in UCI",
		"a," + fen + ",a7a6 d1d8,1100":             "d1d8 is not legal",
	} {
		result, err := lichess.Read(strings.NewReader(header + row + bad + "\n" + row))
		require.NoError(t, err, bad)
		assert.Equal(t, 2, result.Set.Len(), bad)
		assert.Equal(t, 1, result.Skipped, bad)
		assert.ErrorContains(t, result.FirstFault, "row 2: ", bad)

		_, err = lichess.Read(strings.NewReader(bad))
		assert.ErrorContains(t, err, cause, bad)
	}
}

func TestAFileOfNoPuzzlesIsRefused(t *testing.T) {
	causes := map[string]string{"": "no puzzles", header: "no puzzles", strings.Repeat("x", 70_000): "64 KiB"}
	for file, cause := range causes {
		_, err := lichess.Read(strings.NewReader(file))
		assert.ErrorContains(t, err, cause)
	}
}

func TestOnlyTheFirstRowsAreRead(t *testing.T) {
	result, err := lichess.Read(strings.NewReader(header + strings.Repeat("bad\n", lichess.MaxRows-1) + row + row))
	require.NoError(t, err)
	assert.Equal(t, 1, result.Set.Len())
}

func manyRows(count int) []byte {
	file := []byte(header)
	for i := range count {
		file = fmt.Appendf(file, "%d,%s,%s,%d,80,90,200,mate short,https://example.com/%d,\n", i, fen, moves, 1+i%3000, i*i)
	}
	return file
}

func TestAPackedFileIsReadEvenIfItsDownloadWasCutShort(t *testing.T) {
	encoder, err := zstd.NewWriter(nil)
	require.NoError(t, err)
	packed, path := encoder.EncodeAll(manyRows(3000), nil), filepath.Join(t.TempDir(), "puzzles.csv.zst")
	read := func(file []byte) (lichess.Result, error) {
		require.NoError(t, os.WriteFile(path, file, 0o600))
		return lichess.ReadFile(path)
	}
	result, err := read(packed)
	require.NoError(t, err)
	assert.Equal(t, 3000, result.Set.Len())

	result, err = read(packed[:len(packed)*3/4])
	require.NoError(t, err)
	assert.Greater(t, result.Set.Len(), 1000)

	_, err = read([]byte(row))
	assert.ErrorContains(t, err, "can't be read")
}

// Whatever the quick check lets in, the rules must be able to play.
func FuzzRead(f *testing.F) {
	f.Add(header + row)
	f.Add("a,r3k2r/6P1/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9,e5d6 e8c8 g7h8n d8h8,1500")
	f.Fuzz(func(t *testing.T, file string) {
		result, _ := lichess.Read(strings.NewReader(file))
		for i := range result.Set.Len() {
			p := result.Set.At(i)
			_, err := p.Course(chess.Game, p.Solution)
			require.NoError(t, err, p.Line())
		}
	})
}

func BenchmarkRead(b *testing.B) {
	file := manyRows(lichess.MaxRows)
	for b.Loop() {
		_, err := lichess.Read(bytes.NewReader(file))
		require.NoError(b, err)
	}
}
