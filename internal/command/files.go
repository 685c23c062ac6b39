package command

import (
	"context"
	"fmt"
	"io"
	"strings"

	"arcade/internal/command/wire"
	"arcade/internal/game"
	"arcade/internal/imports"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/wording"
	"arcade/lobby"
)

type exportInput struct {
	tableInput
	Marks bool `field:"marks,optional" help:"Add the marks from the game's review."`
}

type exportOutput struct {
	Export string `json:"export,omitempty"`

	moves int
}

func (o exportOutput) print(w io.Writer, _ *lobby.Visit) { fmt.Fprint(w, o.Export) }

func export(ctx context.Context, v *lobby.Visit, in exportInput) (exportOutput, error) {
	s, err := v.Tables.Get(ctx, in.Table)
	if err != nil {
		return exportOutput{}, err
	}
	if in.Marks {
		file, err := exportReviewed(ctx, v, s)
		return exportOutput{file, s.Steps()}, err
	}
	// An export replays the game. A player's exports take turns, so that they can't occupy every core.
	unlock := v.Me.LockPlayer()
	defer unlock()
	file, err := wording.Export(s, s.SeatOf(v.Me.IDAt(s.Code)), v.Address.Host)
	return exportOutput{file, s.Steps()}, err
}

func exportReviewed(ctx context.Context, v *lobby.Visit, s *table.Snapshot) (string, error) {
	r, err := v.Reviews.Stored(ctx, s.Code)
	if err != nil {
		return "", err
	}
	if r == nil {
		return "", badRequest("This game has no marks until it has been reviewed. First use: review %s", s.Code)
	}
	return wording.ExportReviewed(s, r, v.Address.Host)
}

const importName = "import"

type importInput struct {
	PGN string `field:"pgn,rest" arg:"[PGN]" help:"One game in PGN."`
}

type importOutput tableOutput

func (o importOutput) print(w io.Writer, _ *lobby.Visit) { fmt.Fprintln(w, o.Table.Code) }

func importGame(ctx context.Context, v *lobby.Visit, in importInput) (importOutput, error) {
	s, err := v.Imports.Add(ctx, in.PGN)
	if err != nil {
		return importOutput{}, err
	}
	return newImportOutput(v, s), nil
}

func newImportOutput(v *lobby.Visit, s *table.Snapshot) importOutput {
	t := wire.NewTable(v, s, nil)
	t.Moves = s.SeenBy(game.Watcher).Moves()
	return importOutput{t}
}

// WantsFile reports whether a typed line is import alone, whose games then come from the input: see ImportFile.
func WantsFile(line string) bool { return strings.EqualFold(strings.TrimSpace(line), importName) }

// ImportFile imports all the games in a file, and passes each one's reply to respond as soon as it has it. It returns
// a refusal if the whole file was refused, or any of its games.
func ImportFile(ctx context.Context, v *lobby.Visit, in io.Reader, respond func(Reply) error) error {
	if err := v.Requests.Allow(); err != nil {
		return v.Requests.Refusal(err)
	}
	file, err := io.ReadAll(io.LimitReader(in, imports.MaxFileBytes+1))
	if err != nil {
		return err
	}
	results, err := v.Imports.AddAll(ctx, file)
	if err != nil {
		return v.Requests.Refusal(err)
	}
	var imported, total int
	for result := range results {
		var reply Reply
		if total = result.Of; result.Err != nil {
			reply.Error = v.Requests.Refusal(result.Err)
		} else {
			reply.output = newImportOutput(v, result.Table)
			imported++
		}
		if err := respond(reply); err != nil {
			return err
		}
	}
	if imported < total {
		return refusal.New(refusal.BadMove, "%s", wording.Imported(imported, total))
	}
	return nil
}

func unimport(ctx context.Context, v *lobby.Visit, in tableInput) (unimportOutput, error) {
	return unimportOutput{}, v.Imports.Delete(ctx, in.Table)
}

type unimportOutput struct{}

func (unimportOutput) print(w io.Writer, _ *lobby.Visit) { fmt.Fprintln(w, "Deleted.") }
