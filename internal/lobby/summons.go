package lobby

import (
	"slices"
	"time"

	"arcade/internal/code"
	"arcade/internal/refusal"
)

// answerAgainAfter is the pause before another try at a table that could not be read, so that no call to a game is lost.
const answerAgainAfter = time.Second

// summons is a Call whose table the visitor has yet to watch.
type summons struct {
	table    code.Code
	why      string
	trailing bool // a player whom the visitor follows is there
}

// putSummons keeps only the latest that trails a player.
func (in *inbox) putSummons(next summons) {
	in.update(func() {
		unread := slices.DeleteFunc(in.summonses, func(old summons) bool { return old.trailing && next.trailing })
		in.summonses = appendLatest(unread, next)
	})
}

// appendLatest drops the oldest of some unread news when it holds maxFollowed.
func appendLatest[T any](unread []T, next T) []T {
	return append(unread[max(0, len(unread)+1-maxFollowed):], next)
}

// answer watches the table of a summons, and reports whether it is news.
func (v *Visit) answer(s summons) (Call, bool) {
	call := Call{Why: s.why, Trailing: s.trailing}
	if s.trailing {
		previous := v.trail(s.table)
		if previous == s.table {
			return call, false
		}
		v.Unwatch(previous)
	}
	var err error
	if call.Table, err = v.follow(v.ctx, s.table); !s.trailing && refusal.Is(err, refusal.Unavailable) && v.ctx.Err() == nil {
		time.AfterFunc(answerAgainAfter, func() { v.inbox.putSummons(s) })
	}
	return call, err == nil
}
