package home

import (
	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/tournaments"
)

func (l *Lobby) askCode() {
	dialog.Ask(l.session, dialog.Prompt{
		Title: "Enter a code", Does: "go", Limit: 400,
		Help: "Type a table's or a tournament's code, or paste its whole ssh line. To look on, put watch first. A guest going back adds their secret.",
		Submit: func(typed string) error {
			pass := readPass(typed)
			err := l.admit(pass)
			if refusal.Is(err, refusal.NoSuchTable) {
				if other := tournaments.Admit(l.session, pass.table, pass.secret, !pass.watch); !refusal.Is(other, refusal.NoSuchTable) {
					return other
				}
			}
			return err
		},
	})
}

func (l *Lobby) admit(p pass) error {
	if p.watch {
		return l.watch(p.table)
	}
	return l.join(p.table, p.secret)
}

// join takes a seat or, if there is none for this player, watches and says why.
func (l *Lobby) join(c code.Code, secret account.Secret) error {
	s := l.session
	err := s.Go(func() (*table.Snapshot, error) { return s.Visit.Join(s.Ctx, c, "", secret) })
	if secret != "" || !refusal.Is(err, refusal.TableFull) && !refusal.Is(err, refusal.Forbidden) {
		return err
	}
	if err := l.watch(c); err != nil {
		return err
	}
	s.Say(s.Visit.Refusal(err).Message)
	return nil
}

func (l *Lobby) watch(c code.Code) error {
	s := l.session
	return s.Go(func() (*table.Snapshot, error) { return s.Visit.Watch(s.Ctx, c) })
}
