package web

import (
	"context"
	"io"
	"strings"

	"arcade/internal/code"
	"arcade/internal/command"
	"arcade/internal/command/linemode"
	"arcade/internal/place"
	"arcade/lobby"
)

// runLineMode serves a screen reader. It begins with a command that shows the place, and changes nothing.
func runLineMode(ctx context.Context, visit *lobby.Visit, socket *socket, at place.Place) error {
	out, id := &textWriter{socket: socket}, string(code.Normalize(at.ID))
	var first command.Call
	var reply command.Reply
	var typed string
	switch {
	case at.IsForWatching() && at.Page != place.TV:
		first = command.ParseText(visit, "watch "+id)
		if reply = first.Do(ctx, visit); reply.Error != nil {
			first, typed = command.Call{}, "watch "+id+"\n" // Line mode says why, and stays in the lobby.
		}
	case at.Page == place.Tournament:
		typed = "tournament show " + id + "\n"
	case at.Page == place.Today, at.Page == place.Daily:
		typed = "daily\n"
	}
	return linemode.Run(ctx, visit, io.MultiReader(strings.NewReader(typed), socket), out, first, reply)
}

// textWriter sends what line mode prints, in whole lines, so that no character is cut in two.
type textWriter struct {
	socket  *socket
	pending string
}

func (w *textWriter) Write(p []byte) (int, error) {
	text := w.pending + string(p)
	whole := strings.LastIndexByte(text, '\n') + 1
	w.pending = text[whole:]
	return len(p), w.socket.send(serverMessage{Text: text[:whole]})
}
