package home

import (
	"slices"
	"strings"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/tournaments"
	"arcade/tui/internal/screen"
)

// joinRequest is what a player has typed or pasted to get to a table or a tournament.
type joinRequest struct {
	code   code.Code
	secret account.Secret // a guest's, to take their seat back
	watch  bool
}

// parseJoinRequest reads a code and any secret after it, alone or at the end of an ssh line.
func parseJoinRequest(typed string) joinRequest {
	var r joinRequest
	// A line copied from a narrow window has a backslash wherever it was broken.
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(typed, `\`, " ")))
	for i, word := range slices.Backward(words) {
		if word == "join" || word == "watch" || word == "show" {
			r.watch = word != "join"
			words = words[i+1:]
			break
		}
	}
	text := []rune(strings.Replace(strings.Join(words, ""), "secret=", "", 1))
	codeEnd := min(len(text), code.Length)
	r.code = code.Normalize(string(text[:codeEnd]))
	r.secret = account.ReadSecret(string(text[codeEnd:]))
	return r
}

func promptForCode(s *screen.Session) {
	dialog.Ask(s, dialog.Prompt{
		Title: "Enter a code",
		Help: "Type a table's or a tournament's code, or paste its whole ssh line. " +
			"To look on, put watch first. A guest going back adds their secret.",
		Does:   "go",
		Limit:  400,
		Submit: func(typed string) error { return parseJoinRequest(typed).open(s) },
	})
}

// open goes to the table with the code or, if there is none, to the tournament with it.
func (r joinRequest) open(s *screen.Session) error {
	var tableErr error
	if r.watch {
		tableErr = watchTable(s, r.code)
	} else {
		tableErr = joinTable(s, r.code, r.secret)
	}
	if !refusal.Is(tableErr, refusal.NoSuchTable) {
		return tableErr
	}
	err := tournaments.OpenByCode(s, r.code, r.secret, !r.watch)
	if refusal.Is(err, refusal.NoSuchTable) {
		return tableErr
	}
	return err
}

// joinTable takes a seat. If there is none for this player, it watches the table and says why.
func joinTable(s *screen.Session, c code.Code, secret account.Secret) error {
	joinErr := s.GoToTable(func() (*table.Snapshot, error) { return s.Visit.Tables.Join(s.Ctx, c, "", secret) })
	noSeat := refusal.Is(joinErr, refusal.TableFull) || refusal.Is(joinErr, refusal.Forbidden)
	if secret != "" || !noSeat {
		return joinErr
	}
	if err := watchTable(s, c); err != nil {
		return err
	}
	s.ShowMessage(s.Visit.Requests.Refusal(joinErr).Message)
	return nil
}

func watchTable(s *screen.Session, c code.Code) error {
	return s.GoToTable(func() (*table.Snapshot, error) { return s.Visit.Tables.Watch(s.Ctx, c) })
}
