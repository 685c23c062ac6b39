package linemode

import (
	"bytes"
	"context"

	"arcade/internal/command"
	"arcade/internal/imports"
	"arcade/internal/refusal"
	"arcade/internal/wording"
)

// endOfPaste is the line that ends the games to import.
const endOfPaste = "."

// paste is the text that has come since import was typed.
type paste struct {
	text bytes.Buffer
	err  error // why it will be refused. The rest is still read, or its lines would be taken for commands.
}

func (s *session) startPaste() {
	s.paste = &paste{}
	s.printf("Paste the games in PGN. Then type a full stop on a line of its own.")
}

func (s *session) continuePaste(ctx context.Context, input command.Line) {
	switch p := s.paste; {
	case string(input.Text) == endOfPaste:
		s.finishPaste(ctx)
	case input.Err != nil:
		p.err = input.Err
	case p.text.Len() <= imports.MaxFileBytes: // Anything longer is refused, so the rest need not be kept.
		p.text.Write(input.Text)
		p.text.WriteByte('\n')
	}
}

// finishPaste imports what has been pasted, if a paste has begun.
func (s *session) finishPaste(ctx context.Context) {
	p := s.paste
	if p == nil {
		return
	}
	s.paste = nil
	if p.err != nil {
		s.printf("%s Nothing was imported.", p.err)
		return
	}
	games := 0
	err := command.ImportFile(ctx, s.visit, &p.text, func(reply command.Reply) error {
		games++
		if reply.Error != nil {
			s.printf("%s", reply.Error.Message)
		}
		reply.Print(s.out, s.visit)
		return s.out.Flush()
	})
	if err != nil {
		s.printf("%s", refusal.From(err).Message)
		return
	}
	s.printf("%s Type: review CODE, or replay CODE STEP", wording.Imported(games, games))
}
