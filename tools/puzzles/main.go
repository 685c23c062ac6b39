// Command puzzles makes, checks and rates the built-in puzzles. See docs/making-puzzles.md.
package main

import (
	"context"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"arcade/internal/bot/uci"
	"arcade/internal/game"
	chessrules "arcade/internal/game/chess"
	"arcade/internal/game/connect4"
	"arcade/internal/game/tictactoe"
	"arcade/internal/puzzle"
	"arcade/tools/puzzles/chess"
	"arcade/tools/puzzles/lines"
)

// maker is what the tool needs to know of a game. Every puzzle that it is given is legal.
type maker interface {
	// PlayGame plays one game, and returns the sound puzzles that it finds there, without their ratings.
	PlayGame(ctx context.Context, rng *rand.Rand) ([]puzzle.Puzzle, error)
	// Count notes a puzzle that has been kept, so that the maker can look for other kinds.
	Count(p puzzle.Puzzle)
	// Rate estimates how hard a puzzle is.
	Rate(ctx context.Context, p puzzle.Puzzle) (int, error)
	// Check returns what is unsound about a puzzle, or "" if nothing is.
	Check(ctx context.Context, p puzzle.Puzzle) (objection string, err error)
	// SuitsDaily reports whether a puzzle, with its rating, would make a good daily.
	SuitsDaily(p puzzle.Puzzle) bool
	// Diagram draws a puzzle's position as rows with a byte for each cell, so that twins can be recognised.
	Diagram(p puzzle.Puzzle) []string
}

type commands struct {
	Make    makeCommand    `cmd:"" help:"Play games, and add their puzzles to the files until those are long enough."`
	Check   checkCommand   `cmd:"" help:"Test the puzzles in the files again."`
	Rate    rateCommand    `cmd:"" help:"Give every puzzle in the files a new first rating."`
	Compare compareCommand `cmd:"" help:"Compare the ratings that chess puzzles would get with real ones."`
}

// target is the flags that say whose puzzles a command works on.
type target struct {
	Game   string `arg:"" enum:"chess,connect4,gomoku" help:"One of ${enum}."`
	Dir    string `default:"internal/puzzle/builtin" type:"existingdir" help:"The folder with the files."`
	Engine string `default:"/usr/games/stockfish" help:"The UCI engine that judges chess positions."`
	Nodes  int    `default:"1000000" help:"How many nodes the engine searches to check a move."`
	Quick  bool   `help:"Search an eighth of those first, and the rest only if that leaves a doubt."`
}

// open reads the game's files. The caller must call done, which ends any engine.
func (t target) open() (c *collection, done func(), err error) {
	engines := uci.New(t.Engine, 1)
	var rules game.Game
	var m maker
	switch t.Game {
	case "chess":
		rules, m = chessrules.Game, chess.NewMaker(engines, chess.Depth{Nodes: t.Nodes, Quick: t.Quick})
	case "connect4":
		rules, m = connect4.Game, lines.Connect4()
	case "gomoku":
		rules, m = tictactoe.Gomoku, lines.Gomoku()
	}
	c, err = openCollection(t.Dir, rules, m)
	return c, engines.Close, err
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	parsed := kong.Parse(&commands{},
		kong.Description("Make, check and rate the built-in puzzles."),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.BindTo(os.Stdout, (*io.Writer)(nil)),
	)
	err := parsed.Run()
	stop()
	parsed.FatalIfErrorf(err)
}
