// Package chess is the chess bot. It has its own search at six levels, and can also play through a UCI engine.
package chess

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"

	"arcade/internal/bot/chess/position"
	"arcade/internal/bot/chess/search"
	"arcade/internal/bot/uci"
	"arcade/internal/game"
	"arcade/internal/game/chess"
)

// Bot plays chess. Close it to end its engines.
type Bot struct {
	searchers sync.Pool // of *search.Searcher, which is too large to allocate for each move
	judges    sync.Pool // the same, for reviews
	engines   *uci.Engines
	analyst   *analyst
}

// New returns a bot whose engine level runs the UCI engine at a path, or Stockfish if the path is empty.
// Nothing is started or allocated until it is needed.
func New(enginePath string) *Bot {
	if enginePath == "" {
		enginePath = findStockfish()
	}
	return &Bot{
		searchers: sync.Pool{New: func() any { return new(search.Searcher) }},
		judges:    sync.Pool{New: func() any { return new(search.Searcher) }},
		engines:   uci.New(enginePath, maxEngines),
		analyst:   newAnalyst(enginePath),
	}
}

// Close ends the engine processes and waits for them.
func (b *Bot) Close() {
	b.engines.Close()
	b.analyst.engine.Close()
}

// Think chooses a move. If the engine fails, the hard level moves instead, and the plan's notice says so.
func (b *Bot) Think(ctx context.Context, turn game.Turn, rng *rand.Rand) (game.Plan, error) {
	view, ok := turn.View.(chess.View)
	if !ok || len(view.Legal) == 0 {
		return game.Plan{}, errors.New("chess bot: there is no move to make")
	}
	var notice game.Notice
	if turn.Level == game.Engine {
		move, err := b.askEngine(ctx, view, turn.Strength)
		if err == nil {
			return game.PlanOf(move), nil
		}
		notice = reportEngineFailure(ctx, err)
	}
	style := styleOf(turn.Level, view, rng)
	plan := game.PlanOf(b.search(ctx, view, style, rng))
	plan.Notice = notice
	return plan, nil
}

func (b *Bot) search(ctx context.Context, view chess.View, style search.Style, rng *rand.Rand) game.Move {
	start, since := recentPlay(view)
	searcher := b.searchers.Get().(*search.Searcher)
	defer b.searchers.Put(searcher)
	best := searcher.Best(ctx, start, since, style, rng)
	return game.Move(best.String())
}

// recentPlay is view.Recent in the search's own types.
func recentPlay(view chess.View) (start position.Position, since []position.Move) {
	fen, recent := view.Recent()
	for _, move := range recent {
		since = append(since, position.FromUCI(string(move)))
	}
	return position.FromFEN(fen), since
}
