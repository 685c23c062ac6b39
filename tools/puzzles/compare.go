package main

import (
	"context"
	"fmt"
	"io"

	"arcade/internal/puzzle/lichess"
	"arcade/tools/puzzles/chess"
)

type compareCommand struct {
	File string `arg:"" type:"existingfile" help:"Chess puzzles in lichess's CSV format."`
}

// Run splits the file's puzzles into the first, third and so on, to which weights may be fitted, and the rest, which
// are kept back to test them.
func (cmd compareCommand) Run(ctx context.Context, out io.Writer) error {
	file, err := lichess.ReadFile(cmd.File)
	if err != nil {
		return fmt.Errorf("%s: %w", cmd.File, err)
	}
	if file.Set.Len() < chess.MinSamples*2 {
		return fmt.Errorf("%s has %d puzzles, and a comparison needs %d", cmd.File, file.Set.Len(), chess.MinSamples*2)
	}
	var rater chess.Rater
	var odd, even chess.Samples
	for i := range file.Set.Len() {
		p := file.Set.At(i)
		sample := chess.Sample{Features: rater.Measure(ctx, p), Rating: float64(p.Rating)}
		if i%2 == 0 {
			odd = append(odd, sample)
		} else {
			even = append(even, sample)
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	report := func(name string, weights chess.Features) {
		fmt.Fprintf(out, "%s: %.0f\n", name, weights)
		fmt.Fprintf(out, "  %d odd rows: Spearman %.2f, mean error %.0f\n",
			len(odd), odd.Spearman(weights), odd.MeanError(weights))
		fmt.Fprintf(out, "  %d even rows: Spearman %.2f, mean error %.0f\n",
			len(even), even.Spearman(weights), even.MeanError(weights))
	}
	report("the weights in use", chess.Weights)
	report("weights fitted to the odd rows", odd.Fit())
	return nil
}
