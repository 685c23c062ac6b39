package store

import (
	"context"
	"net/netip"
	"time"

	"arcade/internal/account"
)

// Holder is the old name of KeyRecord.
//
//go:fix inline
type Holder = KeyRecord

// Naming is the old name of ListedKey.
//
//go:fix inline
type Naming = ListedKey

// Pulse is the old name of ClusterStatus.
//
//go:fix inline
type Pulse = ClusterStatus

// Holder is the old name of KeyRecord.
//
//go:fix inline
func (s *Store) Holder(ctx context.Context, fingerprint string) (KeyRecord, error) {
	return s.KeyRecord(ctx, fingerprint)
}

// HoldersOf is the old name of KeyRecordsOf.
//
//go:fix inline
func (s *Store) HoldersOf(ctx context.Context, id account.ID) ([]KeyRecord, error) {
	return s.KeyRecordsOf(ctx, id)
}

// Holders is the old name of KeyRecords.
//
//go:fix inline
func (s *Store) Holders(ctx context.Context) ([]KeyRecord, error) {
	return s.KeyRecords(ctx)
}

// Attach is the old name of AttachListedKey.
//
//go:fix inline
func (s *Store) Attach(ctx context.Context, key ListedKey) error {
	return s.AttachListedKey(ctx, key)
}

// Impose is the old name of AddSanction.
//
//go:fix inline
func (s *Store) Impose(ctx context.Context, kind Sanction, p account.Player) error {
	return s.AddSanction(ctx, kind, p)
}

// Lift is the old name of RemoveSanction.
//
//go:fix inline
func (s *Store) Lift(ctx context.Context, kind Sanction, id account.ID) error {
	return s.RemoveSanction(ctx, kind, id)
}

// Sanctioned is the old name of FindSanctioned.
//
//go:fix inline
func (s *Store) Sanctioned(ctx context.Context, kind Sanction, name string) (account.Player, bool, error) {
	return s.FindSanctioned(ctx, kind, name)
}

// Bar is the old name of BanNetwork.
//
//go:fix inline
func (s *Store) Bar(ctx context.Context, network string, id account.ID, until time.Time) error {
	return s.BanNetwork(ctx, network, id, until)
}

// Barred is the old name of NetworkBanned.
//
//go:fix inline
func (s *Store) Barred(ctx context.Context, network netip.Addr) (bool, error) {
	return s.NetworkBanned(ctx, network)
}

// Absorb is the old name of MergeAccounts.
//
//go:fix inline
func (s *Store) Absorb(ctx context.Context, into account.ID, from account.ID, fingerprint string) error {
	return s.MergeAccounts(ctx, into, from, fingerprint)
}

// Beat is the old name of Heartbeat.
//
//go:fix inline
func (s *Store) Beat(ctx context.Context, busDown bool) (ClusterStatus, error) {
	return s.Heartbeat(ctx, busDown)
}

// Locate is the old name of DescribeURL.
//
//go:fix inline
func Locate(url string) (string, error) {
	return DescribeURL(url)
}
