package uci

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"sync"
	"time"

	"arcade/internal/game"
)

// maxAnalysisTime is how long an engine may take over one position before it is killed.
const maxAnalysisTime = 30 * time.Second

// Question asks what an engine thinks of a position, at its full strength.
type Question struct {
	FEN   string
	Moves []game.Move // played since that position
	Nodes int         // how many positions to search
	Lines int         // how many of the best moves to report, at least 1
}

// Answer is what an engine thinks of a position.
type Answer struct {
	Engine string // the name that the engine gives itself, which may be any text
	Lines  []Line // the best first, and fewer than were asked for if there are fewer moves
}

// Line is a move, the play that the engine expects to follow it, and where that leads.
type Line struct {
	Moves []game.Move // never empty, and not checked to be legal
	Score Score
}

// Score is how good a position is for the side to move.
type Score struct {
	Centipawns int
	Mate       int // the moves until that side mates or, if negative, is mated; 0 if no mate is in sight
}

// Chance is the chance of winning, from 0 to 100, by the formula that lichess has fitted to its players' games.
func (s Score) Chance() float64 {
	const limit, slope = 1000, 0.00368208
	centipawns := min(max(s.Centipawns, -limit), limit)
	switch {
	case s.Mate > 0:
		centipawns = limit
	case s.Mate < 0:
		centipawns = -limit
	}
	return 100 / (1 + math.Exp(-slope*float64(centipawns)))
}

// Analyse answers a question about a position in which there is a legal move. When the context ends it gives
// up, and tells the engine to stop.
func (e *Engines) Analyse(ctx context.Context, q Question) (Answer, error) {
	answer, err := run(ctx, e, func(p *process) (Answer, error) { return p.analyse(e.lifetime, ctx, q) })
	return answer, cmp.Or(err, ctx.Err())
}

// analyse reads the engine's whole reply even if the request has ended, so that the process can be used again.
func (p *process) analyse(lifetime, request context.Context, q Question) (Answer, error) {
	if err := p.prepare(lifetime, 1, q.Lines); err != nil {
		return Answer{}, err
	}
	lines := make([]Line, q.Lines)
	keepLatest := func(text string) {
		if rank, line, ok := parseInfo(text); ok && rank >= 1 && rank <= len(lines) {
			lines[rank-1] = line
		}
	}
	search := fmt.Sprint(positionCommand(q.FEN, q.Moves), "\ngo nodes ", q.Nodes)
	if err := p.searchUntil(lifetime, request, search, keepLatest); err != nil {
		return Answer{}, err
	}
	if request.Err() != nil {
		return Answer{}, nil //nolint:nilerr // An error would have the process killed, and nobody wants the answer.
	}
	for len(lines) > 0 && lines[len(lines)-1].Moves == nil {
		lines = lines[:len(lines)-1]
	}
	if len(lines) == 0 || lines[0].Moves == nil {
		return Answer{}, errors.New("it gave no score")
	}
	return Answer{Engine: p.name, Lines: lines}, nil
}

// searchUntil runs a search, and stops it early if the request ends.
func (p *process) searchUntil(lifetime, request context.Context, search string, onLine func(string)) error {
	// The engine must get "stop" after this search's "go" and before the next one's. Its first line shows the former.
	finish := func() {}
	watch := sync.OnceFunc(func() { finish = p.stopWhenDone(request) })
	_, err := p.exchange(lifetime, maxAnalysisTime, search, "bestmove", func(line string) {
		watch()
		onLine(line)
	})
	finish()
	return err
}

// stopWhenDone sends "stop" when the context ends. Nothing is sent once finish has returned.
func (p *process) stopWhenDone(ctx context.Context) (finish func()) {
	sent := make(chan struct{})
	prevent := context.AfterFunc(ctx, func() {
		defer close(sent)
		_, _ = io.WriteString(p.input, "stop\n") // If the engine has died, the reader reports it.
	})
	return func() {
		prevented := prevent()
		if !prevented {
			<-sent
		}
	}
}

// parseInfo reads a line such as "info depth 9 multipv 1 score cp 31 pv e2e4 e7e5". It reports false for any other
// line, and for a score that is only a bound.
func parseInfo(text string) (rank int, line Line, ok bool) {
	head, variation, hasVariation := strings.Cut(text, " pv ")
	words := strings.Fields(head)
	if !hasVariation || words[0] != "info" || strings.Contains(head, "bound") || strings.Contains(head, " string") {
		return 0, Line{}, false
	}
	rank = 1
	for i, word := range words[:len(words)-1] {
		number, err := strconv.Atoi(words[i+1])
		switch {
		case err != nil:
		case word == "multipv":
			rank = number
		case word == "cp":
			line.Score, ok = Score{Centipawns: number}, true
		case word == "mate":
			line.Score, ok = Score{Mate: number}, true
		}
	}
	for move := range strings.FieldsSeq(variation) {
		line.Moves = append(line.Moves, game.Move(move))
	}
	return rank, line, ok
}
