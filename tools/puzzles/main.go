// Command puzzles makes the built-in puzzles. It has bots play each other, and keeps the positions in which exactly one
// line wins.
package main

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/signal"

	"github.com/alecthomas/kong"

	"arcade/internal/bot/uci"
)

//nolint:lll // A struct tag can't be wrapped.
type flags struct {
	Count  int    `default:"1300" help:"How many puzzles to find."`
	Seed   uint64 `default:"1" help:"Decides which games are played."`
	Engine string `default:"/usr/games/stockfish" placeholder:"PATH" help:"The UCI engine that judges chess positions."`
}

func main() {
	var f flags
	parsed := kong.Parse(&f, kong.Description("Find puzzles, and print one a line."))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := f.run(ctx)
	stop()
	parsed.FatalIfErrorf(err)
}

func (f flags) run(ctx context.Context) error {
	engines := uci.New(f.Engine, 1)
	defer engines.Close()
	finder := newChessFinder(engines, rand.New(rand.NewPCG(f.Seed, 0)))
	output := json.NewEncoder(os.Stdout)
	for count := 0; count < f.Count; {
		found, err := finder.playGame(ctx)
		if err != nil {
			return err
		}
		for _, p := range found {
			if err := output.Encode(p); err != nil {
				return err
			}
		}
		count += len(found)
	}
	return nil
}
