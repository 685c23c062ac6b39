package command

import (
	"context"
	"fmt"
	"io"
	"strings"

	"arcade/internal/account"
	"arcade/internal/command/text"
	"arcade/internal/command/wire"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/wording"
	"arcade/lobby"
)

func tableCommands() []Command {
	return []Command{
		define("get", "Show the table.", getTable),
		define("move", "Make a move.", move),
		define("premove", "Keep a move for your next turn. With none, cancel it.", premove),
		define("hint", "The hard bot's move, if no other person is at the table.", hint),
		define("say", "Talk to the table.", say),
		define("resign", "Give up the game.", tableAction(table.Resign)),
		define("draw", "Offer, accept or claim a draw.", tableAction(table.Draw)),
		define("undo", "Ask to take back your last move, or allow it.", undo),
		define("pause", "Ask to stop the clocks, or agree to.", tableAction(table.Pause)),
		define("resume", "Start the clocks again.", tableAction(table.Resume)),
		define("decline", "Turn down an offer or a challenge.", tableAction(table.Decline)),
		define("claim", "Claim the game from a player who has dropped.", tableAction(table.Claim)),
		define("rematch", "Offer or accept another game.", rematch),
		define("start", "As host, begin without the open seats.", tableAction(table.Start)),
		define("bot", "As host, seat a bot.", seatBot),
		define("close", "As host, close the table.", tableAction(table.Close)),
		define("leave", "Stop watching. Before the start, give up your seat.", leave),
		define("replay", "Show the table as it was after some moves.", replay),
		define("export", "The game as a file: PGN, or a list of moves.", export),
		define("unimport", "Delete a game that you imported.", unimport),
		define("secret", "As a guest, what brings you back to your seat.", guestSecret),
	}
}

type tableOutput struct {
	Table *wire.Table `json:"table,omitempty"`
}

func (o tableOutput) table() *wire.Table { return o.Table }

func (o tableOutput) print(w io.Writer, v *lobby.Visit) { text.Table(w, v, o.Table) }

// tableResult turns what the lobby returned into a handler's results. The seat may be nil, as for wire.NewTable.
func tableResult(v *lobby.Visit, s *table.Snapshot, seat *int, err error) (tableOutput, error) {
	if err != nil {
		return tableOutput{}, err
	}
	return tableOutput{wire.NewTable(v, s, seat)}, nil
}

// tableAction makes the handler of a command that takes only a table, and applies one action to it.
func tableAction(action table.Action) handler[tableInput, tableOutput] {
	return func(ctx context.Context, v *lobby.Visit, in tableInput) (tableOutput, error) {
		s, err := v.Tables.Act(ctx, in.Table, action)
		return tableResult(v, s, nil, err)
	}
}

type seatInput struct {
	Seat *int `field:"seat,optional" help:"Which of your seats to act or look from."`
}

type getInput struct {
	tableInput
	seatInput
}

func getTable(ctx context.Context, v *lobby.Visit, in getInput) (tableOutput, error) {
	s, err := v.Tables.Get(ctx, in.Table)
	if err != nil {
		return tableOutput{}, err
	}
	t := wire.NewTable(v, s, in.Seat)
	t.Moves = s.SeenBy(t.Viewer()).Moves()
	return tableOutput{t}, nil
}

type moveInput struct {
	tableInput
	Move string `field:"move,rest" arg:"MOVE" help:"The move, as it is typed."`
	Seq  *int   `field:"seq,optional" help:"Refuse the move as stale if the table's seq is any other."`
	seatInput
}

func move(ctx context.Context, v *lobby.Visit, in moveInput) (tableOutput, error) {
	action := table.Play(table.Move{Text: in.Move, Seq: in.Seq, Seat: (*game.Seat)(in.Seat)})
	s, err := v.Tables.Act(ctx, in.Table, action)
	return tableResult(v, s, in.Seat, err)
}

type premoveInput struct {
	tableInput
	Move string `field:"move,rest,optional" arg:"MOVE" help:"The move, as it is typed. Leave it out to cancel."`
}

func premove(ctx context.Context, v *lobby.Visit, in premoveInput) (tableOutput, error) {
	s, err := v.Tables.Premove(ctx, in.Table, in.Move)
	return tableResult(v, s, nil, err)
}

func undo(ctx context.Context, v *lobby.Visit, in tableInput) (tableOutput, error) {
	s, err := v.Tables.Undo(ctx, in.Table)
	return tableResult(v, s, nil, err)
}

type hintOutput struct {
	Move game.Move `json:"move,omitempty"`
}

func (o hintOutput) print(w io.Writer, _ *lobby.Visit) { fmt.Fprintln(w, o.Move) }

func hint(ctx context.Context, v *lobby.Visit, in tableInput) (hintOutput, error) {
	best, err := v.Tables.Hint(ctx, in.Table)
	return hintOutput{best}, err
}

type sayInput struct {
	tableInput
	textInput
}

type sayOutput tableOutput

func (o sayOutput) table() *wire.Table { return o.Table }

func (o sayOutput) print(w io.Writer, v *lobby.Visit) {
	tableOutput(o).print(w, v)
	if o.Table.Snapshot().Chat.Unheard(v.Me.IDAt(o.Table.Code)) {
		fmt.Fprintln(w, wording.WatchersUnheard)
	}
}

func say(ctx context.Context, v *lobby.Visit, in sayInput) (sayOutput, error) {
	s, err := v.Chat.SayAt(ctx, in.Table, in.Text)
	out, err := tableResult(v, s, nil, err)
	return sayOutput(out), err
}

func rematch(ctx context.Context, v *lobby.Visit, in tableInput) (tableOutput, error) {
	s, err := v.Tables.Rematch(ctx, in.Table)
	return tableResult(v, s, nil, err)
}

type botInput struct {
	tableInput
	Level string `field:"level,optional" arg:"LEVEL" help:"1 to 6, easy, medium, hard, engine or engine:STRENGTH."`
}

func seatBot(ctx context.Context, v *lobby.Visit, in botInput) (tableOutput, error) {
	s, err := v.Tables.Act(ctx, in.Table, table.SeatBot(BotSeat(in.Level)))
	return tableResult(v, s, nil, err)
}

// BotSeat turns a bot's level, typed as "hard", as "bot:hard" or not at all, into a value of the option seats.
func BotSeat(level string) string {
	level = strings.ToLower(strings.TrimSpace(level))
	if strings.HasPrefix(level, "bot") {
		return level
	}
	return strings.TrimSuffix("bot:"+level, ":")
}

func leave(ctx context.Context, v *lobby.Visit, in tableInput) (tableOutput, error) {
	s, err := v.Tables.Leave(ctx, in.Table)
	return tableResult(v, s, nil, err)
}

type replayInput struct {
	tableInput
	Step int `field:"step" arg:"STEP" help:"How many lines of the move list to play."`
}

type replayOutput struct {
	tableOutput
	lastStep int // of the whole game
}

func (o replayOutput) print(w io.Writer, v *lobby.Visit) { text.Replay(w, v, o.Table, o.lastStep) }

func replay(ctx context.Context, v *lobby.Visit, in replayInput) (replayOutput, error) {
	s, err := v.Tables.Get(ctx, in.Table)
	switch {
	case err != nil:
		return replayOutput{}, err
	case s.Status != table.Finished:
		return replayOutput{}, refusal.New(refusal.Forbidden, "A game can be replayed once it is over.")
	case in.Step < 0 || in.Step > len(s.Captions):
		return replayOutput{}, badRequest("This game has steps 0 to %d.", len(s.Captions))
	}
	rewound := wire.NewTable(v, s.Rewind(in.Step), nil)
	return replayOutput{tableOutput{rewound}, len(s.Captions)}, nil
}

type secretOutput struct {
	Secret account.Secret `json:"secret,omitempty"`
}

func (o secretOutput) print(w io.Writer, _ *lobby.Visit) { fmt.Fprintf(w, "secret=%s\n", o.Secret) }

func guestSecret(ctx context.Context, v *lobby.Visit, in tableInput) (secretOutput, error) {
	s, err := v.Tables.Get(ctx, in.Table)
	if err != nil {
		return secretOutput{}, err
	}
	secret := v.Me.SeatSecret(s)
	if secret == "" {
		return secretOutput{}, refusal.New(refusal.Forbidden,
			"Only a guest with a seat has a secret. A key leads back to its own seats.")
	}
	return secretOutput{secret}, nil
}
