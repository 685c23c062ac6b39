package uci

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"

	"arcade/internal/game"
)

var ratingOption = regexp.MustCompile(`^option name UCI_Elo type spin .*min (\d{1,5}) max (\d{1,5})`)

// process is one running engine, used by one goroutine at a time.
type process struct {
	command *exec.Cmd
	input   io.WriteCloser
	output  io.ReadCloser
	lines   *bufio.Scanner // fails on a line longer than 64 KB

	name                 string
	minRating, maxRating int // the ratings that it can play at; 0 if it offers none
	multiPV              int // how many lines it has been told to report
}

func start(ctx context.Context, path string) (*process, error) {
	p := &process{command: exec.Command(path), multiPV: 1}
	var inputErr, outputErr error
	p.input, inputErr = p.command.StdinPipe()
	p.output, outputErr = p.command.StdoutPipe()
	if err := cmp.Or(inputErr, outputErr); err != nil {
		return nil, err
	}
	if err := p.command.Start(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrMissing, err)
	}
	p.lines = bufio.NewScanner(p.output)
	if _, err := p.exchange(ctx, maxStartup, "uci", "uciok", p.readGreeting); err != nil {
		p.kill()
		return nil, err
	}
	return p, nil
}

// readGreeting notes the engine's name and its range of ratings, from a line of its answer to "uci".
func (p *process) readGreeting(line string) {
	if name, ok := strings.CutPrefix(line, "id name "); ok {
		p.name = name
	}
	if ratings := ratingOption.FindStringSubmatch(line); ratings != nil {
		p.minRating, _ = strconv.Atoi(ratings[1])
		p.maxRating, _ = strconv.Atoi(ratings[2])
	}
}

func (p *process) bestMove(ctx context.Context, r Request, thinking time.Duration) (game.Move, error) {
	if err := p.prepare(ctx, r.Strength, 1); err != nil {
		return "", err
	}
	search := fmt.Sprint(positionCommand(r.FEN, r.Moves), "\ngo movetime ", max(thinking.Milliseconds(), 1))
	if r.Depth > 0 {
		search += fmt.Sprint(" depth ", r.Depth)
	}
	reply, err := p.exchange(ctx, thinking+maxDelay, search, "bestmove", ignoreLine)
	move, _, _ := strings.Cut(reply, " ")
	return game.Move(move), err
}

// prepare sets the options for a search, and waits until the engine is ready for it.
func (p *process) prepare(ctx context.Context, strength float64, lines int) error {
	options := p.strengthOptions(strength)
	if lines != p.multiPV {
		options += fmt.Sprintf("setoption name MultiPV value %d\n", lines)
		p.multiPV = lines
	}
	_, err := p.exchange(ctx, maxStartup, options+"isready", "readyok", ignoreLine)
	return err
}

func positionCommand(fen string, moves []game.Move) string {
	words := []string{"position fen", fen}
	if len(moves) > 0 {
		words = append(words, "moves")
	}
	for _, move := range moves {
		words = append(words, string(move))
	}
	return strings.Join(words, " ")
}

func ignoreLine(string) {}

func (p *process) strengthOptions(strength float64) string {
	if p.maxRating == 0 {
		return ""
	}
	rating := p.minRating + int(strength*float64(p.maxRating-p.minRating))
	return fmt.Sprintf("setoption name UCI_LimitStrength value %t\n", strength < 1) +
		fmt.Sprintf("setoption name UCI_Elo value %d\n", rating)
}

// exchange sends commands, reads up to a line that starts with the given word, and returns the rest of that line. The
// lines before it go to onLine.
func (p *process) exchange(
	ctx context.Context, limit time.Duration, commands, word string, onLine func(string),
) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	defer context.AfterFunc(ctx, p.closePipes)()

	_, err := io.WriteString(p.input, commands+"\n")
	for err == nil && p.lines.Scan() {
		line := strings.Join(strings.Fields(p.lines.Text()), " ")
		if first, rest, _ := strings.Cut(line, " "); first == word {
			return rest, nil
		}
		onLine(line)
	}
	return "", fmt.Errorf("waiting for %s: %w", word, cmp.Or(ctx.Err(), err, p.lines.Err(), io.ErrUnexpectedEOF))
}

// closePipes interrupts a blocked read or write. Killing the engine would not, if a child process of its own held the
// pipes open.
func (p *process) closePipes() {
	p.input.Close()
	p.output.Close()
}

func (p *process) kill() {
	// These calls fail only to report that the process has died, which is what is wanted.
	_ = p.command.Process.Kill()
	_ = p.command.Wait()
}
