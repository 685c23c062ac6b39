// Package lichess reads chess puzzles in the format of lichess's puzzle database.
package lichess

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"

	"arcade/internal/bot/chess/position"
	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/puzzle"
	"arcade/internal/refusal"
	"arcade/internal/textfile"
)

const (
	// MaxRows is how many rows are read, not counting a header or blank lines.
	MaxRows = 100_000
	// maxBytes ends the reading of a file that has more blank lines than rows. A row of lichess's has about 190 bytes.
	maxBytes = MaxRows * 1000

	maxMoves  = 100
	maxRating = 4000
)

var uciPattern = regexp.MustCompile(`^([a-h][1-8]){2}[nbrq]?$`)

// Result is what a file held.
type Result struct {
	Set     *puzzle.Set
	Skipped int
	// FirstFault says what is wrong with the first row that was skipped.
	FirstFault error
}

// ReadFile reads a file, and unpacks it if its name ends in .zst.
func ReadFile(path string) (Result, error) {
	file, err := os.Open(path)
	if err != nil {
		return Result{}, err
	}
	defer file.Close()
	if !strings.EqualFold(filepath.Ext(path), ".zst") {
		return Read(file)
	}
	unpacked, err := zstd.NewReader(file, zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(true))
	if err != nil {
		return Result{}, err
	}
	defer unpacked.Close()
	return Read(unpacked)
}

// Read reads the first MaxRows rows, and skips those that are bad. It fails if none is good.
func Read(file io.Reader) (Result, error) {
	result := Result{Set: puzzle.NewSet(chess.Game.Info().ID)}
	lines, parser := textfile.NewScanner(io.LimitReader(file, maxBytes)), newParser()
	for result.Set.Len()+result.Skipped < MaxRows && lines.Scan() {
		line := strings.TrimSpace(lines.Text())
		if line == "" {
			continue
		}
		p, isHeader, err := parser.parse(line)
		switch {
		case isHeader:
		case err == nil:
			result.Set.Add(p)
		default:
			result.Skipped++
			if result.FirstFault == nil {
				result.FirstFault = fmt.Errorf("row %d: %w", result.Set.Len()+result.Skipped, err)
			}
		}
	}
	return result, result.check(lines.Err())
}

// check says why a file is refused, if it is. One that ends in the middle is not, since the first part of a download is
// all that is ever read.
func (r Result) check(readErr error) error {
	switch {
	case errors.Is(readErr, bufio.ErrTooLong):
		return fmt.Errorf("it has a line of over %d KiB, so it is not a CSV file of puzzles", bufio.MaxScanTokenSize>>10)
	case r.Set.Len() > 0 && (readErr == nil || errors.Is(readErr, io.ErrUnexpectedEOF)):
		return nil
	case readErr != nil:
		return fmt.Errorf("it can't be read: %w", readErr)
	case r.Skipped > 0:
		return fmt.Errorf("none of its %d rows is a puzzle; %w", r.Skipped, r.FirstFault)
	}
	return errors.New("it has no puzzles")
}

// parser turns lines into puzzles.
type parser struct {
	// These are the indexes of the columns. They are lichess's own unless a header says otherwise.
	fen, moves, rating int

	buffer *bufio.Reader
	reader *csv.Reader // of the buffer
}

func newParser() *parser {
	buffer := bufio.NewReader(nil)
	reader := csv.NewReader(buffer)
	reader.LazyQuotes, reader.TrimLeadingSpace, reader.ReuseRecord = true, true, true
	reader.FieldsPerRecord = -1
	return &parser{fen: 1, moves: 2, rating: 3, buffer: buffer, reader: reader}
}

func (r *parser) parse(line string) (p puzzle.Puzzle, isHeader bool, err error) {
	// The reader is given one line at a time, so that a stray quote can't swallow the rows after it.
	r.buffer.Reset(strings.NewReader(line))
	fields, err := r.reader.Read()
	if err != nil {
		return p, false, err
	}
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	column := func(name string) int {
		return slices.IndexFunc(fields, func(field string) bool { return strings.EqualFold(field, name) })
	}
	if column("FEN") >= 0 && column("Moves") >= 0 && column("Rating") >= 0 {
		r.fen, r.moves, r.rating = column("FEN"), column("Moves"), column("Rating")
		return p, true, nil
	}
	if len(fields) <= max(r.fen, r.moves, r.rating) {
		return p, false, errors.New("it lacks a column: lichess has PuzzleId, FEN, Moves and Rating, with commas between")
	}
	p, err = newPuzzle(fields[r.fen], fields[r.moves], fields[r.rating])
	return p, false, err
}

func newPuzzle(fen, moves, rating string) (puzzle.Puzzle, error) {
	number, err := strconv.Atoi(rating)
	if err != nil || number < 1 || number > maxRating {
		return puzzle.Puzzle{}, fmt.Errorf("the rating %s is not a number from 1 to %d", refusal.Quote(rating), maxRating)
	}
	options, err := game.Resolve(chess.Game.Info().Options, []game.Setting{{Name: "fen", Value: fen}})
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	if options.Text("fen") == "" {
		return puzzle.Puzzle{}, errors.New("it has no position")
	}
	line := puzzle.SplitMoves(strings.ToLower(moves))
	if err := checkLine(options.Text("fen"), line); err != nil {
		return puzzle.Puzzle{}, err
	}
	return puzzle.Puzzle{
		Game: chess.Game.Info().ID, Options: options, Setup: line[:1], Solution: line[1:], Rating: number,
	}, nil
}

// checkLine uses the bot's move generator, because the rules' own would take a minute over a whole file.
func checkLine(fen string, line []game.Move) error {
	if len(line) == 0 || len(line)%2 != 0 || len(line) > maxMoves {
		return fmt.Errorf("it needs an even number of moves, up to %d, of which the first is the opponent's", maxMoves)
	}
	at := position.FromFEN(fen)
	var buffer [256]position.Move
	for _, text := range line {
		if !uciPattern.MatchString(string(text)) {
			return fmt.Errorf("the move %s is not in UCI notation", refusal.Quote(string(text)))
		}
		move := position.FromUCI(string(text))
		legal := slices.Contains(at.AppendQuiet(at.AppendTactical(buffer[:0])), move) && at.Play(move)
		if !legal {
			return fmt.Errorf("the move %s is not legal", text)
		}
	}
	return nil
}
