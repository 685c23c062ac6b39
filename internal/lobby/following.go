package lobby

import (
	"context"
	"maps"
	"slices"

	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

// maxFollowed is the most unfinished tables that one visit may watch at once.
const maxFollowed = 1000

// following is a visit's watch on one table.
type following struct {
	rematch code.Code // the one that it already knows of
}

// Watch has a table's changes arrive as news, and shows the visitor there.
func (v *Visit) Watch(ctx context.Context, c code.Code) (*table.Snapshot, error) {
	if _, err := v.Get(ctx, c); err != nil {
		return nil, err
	}
	return v.follow(ctx, c)
}

// Unwatch undoes Watch. The player keeps any seat.
func (v *Visit) Unwatch(c code.Code) {
	v.mu.Lock()
	f := v.following[c]
	delete(v.following, c)
	v.mu.Unlock()
	if f != nil {
		v.lobby.registry.Unwatch(c, v.inbox)
	}
}

func (v *Visit) follow(ctx context.Context, c code.Code) (*table.Snapshot, error) {
	if v.arrival.Passing {
		return v.look(ctx, c)
	}
	if err := v.makeRoom(ctx, c); err != nil {
		return nil, err
	}
	s, err := v.lobby.registry.Watch(ctx, c, v.As(c), v.inbox)
	if err != nil {
		return nil, err
	}
	v.mu.Lock()
	if v.following[c] == nil {
		v.following[c] = &following{rematch: s.Next}
	}
	v.mu.Unlock()
	if v.ctx.Err() != nil { // Close may have looked before this table was listed
		v.Unwatch(c)
		return nil, context.Cause(v.ctx)
	}
	return s, nil
}

// look returns a table without watching it.
func (v *Visit) look(ctx context.Context, c code.Code) (*table.Snapshot, error) {
	if v.arrival.Passing {
		return v.lobby.registry.Touch(ctx, c, v.As(c))
	}
	return v.lobby.registry.Get(ctx, c)
}

// makeRoom lets go of the finished tables once a visit watches as many as it may.
func (v *Visit) makeRoom(ctx context.Context, next code.Code) error {
	if v.follows(next) || v.countFollowed() < maxFollowed {
		return nil
	}
	for _, c := range v.followed() {
		if s, err := v.lobby.registry.Get(ctx, c); err == nil && s.Status == table.Finished {
			v.Unwatch(c)
		}
	}
	if v.countFollowed() >= maxFollowed {
		return refusal.New(refusal.RateLimited, "One connection can watch %d tables. Leave one first.", maxFollowed)
	}
	return nil
}

// followRematch moves on with a table's players, the first time that it names their rematch.
func (v *Visit) followRematch(ctx context.Context, old *table.Snapshot) (*table.Snapshot, bool) {
	v.mu.Lock()
	f := v.following[old.Code]
	isNews := f != nil && old.Next != "" && f.rematch == ""
	if isNews {
		f.rematch = old.Next
	}
	v.mu.Unlock()
	if !isNews {
		return nil, false
	}
	s, err := v.followNext(ctx, old)
	return s, err == nil
}

func (v *Visit) followNext(ctx context.Context, old *table.Snapshot) (*table.Snapshot, error) {
	v.mu.Lock()
	if secret, ok := v.returned[old.Code]; ok {
		v.returned[old.Next] = secret
	}
	v.mu.Unlock()
	return v.follow(ctx, old.Next)
}

func (v *Visit) follows(c code.Code) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.following[c] != nil
}

func (v *Visit) followed() []code.Code {
	v.mu.Lock()
	defer v.mu.Unlock()
	return slices.Collect(maps.Keys(v.following))
}

func (v *Visit) countFollowed() int {
	v.mu.Lock()
	defer v.mu.Unlock()
	return len(v.following)
}
