package chess

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"
	"unicode"

	"arcade/internal/bot/chess/search"
	"arcade/internal/bot/uci"
	"arcade/internal/game"
	"arcade/internal/game/chess"
)

const (
	// Either number of nodes takes about a sixteenth of a second.
	engineNodes  = 30_000
	builtInNodes = 90_000

	// builtInScale stretches the built-in search's scores. It sees less far than the engine that the formula for winning
	// chances was made for, so it finds smaller advantages. This factor is a least-squares fit to lichess's evaluations.
	builtInScale = 1.25

	// retryDelay is how long reviews do without an engine that has failed, so that one that hangs does not hold up
	// every position.
	retryDelay    = time.Minute
	maxNameLength = 40
)

// Evaluate judges a position with the engine if the turn asks for it and it works, or else with the built-in search.
func (b *Bot) Evaluate(ctx context.Context, turn game.Turn) (game.Evaluation, error) {
	view, ok := turn.View.(chess.View)
	if !ok || len(view.Legal) == 0 {
		return game.Evaluation{}, errors.New("chess bot: there is no move to judge")
	}
	if turn.Level == game.Engine && b.analyst.available() {
		evaluation, err := b.analyst.evaluate(ctx, view)
		if err == nil || ctx.Err() != nil {
			return evaluation, ctx.Err()
		}
		b.analyst.noteFailure(ctx, err)
	}
	searcher := b.judges.Get().(*search.Searcher)
	defer b.judges.Put(searcher)
	start, since := recentPlay(view)
	verdict := searcher.Judge(ctx, start, since, builtInNodes)
	score := uci.Score{Centipawns: int(builtInScale * float64(verdict.Centipawns)), Mate: verdict.Mate}
	return evaluationOf(score, game.Move(verdict.Move.String()), game.BuiltInEngine), ctx.Err()
}

func evaluationOf(score uci.Score, best game.Move, engine string) game.Evaluation {
	evaluation := game.Evaluation{Chance: score.Chance(), Best: best, Engine: engine}
	switch {
	case score.Mate > 0:
		evaluation.Proof = game.Proof{Result: game.Won, Moves: score.Mate}
	case score.Mate < 0:
		evaluation.Proof = game.Proof{Result: game.Lost, Moves: -score.Mate}
	}
	return evaluation
}

// analyst is the engine as reviews use it. It has a process of its own, because what an engine remembers from a search
// at full strength would make it play better at a lower one.
type analyst struct {
	engine   *uci.Engines
	failedAt atomic.Pointer[time.Time]
}

func newAnalyst(path string) *analyst { return &analyst{engine: uci.New(path, 1)} }

func (a *analyst) available() bool {
	failedAt := a.failedAt.Load()
	return failedAt == nil || time.Since(*failedAt) >= retryDelay
}

func (a *analyst) noteFailure(ctx context.Context, err error) {
	a.failedAt.Store(new(time.Now()))
	// Many servers have no engine, and the review names what it used.
	if !errors.Is(err, uci.ErrMissing) {
		slog.WarnContext(ctx, "the chess engine failed in a review", "error", err)
	}
}

func (a *analyst) evaluate(ctx context.Context, view chess.View) (game.Evaluation, error) {
	question := uci.Question{Nodes: engineNodes, Lines: 1}
	question.FEN, question.Moves = view.Recent()
	answer, err := a.engine.Analyse(ctx, question)
	if err != nil {
		return game.Evaluation{}, err
	}
	line := answer.Lines[0]
	if err := checkLegal(view, line.Moves[0]); err != nil {
		return game.Evaluation{}, err
	}
	return evaluationOf(line.Score, line.Moves[0], displayName(answer.Engine)), nil
}

// displayName makes the name that an engine gives itself fit for a terminal.
func displayName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	name = fmt.Sprintf("%.*s", maxNameLength, strings.Join(words, " "))
	return cmp.Or(name, "UCI engine")
}
