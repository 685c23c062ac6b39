package command

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"sync"

	"arcade/internal/command/wire"
	"arcade/internal/refusal"
	"arcade/lobby"
)

// output is the struct that a handler returns. Its JSON fields become those of the reply, and OpenAPI describes them
// as required, except for any that is tagged jsonschema:"-" because only some replies have it.
type output interface {
	// print writes the output for a person to read.
	print(io.Writer, *lobby.Visit)
}

// noOutput is the output of a command whose reply says only "ok".
type noOutput struct{}

func (noOutput) print(io.Writer, *lobby.Visit) {}

// Reply is the result of a call: a refusal, or else the command's output.
type Reply struct {
	ID    json.RawMessage
	Error *refusal.Error // nil if the command succeeded

	output output
}

// Table returns the table in the reply, or nil if it has none.
func (r Reply) Table() *wire.Table {
	if out, ok := r.output.(interface{ table() *wire.Table }); ok {
		return out.table()
	}
	return nil
}

// Tournament returns the tournament in the reply, or nil if it has none.
func (r Reply) Tournament() *wire.Tournament {
	if out, ok := r.output.(interface{ tournament() *wire.Tournament }); ok {
		return out.tournament()
	}
	return nil
}

// Following returns the name of the player whom "watch @NAME" has begun to follow. It is empty in any other reply.
func (r Reply) Following() string {
	out, _ := r.output.(watchOutput)
	return out.Following
}

// writeEvents writes what follows the reply on a connection that has events: after subscribe, one for each table.
// Each is written before the next is made, because making one watches its table, whose news could overtake the rest.
func (r Reply) writeEvents(ctx context.Context, w io.Writer, v *lobby.Visit) error {
	out, _ := r.output.(subscribeOutput)
	for _, t := range out.Tables {
		if err := wire.NewEncoder(w).Encode(wire.OwnTableEvent(ctx, v, t.Snapshot())); err != nil {
			return err
		}
	}
	return nil
}

// Print writes the command's output for a person to read. It writes nothing for a refusal.
func (r Reply) Print(w io.Writer, v *lobby.Visit) {
	if r.output != nil {
		r.output.print(w, v)
	}
}

// replyHeader holds the fields with which every reply begins.
type replyHeader struct {
	ID    json.RawMessage `json:"id,omitempty"`
	OK    bool            `json:"ok"`
	Error *refusal.Error  `json:"error,omitempty"`
}

// replyBuffers are pooled so that no connection keeps a buffer as large as its largest reply.
var replyBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// WriteJSON writes the reply as one line of JSON, in a single call of w.Write.
func (r Reply) WriteJSON(w io.Writer) error {
	buffer := replyBuffers.Get().(*bytes.Buffer)
	defer replyBuffers.Put(buffer)
	buffer.Reset()
	if err := r.encode(buffer); err != nil {
		return err
	}
	_, err := w.Write(buffer.Bytes())
	return err
}

// encode writes the fields of the header and of the output as one object. Package json can't flatten an interface
// into a struct, so the two are encoded one after the other and joined where they meet.
func (r Reply) encode(buffer *bytes.Buffer) error {
	const objectEnd, emptyObject = "}\n", "{}\n"
	encoder := wire.NewEncoder(buffer)
	err := encoder.Encode(replyHeader{ID: r.ID, OK: r.Error == nil, Error: r.Error})
	if err != nil || r.output == nil {
		return err
	}
	joint := buffer.Len() - len(objectEnd)
	buffer.Truncate(joint)
	if err := encoder.Encode(r.output); err != nil {
		return err
	}
	if buffer.Len()-joint == len(emptyObject) {
		buffer.Truncate(joint)
		buffer.WriteString(objectEnd)
		return nil
	}
	buffer.Bytes()[joint] = ',' // This replaces the output's opening brace.
	return nil
}
