package lobby

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"arcade/internal/access"
	"arcade/internal/account"
	"arcade/internal/clock"
	"arcade/internal/refusal"
	"arcade/internal/store"
)

// reviewEvery is how often the lists are read. An edit counts at its second reading.
const reviewEvery = time.Second

var errKeyMoved = refusal.New(refusal.Forbidden, "This key no longer opens that account. Connect again.")

// review is what the lobby needs to end visits that the door would no longer let in.
type review struct {
	changes atomic.Int64  // to who may be here, which one who is on their way in might miss
	logged  *rate.Limiter // refusals

	mu    sync.Mutex
	due   time.Time // when a visitor's pass next runs out
	whole time.Time // when to read their accounts and tables too, since news may have been lost
}

func newReview() *review { return &review{logged: rate.NewLimiter(1, 60)} }

func (r *review) expect(due time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.due = clock.Sooner(r.due, due)
}

func (r *review) expectWhole(due time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.whole = clock.Sooner(r.whole, due)
}

func (r *review) takeDue() (due, whole bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return takeIfPast(&r.due), takeIfPast(&r.whole)
}

func takeIfPast(due *time.Time) bool {
	past := !due.IsZero() && !time.Now().Before(*due)
	if past {
		*due = time.Time{}
	}
	return past
}

// until is when a pass needs another look, or zero.
func (p pass) until() time.Time {
	if p.known() {
		return p.grant.Until
	}
	return p.invitation.Expires
}

// watchDoor applies edits to the lists, the ends of passes, and what other nodes have changed.
func (l *Lobby) watchDoor() {
	if l.config.Door == (access.Policy{}) && !l.config.Store.IsPostgres() {
		return
	}
	ticker := time.NewTicker(reviewEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			due, whole := l.review.takeDue()
			if edited := l.config.Door.Refresh(); edited || due || whole {
				l.reviewAll(l.ctx)
			}
			if whole {
				l.catchUpAll()
			}
		case <-l.ctx.Done():
			return
		}
	}
}

func (l *Lobby) reviewEverywhere(ctx context.Context) {
	l.tellOthers(bulletin{Review: true})
	l.reviewAll(ctx)
}

func (l *Lobby) reviewAll(ctx context.Context) {
	l.review.changes.Add(1)
	for _, v := range l.crowd.visits() {
		if l.outage.Load().database { // its return brings another review
			return
		}
		v.reconsider(ctx)
	}
}

// reconsider ends the visit if its pass no longer holds.
func (v *Visit) reconsider(ctx context.Context) {
	l := v.lobby
	p, revoked, err := v.standing(context.WithoutCancel(ctx))
	switch guest := v.Player().Guest; {
	case l.fault(err) != nil:
		l.review.expect(time.Now())
	case guest && l.config.Door.MembersOnly && p.invitation.ID == "":
		v.end(l.config.Door.Refuse("Your invitation has ended."))
	case p.holder.Banned:
		v.end(l.errBanned())
	case guest:
		v.silenced.Store(p.holder.Muted)
		l.review.expect(p.until())
	case revoked:
		v.end(ErrBadToken)
	case l.config.Door.MembersOnly && !p.member():
		l.config.Log.Info("ended a visit whose key is no longer a member's", "player", v.Player().Name, "key", v.arrival.Key.Fingerprint)
		v.end(l.config.Door.Refuse("Your key is no longer a member's."))
	case p.holder.Player.ID != v.Player().ID, len(p.grant.Names) > 0 && !slices.Equal(p.grant.Names, v.names):
		v.end(errKeyMoved)
	default:
		v.silenced.Store(p.holder.Muted)
		l.review.expect(p.until())
	}
}

// standing is a visit's pass as it is by now, with a guest's sanctions, and whether its token has been revoked.
func (v *Visit) standing(ctx context.Context) (p pass, revoked bool, err error) {
	db, me := v.lobby.config.Store, v.Player()
	switch p, err = v.lobby.passOf(ctx, v.arrival, v.came); {
	case err != nil:
	case me.Guest:
		if _, p.holder.Banned, err = db.Sanctioned(ctx, store.Ban, me.Name); err == nil {
			_, p.holder.Muted, err = db.Sanctioned(ctx, store.Mute, me.Name)
		}
	case v.arrival.Token != "":
		var tokens []account.Token
		tokens, err = db.Tokens(ctx, me.ID)
		revoked = !slices.ContainsFunc(tokens, func(t account.Token) bool { return t.ID == v.arrival.Token })
	}
	return p, revoked, err
}
