package limit

import (
	"net/netip"
	"sync"

	"arcade/internal/refusal"
)

// An address may connect this fast, or faster where it may have many connections.
const connectsPerSecond, connectBurst = 100, 2000

var (
	errFull    = refusal.New(refusal.RateLimited, "The arcade is full. Try again in a few minutes.")
	errTooFast = refusal.New(refusal.RateLimited, "Too many connections are coming from your address. Wait a minute.")
)

// Slots holds players' connections to their limits, in all and for each address. SSH and browsers share one.
type Slots struct {
	maxInAll, maxPerAddress int
	connectRate             *PerKey[netip.Addr]

	mu        sync.Mutex
	taken     int
	byNetwork map[netip.Addr]int
}

// NewSlots returns empty slots. A limit of 0 means no limit.
func NewSlots(maxInAll, maxPerAddress int) *Slots {
	var perSecond, burst int
	if maxPerAddress > 0 {
		perSecond = max(connectsPerSecond, maxPerAddress/5)
		burst = max(connectBurst, 4*maxPerAddress)
	}
	return &Slots{
		maxInAll:      maxInAll,
		maxPerAddress: maxPerAddress,
		connectRate:   NewPerKey[netip.Addr](float64(perSecond), burst),
		byNetwork:     map[netip.Addr]int{},
	}
}

// Connect is Take for a new connection, which also counts against its address's rate.
func (s *Slots) Connect(from netip.Addr) error {
	if err := s.Take(from); err != nil {
		return err
	}
	if !s.connectRate.Allow(Network(from)) {
		s.Release(from)
		return errTooFast
	}
	return nil
}

// Take takes a slot, or says why there is none.
func (s *Slots) Take(from netip.Addr) error {
	network := Network(from)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.maxPerAddress > 0 && s.byNetwork[network] >= s.maxPerAddress {
		return refusal.New(refusal.RateLimited,
			"Too many connections are open from your address. The limit is %d. Close one first.", s.maxPerAddress)
	}
	if s.isFull() {
		return errFull
	}
	s.taken++
	s.byNetwork[network]++
	return nil
}

// Release gives a slot back.
func (s *Slots) Release(from netip.Addr) {
	network := Network(from)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.taken--
	s.byNetwork[network]--
	if s.byNetwork[network] == 0 {
		delete(s.byNetwork, network)
	}
}

// Taken counts the slots that are in use.
func (s *Slots) Taken() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.taken
}

// Full reports whether every slot is in use.
func (s *Slots) Full() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.isFull()
}

func (s *Slots) isFull() bool { return s.maxInAll > 0 && s.taken >= s.maxInAll }
