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

// importer collects the games that are pasted after import, and imports them.
type importer struct {
	session *session
	paste   *paste // nil unless the lines that are typed are games to import
}

// paste is the text that has come since import was typed.
type paste struct {
	text bytes.Buffer
	err  error // why it will be refused. The rest is still read, or its lines would be taken for commands.
}

func (im *importer) start() {
	im.paste = &paste{}
	im.session.printf("Paste the games in PGN. Then type a full stop on a line of its own.")
}

func (im *importer) addLine(ctx context.Context, input command.Line) {
	switch p := im.paste; {
	case string(input.Text) == endOfPaste:
		im.finish(ctx)
	case input.Err != nil:
		p.err = input.Err
	case p.text.Len() <= imports.MaxFileBytes: // Anything longer is refused, so the rest need not be kept.
		p.text.Write(input.Text)
		p.text.WriteByte('\n')
	}
}

// finish imports what has been pasted, if a paste has begun.
func (im *importer) finish(ctx context.Context) {
	p := im.paste
	if p == nil {
		return
	}
	im.paste = nil
	if p.err != nil {
		im.session.printf("%s Nothing was imported.", p.err)
		return
	}
	games := 0
	err := command.ImportFile(ctx, im.session.visit, &p.text, func(reply command.Reply) error {
		games++
		if reply.Error != nil {
			im.session.printf("%s", reply.Error.Message)
		}
		reply.Print(im.session.out, im.session.visit)
		return im.session.out.Flush()
	})
	if err != nil {
		im.session.printf("%s", refusal.From(err).Message)
		return
	}
	im.session.printf("%s Type: review CODE, or replay CODE STEP", wording.Imported(games, games))
}
