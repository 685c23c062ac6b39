package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"runtime/debug"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/place"
	"arcade/internal/refusal"
	"arcade/internal/visitor"
	"arcade/lobby"
	"arcade/tui"
)

var (
	errNoCookie = refusal.New(refusal.Forbidden,
		"The arcade knows you by a cookie, and this browser has refused it. Allow cookies here, and try again.")
	errBrokenInvitation = refusal.New(refusal.Forbidden, "That invitation's link is incomplete. Ask for it again.")
)

// session is one WebSocket's visit.
type session struct {
	server *Server
	socket *socket
	key    browserKey // empty if the browser has no cookie
	from   netip.Addr
}

// serve runs the session, and tells the page how it ended.
func (s session) serve(ctx context.Context) {
	h, err := s.socket.readHello()
	if err != nil {
		return
	}
	last := serverMessage{Reload: true}
	if h.Version == s.server.page.version {
		last = s.lastMessage(s.run(ctx, h))
	}
	_ = s.socket.send(last) // This fails only if the page has gone.
}

func (s session) lastMessage(err error) serverMessage {
	if q, ok := errors.AsType[*question](err); ok {
		return serverMessage{Question: q}
	}
	if refusal.IsFault(err) && !errors.Is(err, errPageGone) && !errors.Is(err, context.Canceled) {
		s.server.Log.Error("a browser's session failed", "error", err)
	}
	return serverMessage{End: endOf(err)}
}

func (s session) run(ctx context.Context, h hello) (err error) {
	visit, err := s.admit(ctx, h)
	if err != nil {
		return err
	}
	defer visit.Close()
	defer func() {
		if panicked := recover(); panicked != nil {
			err = fmt.Errorf("panic: %v\n%s", panicked, debug.Stack())
		}
	}()
	// A page that has stopped reading must not keep a banned player's visit open.
	context.AfterFunc(visit.Me.Context(), func() { time.AfterFunc(hangUpDelay, s.socket.hangUp) })
	if h.Lines {
		return runLineMode(ctx, visit, s.socket, h.Place)
	}
	nameless := visit.Me.Player().Guest
	program := s.server.Screens.NewBrowserProgram(visit, tui.Browser{
		In:            s.socket,
		Display:       newDisplay(s.socket, nameless),
		Size:          h.Size.forScreens(),
		Place:         h.Place,
		Light:         h.Light,
		ReducedMotion: h.ReducedMotion,
		AltForCtrl:    h.AltForCtrl,
		WatchOnly:     nameless,
	})
	s.socket.onResize = program.Resize
	return program.Run(ctx)
}

// admit begins a visit, or fails with a question. It makes an account or spends an invitation only after a press.
func (s session) admit(ctx context.Context, h hello) (*lobby.Visit, error) {
	// A browser with no cookie is checked with the kind of key that it would be given.
	key := cmp.Or(s.key, newKey())
	arrival := visitor.Arrival{Key: key.public(), User: userName(h.Invitation, ""), From: s.from, InBrowser: true}
	if account.ReadLinkUser(h.Invitation) != "" {
		arrival.User = h.Invitation
		return nil, s.askLink(ctx, h, arrival)
	}
	if secret, _ := account.ReadUser(arrival.User); secret == "" && h.Invitation != "" {
		return nil, errBrokenInvitation
	}
	needsName, err := s.server.Lobby.Admission.NeedsName(ctx, arrival)
	switch {
	case err != nil:
		s.server.Meter.Refused(refusal.From(err).Code)
		return nil, err
	case !needsName && h.Invitation == "":
		return s.server.Lobby.Admit(ctx, arrival)
	case !h.Confirmed && h.Watch && h.Invitation == "":
		return s.admitWatcher(ctx, h.Place)
	case !h.Confirmed:
		return nil, &question{Name: needsName}
	case s.key == "":
		return nil, errNoCookie
	}
	if needsName {
		name, err := account.CheckName(h.Name)
		if err == nil {
			err = account.CheckUnofficial(name)
		}
		if err != nil {
			return nil, &question{Name: true, Problem: refusal.From(err).Message}
		}
		arrival.User = userName(h.Invitation, name)
	}
	return s.server.Lobby.Admit(ctx, arrival)
}

// askLink uses a link code for a browser that is no member's. It always ends the session, with what to do next.
func (s session) askLink(ctx context.Context, h hello, arrival visitor.Arrival) error {
	switch {
	case !h.Confirmed:
		return &question{}
	case s.key == "":
		return errNoCookie
	}
	owner, err := s.server.Lobby.Admission.AskLink(ctx, arrival)
	if err != nil {
		return err
	}
	return refusal.New(refusal.Forbidden, "This browser has asked to join %s. Confirm it on the first machine, "+
		"which should show %s. Then go to the lobby.", owner.Name, arrival.Key.Fingerprint)
}

// admitWatcher lets someone with no name in as a guest, if they have come for the TV or a public table.
func (s session) admitWatcher(ctx context.Context, at place.Place) (*lobby.Visit, error) {
	if !at.IsForWatching() {
		return nil, &question{Name: true}
	}
	visit, err := s.server.Lobby.Admit(ctx, visitor.Arrival{From: s.from, InBrowser: true})
	if err != nil || at.Page == place.TV {
		return visit, err
	}
	snap, err := visit.Tables.Get(ctx, code.Normalize(at.ID))
	if err == nil && snap.Terms.Private {
		err = &question{Name: true}
	}
	if err != nil {
		visit.Close()
		return nil, err
	}
	return visit, nil
}

// userName spells an invitation and a name as an SSH user name, which is how admission takes them.
func userName(invitation, name string) string {
	if invitation == "" {
		return name
	}
	return account.InvitedAs(code.Code(invitation), name)
}
