package prefs

import (
	"arcade/internal/account"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
)

// Account is the dialogs of a player's account.
type Account struct {
	session        *screen.Session
	linkCodeDialog screen.Screen // nil unless a link code has been shown
	pendingKey     string        // the fingerprint of the key that last asked to be linked
}

// NewAccount returns the dialogs of a session's account.
func NewAccount(s *screen.Session) *Account { return &Account{session: s} }

// Open offers all that can be done with the account.
func (a *Account) Open() {
	s, me := a.session, a.session.Visit.Me.Player()
	text := "You are " + s.Pen.Bold(me.Name) + "."
	muted := dialog.Item{Key: "z", Label: "Muted players", Do: a.showMuted}
	items := []dialog.Item{
		{Key: "r", Label: "Rename", Do: a.rename},
		{Key: "l", Label: "Link another machine", Do: a.showLinkCode},
		{Key: "e", Label: "Enter a link code", Do: a.promptForLinkCode},
		{Key: "v", Label: "View or remove keys", Do: a.showKeys},
		muted,
		{Key: "x", Label: "Erase this account", Do: a.erase},
	}
	switch {
	case s.Local():
		items = items[:1]
	case me.Guest:
		text += " For a name and a rating of your own, make a key with ssh-keygen and connect again."
		items = []dialog.Item{muted}
	}
	dialog.Menu(s, "Account", text, items)
}

func (a *Account) rename() {
	s := a.session
	dialog.Ask(s, dialog.Prompt{
		Title: "Rename",
		Help:  "You are " + s.Visit.Me.Player().Name + ". Type a new name.",
		Does:  "rename",
		Limit: account.MaxTypedName,
		Submit: func(name string) error {
			err := s.Request(func() error { return s.Visit.Account.Rename(s.Ctx, name) })
			if err == nil {
				s.ShowMessage("You are now " + s.Visit.Me.Player().Name + ".")
			}
			return err
		},
	})
}

func (a *Account) erase() {
	s := a.session
	dialog.Ask(s, dialog.Prompt{
		Title: "Erase this account",
		Help: "This deletes your keys, name, ratings and streak for good, and closes your unfinished games. " +
			"To go ahead, type " + s.Pen.Bold(s.Visit.Me.Player().Name) + ".",
		Does:  "erase for good",
		Limit: account.MaxTypedName,
		Submit: func(name string) error {
			return s.Request(func() error { return s.Visit.Departure.Erase(s.Ctx, name) })
		},
	})
}

func (a *Account) showKeys() {
	s := a.session
	var keys []account.Key
	err := s.Request(func() (err error) {
		keys, err = s.Visit.Keys.List(s.Ctx)
		return err
	})
	if !s.Check(err) {
		return
	}
	var items []dialog.Item
	for _, key := range keys {
		note := key.Added.Format("2006-01-02")
		if key.InUse {
			note = "in use now"
		}
		remove := func() {
			request(s, "The key is removed.", func() error { return s.Visit.Keys.Remove(s.Ctx, key.Fingerprint) })
		}
		// Removing the key in use needs no confirmation, because the lobby refuses and says why.
		item := dialog.Item{Label: note + "  " + key.Fingerprint, Do: remove}
		if !key.InUse {
			question := "Shut this " + key.Type + " key out of your account? " + key.Fingerprint
			item.Do = func() { dialog.Confirm(s, "Remove a key", question, "remove it", remove) }
		}
		items = append(items, item)
	}
	dialog.Menu(s, "Keys", "These keys open your account. Choose one to remove it.", items)
}

// request makes a request, and shows either its refusal or a message that it succeeded.
func request(s *screen.Session, success string, send func() error) {
	err := s.Request(send)
	if s.Check(err) {
		s.ShowMessage(success)
	}
}
