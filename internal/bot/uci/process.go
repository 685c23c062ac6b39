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

	minRating, maxRating int // the ratings that it can play at; 0 if it offers none
}

func start(ctx context.Context, path string) (*process, error) {
	p := &process{command: exec.Command(path)}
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
	if _, err := p.exchange(ctx, maxStartup, "uci", "uciok"); err != nil {
		p.kill()
		return nil, err
	}
	return p, nil
}

func (p *process) bestMove(ctx context.Context, r Request, thinking time.Duration) (game.Move, error) {
	if _, err := p.exchange(ctx, maxStartup, p.strengthOptions(r.Strength)+"isready", "readyok"); err != nil {
		return "", err
	}
	var search strings.Builder
	search.WriteString("position fen " + r.FEN)
	if len(r.Moves) > 0 {
		search.WriteString(" moves")
	}
	for _, move := range r.Moves {
		fmt.Fprint(&search, " ", move)
	}
	fmt.Fprint(&search, "\ngo movetime ", max(thinking.Milliseconds(), 1))
	if r.Depth > 0 {
		fmt.Fprint(&search, " depth ", r.Depth)
	}
	reply, err := p.exchange(ctx, thinking+maxDelay, search.String(), "bestmove")
	move, _, _ := strings.Cut(reply, " ")
	return game.Move(move), err
}

func (p *process) strengthOptions(strength float64) string {
	if p.maxRating == 0 {
		return ""
	}
	rating := p.minRating + int(strength*float64(p.maxRating-p.minRating))
	return fmt.Sprintf("setoption name UCI_LimitStrength value %t\n", strength < 1) +
		fmt.Sprintf("setoption name UCI_Elo value %d\n", rating)
}

// exchange sends commands, reads up to a line that starts with the given word, and returns the rest of that line. On
// the way it records the engine's range of ratings, if the engine announces one.
func (p *process) exchange(ctx context.Context, limit time.Duration, commands, word string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	defer context.AfterFunc(ctx, p.closePipes)()

	_, err := io.WriteString(p.input, commands+"\n")
	for err == nil && p.lines.Scan() {
		line := strings.Join(strings.Fields(p.lines.Text()), " ")
		if first, rest, _ := strings.Cut(line, " "); first == word {
			return rest, nil
		}
		if ratings := ratingOption.FindStringSubmatch(line); ratings != nil {
			p.minRating, _ = strconv.Atoi(ratings[1])
			p.maxRating, _ = strconv.Atoi(ratings[2])
		}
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
