package prefs

import (
	"arcade/internal/account"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
)

// Account is the dialogs of a player's account.
type Account struct {
	session *screen.Session
	offer   screen.Screen // the link code, if it has been shown
	asking  string        // the fingerprint of the last key known to wait
}

// NewAccount returns the dialogs of a session's account.
func NewAccount(s *screen.Session) *Account { return &Account{session: s} }

// Open offers all that can be done with the account.
func (a *Account) Open() {
	s, me := a.session, a.session.Visit.Player()
	text := "You are " + s.Pen.Bold(me.Name) + "."
	items := []dialog.Item{
		{Key: "r", Label: "Rename", Do: a.rename},
		{Key: "l", Label: "Link another machine", Do: a.offerLink},
		{Key: "e", Label: "Enter a link code", Do: a.askLink},
		{Key: "v", Label: "View or remove keys", Do: a.keys},
		{Key: "z", Label: "Muted players", Do: a.muted},
	}
	switch {
	case s.Local():
		items = items[:1]
	case me.Guest:
		text += " For a name and a rating of your own, make a key with ssh-keygen and connect again."
		items = items[len(items)-1:]
	}
	dialog.Menu(s, "Account", text, items)
}

func (a *Account) rename() {
	s := a.session
	dialog.Ask(s, dialog.Prompt{
		Title: "Rename", Help: "You are " + s.Visit.Player().Name + ". Type a new name.", Does: "rename", Limit: 4 * account.MaxNameWidth,
		Submit: func(name string) error {
			err := s.Request(func() error { return s.Visit.Rename(s.Ctx, name) })
			if err == nil {
				s.Say("You are now " + s.Visit.Player().Name + ".")
			}
			return err
		},
	})
}

func (a *Account) keys() {
	s := a.session
	var keys []account.Key
	if !s.Try(func() (err error) { keys, err = s.Visit.Keys(s.Ctx); return err }) {
		return
	}
	var items []dialog.Item
	for _, key := range keys {
		note := key.Added.Format("2006-01-02")
		if key.InUse {
			note = "in use now"
		}
		remove := func() {
			if s.Try(func() error { return s.Visit.RemoveKey(s.Ctx, key.Fingerprint) }) {
				s.Say("The key is removed.")
			}
		}
		item := dialog.Item{Label: note + "  " + key.Fingerprint, Do: remove} // which is refused, with the reason
		if !key.InUse {
			item.Do = func() {
				dialog.Confirm(s, "Remove a key", "Shut this "+key.Type+" key out of your account? "+key.Fingerprint, "remove it", remove)
			}
		}
		items = append(items, item)
	}
	dialog.Menu(s, "Keys", "These keys open your account. Choose one to remove it.", items)
}
