package command

import (
	"context"
	"io"
	"slices"
	"strings"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/command/text"
	"arcade/internal/command/wire"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/lobby"
)

func findingCommands() []Command {
	return []Command{
		define("seek", "Quick match. GAME alone does it too, as in chess clock=3+0.", seek).interactive(),
		define("unseek", "Stop looking for a quick match.", unseek),
		define("seeks", "Who waits for a quick match.", listSeeks),
		define("accept", "Play someone who waits for a quick match.", acceptSeek).interactive(),
		define("new", "Make a table. help GAME lists the options.", newTable).interactive(),
		define("join", "Take a free seat, or go back to your own.", join).interactive(),
		define("watch", "Look on. @NAME for CODE follows a player.", watch).interactive(),
		define("unfollow", "Stop following a player.", unfollow),
		define("subscribe", "Hear of all your tables and challenges.", subscribe).interactive(),
	}
}

func seek(ctx context.Context, v *lobby.Visit, in gameWithOptionsInput) (noOutput, error) {
	return noOutput{}, v.Seeks.Seek(ctx, in.Game, in.Options...)
}

type seeksOutput struct {
	Seeks []wire.Seek `json:"seeks"`
}

func (o seeksOutput) print(w io.Writer, _ *lobby.Visit) { text.Seeks(w, o.Seeks) }

func listSeeks(_ context.Context, v *lobby.Visit, _ noInput) (seeksOutput, error) {
	return seeksOutput{wire.NewSeeks(v.Overview.Seeks())}, nil
}

// acceptSeek takes the oldest seek of a player who has several.
func acceptSeek(ctx context.Context, v *lobby.Visit, in playerInput) (seatedOutput, error) {
	name, seeks := strings.TrimPrefix(strings.TrimSpace(in.Name), "@"), v.Overview.Seeks()
	i := slices.IndexFunc(seeks, func(s notify.Seek) bool { return account.Fold(s.Seat.Name) == account.Fold(name) })
	if i < 0 {
		return seatedOutput{}, refusal.New(refusal.Stale,
			"%s is not waiting for a quick match. To see who is, use: seeks", refusal.Quote(name))
	}
	s, err := v.Seeks.Accept(ctx, seeks[i].ID)
	if err != nil {
		return seatedOutput{}, err
	}
	return seatedAt(v, s), nil
}

func unseek(_ context.Context, v *lobby.Visit, _ noInput) (noOutput, error) {
	v.Seeks.Cancel()
	return noOutput{}, nil
}

// seatedOutput is the table at which the caller has just sat down. A guest also gets the secret of their seat.
type seatedOutput struct {
	tableOutput
	Secret account.Secret `json:"secret,omitempty" jsonschema:"-"`
}

func seatedAt(v *lobby.Visit, s *table.Snapshot) seatedOutput {
	return seatedOutput{tableOutput{wire.NewTable(v, s, nil)}, v.Me.SeatSecret(s)}
}

type gameWithOptionsInput struct {
	gameInput
	optionsInput
}

type newTableOutput struct{ seatedOutput }

func (o newTableOutput) print(w io.Writer, v *lobby.Visit) { text.NewTable(w, v, o.Table) }

func newTable(ctx context.Context, v *lobby.Visit, in gameWithOptionsInput) (newTableOutput, error) {
	s, err := v.Tables.New(ctx, in.Game, in.Options)
	if err != nil {
		return newTableOutput{}, err
	}
	return newTableOutput{seatedAt(v, s)}, nil
}

type joinInput struct {
	tableInput
	Symbol string `field:"symbol,optional" help:"The character to play with, in a game that has symbols."`
	secretInput
}

func join(ctx context.Context, v *lobby.Visit, in joinInput) (seatedOutput, error) {
	s, err := v.Tables.Join(ctx, in.Table, in.Symbol, account.ReadSecret(in.Secret))
	if err != nil {
		return seatedOutput{}, suggestTournament(ctx, v, in.Table, "join", err)
	}
	return seatedAt(v, s), nil
}

type watchInput struct {
	// Target is a table's code, or @NAME for whichever table a player is at.
	Target string `field:"table" arg:"CODE" help:"The table's code."`
}

func (in watchInput) tableCode() code.Code { return code.Normalize(in.Target) }

// watchOutput has no table if the player who is followed is at none.
type watchOutput struct {
	tableOutput
	Following string `json:"following,omitempty" jsonschema:"-"`
}

func watch(ctx context.Context, v *lobby.Visit, in watchInput) (watchOutput, error) {
	if name := strings.TrimSpace(in.Target); strings.HasPrefix(name, "@") {
		return followPlayer(ctx, v, name)
	}
	s, err := v.Tables.Watch(ctx, in.tableCode())
	if err != nil {
		return watchOutput{}, suggestTournament(ctx, v, in.tableCode(), "show", err)
	}
	return watchOutput{tableOutput: tableOutput{wire.NewTable(v, s, nil)}}, nil
}

func followPlayer(ctx context.Context, v *lobby.Visit, name string) (watchOutput, error) {
	player, s, err := v.Following.Start(ctx, name)
	out := watchOutput{Following: player.Name}
	if s != nil {
		out.Table = wire.NewTable(v, s, nil)
	}
	return out, err
}

func unfollow(_ context.Context, v *lobby.Visit, _ noInput) (noOutput, error) {
	v.Following.Stop()
	return noOutput{}, nil
}

type subscribeOutput struct {
	Tables []wire.Table `json:"tables"`
}

func (o subscribeOutput) print(w io.Writer, v *lobby.Visit) {
	text.Tables(w, v, o.Tables, "You have no unfinished tables or challenges.")
}

func subscribe(ctx context.Context, v *lobby.Visit, _ noInput) (subscribeOutput, error) {
	tables, err := wire.Subscribe(ctx, v)
	return subscribeOutput{describeTables(v, tables)}, err
}

// suggestTournament improves the refusal of a visitor who gave a tournament's code for a table's, by naming the right
// command. It looks only among the tournaments that the visitor can list, so it gives no private code away.
func suggestTournament(ctx context.Context, v *lobby.Visit, c code.Code, verb string, err error) error {
	if !refusal.Is(err, refusal.NoSuchTable) {
		return err
	}
	own, others, _ := v.Tournaments.List(ctx) // If this fails, the original refusal is still true.
	if !slices.ContainsFunc(slices.Concat(own, others), func(t tournament.Summary) bool { return t.Code == c }) {
		return err
	}
	return refusal.New(refusal.NoSuchTable,
		"That is a tournament's code, not a table's. Use: tournament %s %s", verb, c)
}
