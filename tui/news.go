package tui

import (
	"reflect"
	"time"

	"arcade/internal/code"
	"arcade/internal/notify"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/play"
	"arcade/tui/internal/pages/tournaments"
	"arcade/tui/internal/pages/tv"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const (
	// resultAlertTime is how long the result of a game at another table stays on the screen.
	resultAlertTime = 15 * time.Second
	// recoveryAlertTime is how long the end of an outage stays on the screen.
	recoveryAlertTime = 5 * time.Second
)

// alreadyShown reports whether news is empty, or holds only the snapshot that is on the screen.
func (a *app) alreadyShown(news notify.News) bool {
	page := a.router.currentTable()
	if page != nil && len(news.Tables) == 1 && page.Has(news.Tables[0]) {
		news.Tables = nil
	}
	return reflect.ValueOf(news).IsZero()
}

// handleNews gives news to the page in view, and then acts on whatever concerns the player on any page.
func (a *app) handleNews(news notify.News) {
	if page, ok := a.session.Page().(screen.NewsHandler); ok {
		page.HandleNews(news)
	}
	if _, onTV := a.session.Page().(*tv.Page); onTV {
		return // Nobody is at its keyboard, and what concerns the player is not for the room to see.
	}
	for _, redirect := range news.Redirects {
		a.router.redirect(redirect)
	}
	for _, change := range news.TableAlerts {
		a.alertForTable(change)
	}
	for _, alert := range news.SeekAlerts {
		a.router.seeker.Alert(alert, a.router.playsPerson())
	}
	for _, text := range news.Announcements {
		a.alertForAnnouncement(text)
	}
	for _, outage := range news.Outages {
		a.alertForOutage(outage)
	}
	for _, t := range news.Tournaments {
		a.alertForEntry(t)
		a.alertForTournament(t)
	}
	if news.AdminMute != nil {
		a.alertForMute(*news.AdminMute)
	}
	if news.AccountChanged {
		a.account.CheckLinkRequests()
	}
}

// alertForTable keeps an alert up for one of the player's tables that is not in view, for as long as it needs them.
func (a *app) alertForTable(change notify.TableAlert) {
	s, snap := a.session, change.Table
	if a.router.tableInView(snap.Code) != nil {
		return
	}
	me, about := s.Visit.Me.IDAt(snap.Code), string(snap.Code)
	needed := snap.Invites(me) || snap.IsTurnOf(me) || snap.AwaitsAnswerFrom(me)
	alerted, text := change.Alert.Kind != notify.NoAlert, wording.Alert(change.Alert)
	switch {
	case alerted && !snap.Started && snap.Status == table.Finished:
		// The table closed before its game began, so there is nothing to go and see.
		s.DismissAlert(about)
		s.ShowMessage(text)
	case alerted:
		alert := screen.Alert{About: about, Text: text, Go: func() { a.router.showTable(snap) }}
		if needed || snap.Status == table.Playing {
			s.RequestAttention(text)
		} else {
			alert.Until = time.Now().Add(resultAlertTime)
		}
		s.Alert(alert)
	case snap.Retractions > 0 && snap.Status == table.Playing && !play.IsUrgent(snap, me):
		// The alert may give a result that has been taken back.
		s.DismissAlert(about)
	case !needed && snap.Status != table.Finished && !snap.Terms.InTournament() && !play.IsUrgent(snap, me):
		s.DismissAlert(about)
	}
}

// alertForAnnouncement shows as much of an admin's announcement as fits, in an alert that leads to the whole text.
func (a *app) alertForAnnouncement(text string) {
	a.session.Alert(screen.Alert{
		About: "announcement " + text,
		Text:  "Announcement: " + text,
		Go:    func() { a.showText("Announcement", text) },
	})
	a.session.RequestAttention("Announcement")
}

func (a *app) alertForMute(mute notify.AdminMute) {
	text := wording.AdminMute(mute)
	a.session.Alert(screen.Alert{About: "mute", Text: text, Bad: mute.On, Go: func() { a.showText("Mute", text) }})
}

// alertForOutage shows an outage for as long as it lasts, and its end for a moment.
func (a *app) alertForOutage(outage notify.Outage) {
	alert := screen.Alert{
		About: "outage " + string(outage.Of),
		Text:  wording.OutageHeadline(outage),
		Bad:   !outage.Over,
		Go:    func() { a.showText("The arcade", wording.Outage(outage)) },
	}
	if outage.Over {
		alert.Until = time.Now().Add(recoveryAlertTime)
		a.session.ShowMessage("") // Any refusal in the status line is out of date.
	}
	a.session.Alert(alert)
	a.session.RequestAttention(wording.OutageHeadline(outage))
}

// alertForEntry tells the player, once, that they have been added to a tournament or taken out, or that it starts soon.
func (a *app) alertForEntry(t *tournament.Tournament) {
	s, r := a.session, a.router
	last, now := r.outlooks[t.Code], t.OutlookOf(s.Visit.Me.IDAt(t.Code))
	if r.outlooks == nil {
		r.outlooks = map[code.Code]tournament.Outlook{}
	}
	r.outlooks[t.Code] = now
	alert := screen.Alert{About: string(t.Code), Go: func() { r.showTournament(t.Code) }}
	switch {
	case t.Status.Over():
		delete(r.outlooks, t.Code)
	case now.Kind == tournament.Paired: // The redirect to their game says all that they need.
	case now.Added && !last.Added:
		alert.Text = wording.TournamentAddition(t)
	case now.Kind == last.Kind:
	case now.Kind == tournament.WasRemoved:
		alert.Text = "You have been taken out of the " + t.Name() + "."
	case now.Kind == tournament.StartsSoon:
		alert.Text, alert.Until = wording.TournamentReminder(t, t.Name()), t.Schedule.At
	}
	if page, _ := s.Page().(*tournaments.Page); alert.Text != "" && !page.Shows(t.Code) {
		s.Alert(alert)
		s.RequestAttention(alert.Text)
	}
}

// alertForTournament announces the end of a tournament that is not in view. A player who is still at one of its
// tables is taken to the final standings after a pause.
func (a *app) alertForTournament(t *tournament.Tournament) {
	s := a.session
	page, _ := s.Page().(*tournaments.Page)
	if !t.Status.Over() || page.Shows(t.Code) {
		return
	}
	show := func() { a.router.showTournament(t.Code) }
	outlook := wording.TournamentOutlook(t, s.Visit.Me.IDAt(t.Code))
	s.Alert(screen.Alert{About: string(t.Code), Text: outlook, Go: show})
	if last := a.router.currentTable(); last.InTournament(t.Code) {
		s.After(tournaments.RedirectDelay, func() {
			if s.Top() == last {
				show()
			}
		})
	}
}

func (a *app) showText(title, text string) {
	dialog.ShowText(a.session, dialog.Text{
		Title: title,
		Width: 60,
		Lines: func(_ *screen.Frame, width int) []string { return ui.Wrap(text, width) },
	})
}

// alertForTakenName tells a new player why they are not named after their SSH user, on whichever screen they start.
func (a *app) alertForTakenName() {
	const shownFor = 20 * time.Second
	me := a.session.Visit.Me
	if me.TakenName() == "" {
		return
	}
	a.session.Alert(screen.Alert{
		About: "name",
		Text:  wording.NameTaken(me.TakenName(), me.Player().Name),
		Go:    a.account.Open,
		Until: time.Now().Add(shownFor),
	})
}
