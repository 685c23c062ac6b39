package admission

import (
	"context"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/store"
	"arcade/internal/visitor"
)

const (
	// lastSeenStep is how far out of date the time at which a player was last seen may be.
	lastSeenStep = 5 * time.Minute
	// leaverGrace is how long a player's tables outlast their line in a list of keys. Closing them can't be undone, and
	// the line may have gone by mistake.
	leaverGrace = time.Hour
)

// noteArrival stores when and from where a player came. A failure is only logged, since a full disk must not keep
// players out.
func (s *Service) noteArrival(ctx context.Context, arrival visitor.Arrival, holder store.KeyRecord) {
	members, network := s.config.Store.Members, arrival.Network()
	hasMoved := network.IsValid() && network.String() != holder.Network
	if hasMoved || time.Since(holder.LastSeen) > lastSeenStep {
		_ = s.config.Health.LogInternal(members.NoteArrival(ctx, holder.Player.ID, network))
	}
	if holder.Departed {
		_ = s.config.Health.LogInternal(members.MarkReturned(ctx, []account.ID{holder.Player.ID}))
	}
}

// TrackMembers keeps up to date when each player was last seen and who is no longer a member, until the context ends.
func (s *Service) TrackMembers(ctx context.Context) {
	ticker := time.NewTicker(lastSeenStep)
	defer ticker.Stop()
	// A failure is only logged, because the next tick tries again.
	report := func(err error) {
		if ctx.Err() == nil {
			_ = s.config.Health.LogInternal(err)
		}
	}
	for {
		report(s.markLeavers(ctx))
		select {
		case <-ticker.C:
			report(s.config.Store.Members.NoteSeen(ctx, s.accountsHere()))
		case <-s.listsEdited:
		case <-ctx.Done():
			return
		}
	}
}

func (s *Service) accountsHere() (ids []account.ID) {
	for _, v := range s.config.Visitors.All() {
		if player := v.Player(); !player.Guest {
			ids = append(ids, player.ID)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// markLeavers marks the accounts that have no member's key left, and unmarks those that have one again.
func (s *Service) markLeavers(ctx context.Context) error {
	members := s.config.Store.Members
	if !s.config.Policy.MembersOnly {
		departed, err := members.Departed(ctx)
		if err != nil {
			return err
		}
		return members.MarkReturned(ctx, departed)
	}
	keys, err := s.config.Store.Keys.Records(ctx)
	if err != nil {
		return err
	}
	var left, returned []account.ID
	for own := range store.ByAccount(keys) {
		isMember, err := s.hasMembersKey(ctx, own)
		switch {
		case err != nil:
			return err
		case isMember && own[0].Departed:
			returned = append(returned, own[0].Player.ID)
		case !isMember && !own[0].Departed:
			left = append(left, own[0].Player.ID)
		}
	}
	if err := members.MarkReturned(ctx, returned); err != nil {
		return err
	}
	return members.MarkDeparted(ctx, left, time.Now().Add(leaverGrace))
}

// hasMembersKey need not look at linked keys, since their sponsors are in the same account.
func (s *Service) hasMembersKey(ctx context.Context, keys []store.KeyRecord) (bool, error) {
	listed := s.config.Policy.InForce
	for _, key := range keys {
		lines := append([]string{key.Fingerprint, key.ListedBy}, key.Sponsor.Replaces...)
		if key.Invited || slices.ContainsFunc(lines, listed) {
			return true, nil
		}
	}
	names, err := s.config.Store.Keys.ListedNames(ctx, keys[0].Player.ID)
	return slices.ContainsFunc(names, listed), err
}
