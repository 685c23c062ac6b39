package command

import (
	"context"
	"fmt"
	"io"
	"time"

	"arcade/internal/code"
	"arcade/internal/lobby"
)

func tokenCommands() []Command {
	id := Field{Name: "token", Help: "A token's id.", word: "ID", text: func(r *Request) *string { return &r.code }}
	return []Command{
		{Name: "token", Summary: "Make a token for HTTP.", Topic: Yourself, Answer: "token", run: newToken, print: printToken},
		{Name: "tokens", Summary: "List your tokens.", Topic: Yourself, Answer: "tokens", run: tokens, print: printTokens},
		{Name: "revoke", Summary: "Revoke a token.", Topic: Yourself, Answer: "tokens", Fields: []Field{id}, run: revoke, print: printTokens},
	}
}

func newToken(ctx context.Context, v *lobby.Visit, _ Request) (Reply, error) {
	token, err := v.NewToken(ctx)
	return Reply{Token: token}, err
}

func tokens(ctx context.Context, v *lobby.Visit, _ Request) (Reply, error) {
	list, err := v.Tokens(ctx)
	return Reply{Tokens: list}, err
}

func revoke(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
	if err := v.RevokeToken(ctx, code.Read(r.code)); err != nil {
		return Reply{}, err
	}
	return tokens(ctx, v, r)
}

// printToken prints nothing else, so that $(ssh HOST token) is the token.
func printToken(w io.Writer, _ *lobby.Visit, reply Reply) { fmt.Fprintln(w, reply.Token) }

func printTokens(w io.Writer, _ *lobby.Visit, reply Reply) {
	if len(reply.Tokens) == 0 {
		fmt.Fprintln(w, "You have no tokens. Make one with: token")
	}
	var rows [][]string
	for _, token := range reply.Tokens {
		rows = append(rows, []string{string(token.ID), token.Created.UTC().Format(time.DateOnly), "made with " + token.Key})
	}
	printColumns(w, rows)
}
