package command

import (
	"context"
	"fmt"
	"io"

	"arcade/internal/account"
	"arcade/internal/lobby"
	"arcade/internal/table"
)

func findingCommands() []Command {
	return []Command{
		{
			Name: "seek", Summary: "Quick match. The game's id alone does the same.", Topic: Finding, Stays: true,
			Fields: []Field{gameField},
			run: func(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
				return Reply{}, v.Seek(ctx, r.game)
			},
		},
		{
			Name: "unseek", Summary: "Stop looking for a quick match.", Topic: Finding,
			run: func(_ context.Context, v *lobby.Visit, _ Request) (Reply, error) {
				v.Unseek()
				return Reply{}, nil
			},
		},
		{
			Name: "new", Summary: "Make a table. help GAME lists the options.", Topic: Finding, Answer: "table", Stays: true,
			Fields: []Field{gameField, optionsField}, print: printInvitation,
			run: func(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
				return seated(v)(v.New(ctx, r.game, r.options))
			},
		},
		{
			Name: "join", Summary: "Take a free seat, or go back to your own.", Topic: Finding, Answer: "table", Stays: true,
			Fields: []Field{tableField, symbolField, secretField}, print: printTable,
			run: func(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
				s, err := v.Join(ctx, r.Table(), r.symbol, account.ReadSecret(r.secret))
				return seated(v)(s, pointToTournament(ctx, v, r.Table(), "join", err))
			},
		},
		{
			Name: "watch", Summary: "Look on. @NAME for CODE follows a player.", Topic: Finding, Answer: "table", Stays: true,
			Fields: []Field{tableField}, run: watch, print: printTable,
		},
		{Name: "unfollow", Summary: "Stop following a player.", Topic: Finding, run: unfollow},
	}
}

// answer turns what the lobby returns into a reply.
func answer(v *lobby.Visit, r Request) func(*table.Snapshot, error) (Reply, error) {
	return func(s *table.Snapshot, err error) (Reply, error) {
		if err != nil {
			return Reply{}, err
		}
		return Reply{Table: tableFor(v, s, r.seat)}, nil
	}
}

// seated is answer for one who has just sat down, and who as a guest needs their secret.
func seated(v *lobby.Visit) func(*table.Snapshot, error) (Reply, error) {
	return func(s *table.Snapshot, err error) (Reply, error) {
		if err != nil {
			return Reply{}, err
		}
		return Reply{Table: tableFor(v, s, nil), Secret: v.Secret(s)}, nil
	}
}

// printInvitation puts the code alone on the first line, for scripts.
func printInvitation(w io.Writer, v *lobby.Visit, reply Reply) {
	s := reply.Table.snapshot
	lead := "Send this line to the other players, and run it yourself to play"
	switch {
	case s.Status != table.Waiting:
		lead = "The game has started. Run this line to play"
	case len(reply.Table.You) == 0:
		lead = "Send this line to the players"
	}
	fmt.Fprintf(w, "%s\n%s. %s:\n  %s\n", s.Code, s.Summary().Describe(s.Game.Info()), lead, v.Address().Screen("join", string(s.Code)))
}
