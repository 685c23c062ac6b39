package command

import (
	"context"
	"fmt"
	"io"
	"strings"

	"arcade/internal/game"
	"arcade/internal/lobby"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

func tableCommands() []Command {
	return []Command{
		atTable("get", "Show the table.", get, seatField),
		atTable("move", "Make a move.", move, moveField, seqField, seatField),
		{
			Name: "hint", Summary: "The hard bot's move, if no other person is at the table.", Topic: AtTable, Answer: "move",
			Fields: []Field{tableField}, run: hint,
			print: func(w io.Writer, _ *lobby.Visit, reply Reply) { fmt.Fprintln(w, reply.Move) },
		},
		atTable("say", "Talk to the table.", say, textField),
		atTable("resign", "Give up the game.", doing(table.Resign)),
		atTable("draw", "Offer, accept or claim a draw.", doing(table.Draw)),
		atTable("undo", "Ask to take back your last move, or allow it.", doing(table.Undo)),
		atTable("pause", "Ask to stop the clocks, or agree to.", doing(table.Pause)),
		atTable("resume", "Start the clocks again.", doing(table.Resume)),
		atTable("decline", "Turn down an offer or a challenge.", doing(table.Decline)),
		atTable("claim", "Claim the game from a player who has dropped.", doing(table.Claim)),
		atTable("rematch", "Offer or accept another game.", rematch),
		atTable("start", "As host, begin without the open seats.", doing(table.Start)),
		atTable("bot", "As host, seat a bot.", seatBot, botField),
		atTable("close", "As host, close the table.", doing(table.Close)),
		atTable("leave", "Stop watching. Before the start, give up your seat.", leave),
		{
			Name: "replay", Summary: "Show the table as it was after some moves.", Topic: AtTable, Answer: "table",
			Fields: []Field{tableField, stepField}, run: replay, print: printReplay,
		},
		{
			Name: "export", Summary: "The game as a file: PGN, or a list of moves.", Topic: AtTable, Answer: "export",
			Fields: []Field{tableField}, run: export,
			print: func(w io.Writer, _ *lobby.Visit, reply Reply) { fmt.Fprint(w, reply.Export) },
		},
		{
			Name: "secret", Summary: "As a guest, what brings you back to your seat.", Topic: AtTable, Answer: "secret",
			Fields: []Field{tableField}, run: secret,
			print: func(w io.Writer, _ *lobby.Visit, reply Reply) { fmt.Fprintf(w, "secret=%s\n", reply.Secret) },
		},
	}
}

// atTable is a command that takes a table and answers with it.
func atTable(name, summary string, run runner, more ...Field) Command {
	return Command{
		Name: name, Summary: summary, Topic: AtTable, Answer: "table",
		Fields: append([]Field{tableField}, more...), run: run, print: printTable,
	}
}

func doing(deed table.Action) runner {
	return func(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
		return answer(v, r)(v.Act(ctx, r.Table(), deed))
	}
}

func get(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
	reply, err := answer(v, r)(v.Get(ctx, r.Table()))
	if err == nil {
		reply.Table.Moves = reply.Table.snapshot.Moves(reply.Table.viewer)
	}
	return reply, err
}

func move(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
	return doing(table.Play(table.Move{Text: r.move, Seq: r.seq, Seat: (*game.Seat)(r.seat)}))(ctx, v, r)
}

func hint(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
	best, err := v.Hint(ctx, r.Table())
	return Reply{Move: best}, err
}

func say(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
	return answer(v, r)(v.SayAt(ctx, r.Table(), r.text))
}

func rematch(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
	return answer(v, r)(v.Rematch(ctx, r.Table()))
}

func seatBot(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
	return doing(table.SeatBot(BotSeat(r.bot)))(ctx, v, r)
}

// BotSeat spells the seat of a bot whose level was typed as "hard", as "bot:hard" or not at all.
func BotSeat(level string) string {
	if level = strings.ToLower(strings.TrimSpace(level)); strings.HasPrefix(level, "bot") {
		return level
	}
	return strings.TrimSuffix("bot:"+level, ":")
}

func leave(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
	return answer(v, r)(v.Leave(ctx, r.Table()))
}

func replay(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
	s, err := v.Get(ctx, r.Table())
	switch {
	case err != nil:
		return Reply{}, err
	case s.Status != table.Finished:
		return Reply{}, refusal.New(refusal.Forbidden, "A game can be replayed once it is over.")
	case *r.step < 0 || *r.step > len(s.Captions):
		return Reply{}, badRequest("This game has steps 0 to %d.", len(s.Captions))
	}
	return Reply{Table: tableFor(v, s.Rewind(*r.step), nil), lastStep: len(s.Captions)}, nil
}

func export(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
	s, err := v.Get(ctx, r.Table())
	if err != nil {
		return Reply{}, err
	}
	file, err := s.Export(s.SeatOf(v.As(s.Code)), v.Address().Host)
	return Reply{Export: file}, err
}

func secret(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
	s, err := v.Get(ctx, r.Table())
	if err != nil {
		return Reply{}, err
	}
	if v.Secret(s) == "" {
		return Reply{}, refusal.New(refusal.Forbidden, "Only a guest with a seat has a secret. A key leads back to its own seats.")
	}
	return Reply{Secret: v.Secret(s)}, nil
}
