package prefs

import (
	"fmt"

	"arcade/internal/code"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
)

// linkAlert identifies the alert about a key that asks to be linked.
const linkAlert = "link"

func (a *Account) showLinkCode() {
	s := a.session
	s.Try(func() error {
		c, err := s.Visit.Keys.OfferLink(s.Ctx)
		if err == nil {
			text := "Run this there within five minutes. You then confirm its key here."
			directions := s.Visit.Address.LinkKey(c, s.Visit.Keys.NeedsLinkUser())
			if s.Visit.Address.Web != "" && directions.Link == "" {
				text += " In a browser, press a and then e, and type the code at its end."
			}
			dialog.Share(s, "Link another machine", text, directions)
			a.linkCodeDialog = s.Top()
		}
		return err
	})
}

func (a *Account) promptForLinkCode() {
	s := a.session
	dialog.Ask(s, dialog.Prompt{
		Title: "Enter a link code",
		Does:  "ask",
		Limit: 64,
		Help:  "Have you an account on another machine? There, press a and then l for a code, and type it here.",
		Submit: func(typed string) error {
			return s.Request(func() error {
				owner, fingerprint, err := s.Visit.Keys.AskLink(s.Ctx, code.Normalize(typed))
				if err == nil {
					text := fmt.Sprintf("Now confirm on %s's other machine, which should show this fingerprint: %s",
						owner.Name, s.Pen.Bold(fingerprint))
					dialog.Menu(s, "Nearly linked", text, []dialog.Item{{Label: "Close", Do: func() {}}})
				}
				return err
			})
		},
	})
}

// CheckLinkRequests looks for a key that asks to be linked to the account. A player who is showing a link code is
// asked to confirm it at once, and any other gets an alert.
func (a *Account) CheckLinkRequests() {
	s := a.session
	if s.Visit.Me.Player().Guest {
		return
	}
	fingerprint, err := s.Visit.Keys.AskingKey(s.Ctx)
	if !s.Check(err) || fingerprint == a.pendingKey {
		return
	}
	a.pendingKey = fingerprint
	switch {
	case fingerprint == "":
		s.DismissAlert(linkAlert)
	case s.Top() == a.linkCodeDialog:
		s.CloseTopDialog()
		a.confirmLink(fingerprint)
	default:
		s.Alert(screen.Alert{
			About: linkAlert,
			Text:  "A key asks to join your account.",
			Go:    func() { a.confirmLink(fingerprint) },
		})
	}
}

func (a *Account) confirmLink(fingerprint string) {
	s := a.session
	reject := func() {
		request(s, "The key was turned away.", func() error { return s.Visit.Keys.CancelLink(s.Ctx) })
	}
	accept := func() {
		const linked = "Linked. That key now opens your account."
		request(s, linked, func() error { return s.Visit.Keys.ConfirmLink(s.Ctx, fingerprint) })
	}
	question := "Does your other machine show this fingerprint? " + s.Pen.Bold(fingerprint)
	dialog.Menu(s, "Link this key?", question, []dialog.Item{
		{Key: "n", Label: "No, turn it away", Do: reject},
		{Key: "y", Label: "Yes, link it", Do: accept},
	})
}
