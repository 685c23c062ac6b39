package lobby

import (
	"context"
	"errors"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/address"
	"arcade/internal/catalog"
	"arcade/internal/code"
	"arcade/internal/fairplay"
	"arcade/internal/game"
	"arcade/internal/health"
	"arcade/internal/puzzle/daily/runner"
	"arcade/internal/refusal"
	"arcade/internal/stats"
	"arcade/internal/table"
	"arcade/internal/visitor"
)

// maxWatched is the most unfinished tables that one visit may watch at once.
const maxWatched = 1000

// tableLists is what the lobby needs of the database to list tables.
type tableLists interface {
	TablesOf(ctx context.Context, id account.ID) ([]table.Summary, error)
	PublicTables(ctx context.Context, status table.Status, limit int) ([]table.Summary, error)
}

// hintStore remembers the tables at which a hint was given.
type hintStore interface {
	NoteHint(ctx context.Context, c code.Code) error
}

// seating is what all visitors share for making, joining and listing tables.
type seating struct {
	maxTables int // a player's unfinished tables, or 0 for no limit
	address   address.Address
	store     tableLists
	hints     hintStore
	public    publicTables
	catalog   catalog.Catalog
	registry  *table.Registry
	stats     *stats.Service
	fairPlay  *fairplay.Service
	dailies   *runner.Service
	directory visitor.Directory
	guesses   visitor.Guesses
	health    *health.Monitor
}

// tablesHandle implements frontend.Tables, whose comments say what each exported method does.
type tablesHandle struct {
	*seating
	visitor  *visitor.Visitor
	requests requestsHandle
}

func (h tablesHandle) New(ctx context.Context, gameID string, options []game.Setting) (*table.Snapshot, error) {
	if err := h.makeRoomToWatch(ctx, ""); err != nil {
		return nil, err
	}
	h.requests.Charge(table.OpeningWeight(options))
	s, err := h.withinLimit(ctx, func() (*table.Snapshot, error) { return h.open(ctx, gameID, options) })
	if err != nil {
		return nil, err
	}
	h.requests.Charge(botWeight(s))
	return h.startWatching(ctx, s.Code)
}

func (h tablesHandle) open(ctx context.Context, gameID string, options []game.Setting) (_ *table.Snapshot, err error) {
	defer h.registry.RecoverPanic(&err)
	g, err := h.catalog.Game(gameID)
	if err != nil {
		return nil, err
	}
	me, err := h.stats.Occupant(ctx, h.visitor.Player(), g)
	if err != nil {
		return nil, err
	}
	setup, err := table.ParseSetup(g, options, table.People{
		Host: h.visitor.Player(),
		Me:   me,
		Find: func(name string) (account.Player, error) {
			return h.directory.FindOpponent(ctx, name, refusal.BadOption)
		},
	})
	if err != nil {
		return nil, err
	}
	return h.registry.Open(ctx, setup)
}

func (h tablesHandle) Join(
	ctx context.Context, c code.Code, symbol string, secret account.Secret,
) (*table.Snapshot, error) {
	s, err := h.Get(ctx, c)
	if err != nil {
		return nil, err
	}
	if err := h.makeRoomToWatch(ctx, c); err != nil {
		return nil, err
	}
	if secret != "" {
		err = h.rejoin(s, secret)
	} else {
		err = h.sit(ctx, s, symbol)
	}
	if err != nil {
		return nil, err
	}
	return h.startWatching(ctx, c)
}

func (h tablesHandle) sit(ctx context.Context, s *table.Snapshot, symbol string) error {
	me, err := h.stats.Occupant(ctx, h.visitor.Player(), s.Game)
	if err != nil {
		return err
	}
	sit := func() (*table.Snapshot, error) { return h.registry.Do(ctx, s.Code, table.Sit(me, symbol)) }
	switch id := h.visitor.IDAt(s.Code); {
	case id != me.Player: // They are already back in an earlier guest's seat.
	case len(s.SeatsOf(id)) > 0 || s.IsHost(id) || s.Status != table.Waiting: // This can't add to their tables.
		_, err = sit()
	default:
		_, err = h.withinLimit(ctx, sit)
	}
	return err
}

func (h tablesHandle) rejoin(s *table.Snapshot, secret account.Secret) error {
	if id := secret.Guest().ID; len(s.SeatsOf(id)) == 0 && !s.IsHost(id) {
		return refusal.New(refusal.Forbidden, "That secret opens no seat at this table. Check it and try again.")
	}
	h.visitor.ActAsGuest(s.Code, secret)
	return nil
}

func (h tablesHandle) RejoinCommand(command string, c code.Code) string {
	at := h.address
	if invitation, _ := account.ReadUser(h.visitor.Arrival.User); invitation != "" {
		at = at.As(account.InvitedUser(invitation))
	}
	return at.Screen(command, string(c), "secret="+string(h.visitor.SecretAt(c)))
}

func (h tablesHandle) Leave(ctx context.Context, c code.Code) (*table.Snapshot, error) {
	if _, err := h.Act(ctx, c, table.Stand); err != nil {
		return nil, err
	}
	h.Unwatch(c)
	return h.registry.Get(ctx, c)
}

func (h tablesHandle) Get(ctx context.Context, c code.Code) (*table.Snapshot, error) {
	v := h.visitor
	s, err := h.read(ctx, c)
	switch {
	case errors.Is(err, table.ErrNoSuchTable):
		return nil, h.guesses.CountWrong(v, err)
	case err != nil:
		return nil, err
	case s.Terms.Private && h.guesses.Exhausted(v) && !v.Watches.Has(c) && !slices.Contains(s.Members(), v.IDAt(c)):
		return nil, visitor.ErrTooManyGuesses
	}
	if err := h.dailies.For(v).CheckTable(ctx, s); err != nil {
		return nil, err
	}
	return s, nil
}

// read returns a table without checking its code. For a stateless caller, that counts as being there.
func (h tablesHandle) read(ctx context.Context, c code.Code) (s *table.Snapshot, err error) {
	if !h.registry.IsLoaded(c) {
		defer func() { h.requests.Charge(loadWeight(ctx, s)) }()
	}
	if h.visitor.Arrival.Stateless {
		return h.registry.Touch(ctx, c, h.visitor.IDAt(c))
	}
	return h.registry.Get(ctx, c)
}

// checkCode is Get for a caller who doesn't need the table. It costs nothing for one that the visitor watches.
func (h tablesHandle) checkCode(ctx context.Context, c code.Code) error {
	if h.visitor.Watches.Has(c) {
		return nil
	}
	_, err := h.Get(ctx, c)
	return err
}

func (h tablesHandle) Act(ctx context.Context, c code.Code, action table.Action) (*table.Snapshot, error) {
	if err := h.checkCode(ctx, c); err != nil {
		return nil, err
	}
	return h.registry.Do(ctx, c, action(h.visitor.IDAt(c)))
}

func (h tablesHandle) Premove(ctx context.Context, c code.Code, move string) (*table.Snapshot, error) {
	return h.Act(ctx, c, table.SetPremove(move))
}

func (h tablesHandle) Undo(ctx context.Context, c code.Code) (*table.Snapshot, error) {
	s, err := h.Get(ctx, c)
	if err != nil {
		return nil, err
	}
	if s.Status != table.Finished || !s.TakeBacks().AllowedFor(h.visitor.IDAt(c)) {
		return h.Act(ctx, c, table.Undo)
	}
	reopen := func() (*table.Snapshot, error) { return h.registry.Do(ctx, c, table.UndoAs(h.visitor.PlayerAt(c))) }
	return h.withinLimit(ctx, reopen)
}

func (h tablesHandle) Rematch(ctx context.Context, c code.Code) (*table.Snapshot, error) {
	s, err := h.Get(ctx, c)
	if err != nil {
		return nil, err
	}
	if err := h.makeRoomToWatch(ctx, s.Next); err != nil {
		return nil, err
	}
	agree := func() (*table.Snapshot, error) { return h.registry.Do(ctx, c, table.RematchAs(h.visitor.PlayerAt(c))) }
	if s.Status == table.Finished && s.Next == "" {
		h.requests.Charge(s.Terms.OpeningWeight() + botWeight(s))
		s, err = h.withinLimit(ctx, agree)
	} else {
		s, err = agree()
	}
	if err != nil {
		return nil, err
	}
	if s.Next == "" {
		return h.startWatching(ctx, c)
	}
	h.visitor.CarryGuestOver(c, s.Next)
	return h.startWatching(ctx, s.Next)
}

func (h tablesHandle) Hint(ctx context.Context, c code.Code) (game.Move, error) {
	s, err := h.Get(ctx, c)
	if err != nil {
		return "", err
	}
	if err := h.fairPlay.For(h.visitor).CheckHint(ctx, s); err != nil {
		return "", err
	}
	began := time.Now()
	hint, err := h.registry.Hint(ctx, c, h.visitor.IDAt(c))
	h.requests.Charge(int(time.Since(began) / thinkingPerRequest))
	if err == nil {
		err = h.health.LogInternal(h.hints.NoteHint(ctx, c))
	}
	if err != nil {
		return "", err
	}
	return hint, nil
}

// withinLimit takes on another table, unless the player has as many as they may.
func (h tablesHandle) withinLimit(ctx context.Context, take func() (*table.Snapshot, error)) (*table.Snapshot, error) {
	unlock := h.visitor.LockPlayer()
	defer unlock()
	if err := h.checkLimit(ctx); err != nil {
		return nil, err
	}
	return take()
}

// checkLimit doesn't count challenges, or others could fill a player's allowance.
func (h tablesHandle) checkLimit(ctx context.Context) error {
	if h.maxTables == 0 {
		return nil
	}
	mine, err := h.Mine(ctx)
	if err != nil {
		return err
	}
	counted := slices.DeleteFunc(mine, func(s table.Summary) bool { return s.Invites(h.visitor.Player().ID) })
	if len(counted) >= h.maxTables {
		return refusal.New(refusal.RateLimited,
			"You have %d unfinished tables, which is the limit. Finish or close one first.", h.maxTables)
	}
	return nil
}

func (h tablesHandle) Watch(ctx context.Context, c code.Code) (*table.Snapshot, error) {
	if _, err := h.Get(ctx, c); err != nil {
		return nil, err
	}
	return h.watch(ctx, c)
}

func (h tablesHandle) Unwatch(c code.Code) {
	unlock := h.visitor.Watches.LockChanges()
	defer unlock()
	wasWatched := h.visitor.Watches.Remove(c)
	if wasWatched {
		h.registry.Unwatch(c, h.visitor.Inbox)
	}
}

// watch is Watch for a code that is known to be right.
func (h tablesHandle) watch(ctx context.Context, c code.Code) (*table.Snapshot, error) {
	if err := h.makeRoomToWatch(ctx, c); err != nil {
		return nil, err
	}
	return h.startWatching(ctx, c)
}

// startWatching is watch for a caller who has made room already. A request that stores something makes room first, so
// that it can't be refused once it has had an effect.
func (h tablesHandle) startWatching(ctx context.Context, c code.Code) (*table.Snapshot, error) {
	v := h.visitor
	if v.Arrival.Stateless {
		return h.read(ctx, c)
	}
	unlock := v.Watches.LockChanges()
	defer unlock()
	s, err := h.registry.Watch(ctx, c, v.IDAt(c), v.Inbox)
	if err != nil {
		return nil, err
	}
	v.Watches.Add(s)
	if v.Context().Err() != nil { // Close may have listed the watches before this one was added.
		v.Watches.Remove(c)
		h.registry.Unwatch(c, v.Inbox)
		return nil, context.Cause(v.Context())
	}
	h.limitFinished(s)
	return s, nil
}

// limitFinished stops watching the oldest finished tables, if this one is finished and leaves no room for them.
func (h tablesHandle) limitFinished(s *table.Snapshot) {
	surplus := h.visitor.Watches.NoteFinished(s)
	for _, c := range surplus {
		h.Unwatch(c)
	}
}

func (h tablesHandle) watchRematch(ctx context.Context, finished *table.Snapshot) (*table.Snapshot, error) {
	h.visitor.CarryGuestOver(finished.Code, finished.Next)
	return h.watch(ctx, finished.Next)
}

// makeRoomToWatch lets go of the finished tables once a visit watches as many as it may.
func (h tablesHandle) makeRoomToWatch(ctx context.Context, next code.Code) error {
	watches := &h.visitor.Watches
	if watches.Has(next) || watches.Len() < maxWatched {
		return nil
	}
	for _, c := range watches.List() {
		s, err := h.registry.Get(ctx, c)
		if err == nil && s.Status == table.Finished {
			h.Unwatch(c)
		}
	}
	if watches.Len() >= maxWatched {
		return refusal.New(refusal.RateLimited, "One connection can watch %d tables. Leave one first.", maxWatched)
	}
	return nil
}

func (h tablesHandle) Mine(ctx context.Context) ([]table.Summary, error) {
	v, id := h.visitor, h.visitor.Player().ID
	mine, err := h.store.TablesOf(ctx, id)
	if err != nil {
		return nil, h.health.LogInternal(err)
	}
	for _, c := range v.GuestCodes() {
		listed := slices.ContainsFunc(mine, func(s table.Summary) bool { return s.Code == c })
		s, err := h.registry.Get(ctx, c) // This fails for a tournament's code.
		if err == nil && s.Status != table.Finished && !listed {
			mine = append(mine, s.Summary())
		}
	}
	var waiting, others []table.Summary
	for _, s := range mine {
		switch {
		case s.Invites(id) && v.HasMuted(s.Host.ID):
		case s.WaitsFor(v.IDAt(s.Code)):
			waiting = append(waiting, s)
		default:
			others = append(others, s)
		}
	}
	return append(waiting, others...), nil
}

func (h tablesHandle) List(ctx context.Context) ([]table.Summary, error) {
	mine, err := h.Mine(ctx)
	if err != nil {
		return nil, err
	}
	public, _, err := h.public.list(ctx)
	others := slices.DeleteFunc(public, func(s table.Summary) bool { return s.HasMember(h.visitor.IDAt(s.Code)) })
	return append(mine, others...), h.health.LogInternal(err)
}

func (h tablesHandle) Expand(ctx context.Context, list []table.Summary) ([]*table.Snapshot, error) {
	tables := make([]*table.Snapshot, len(list))
	for i, summary := range list {
		s, err := h.registry.Peek(ctx, summary.Code)
		if err != nil {
			return nil, h.health.LogInternal(err)
		}
		tables[i] = s
	}
	return tables, nil
}
