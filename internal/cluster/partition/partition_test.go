package partition_test

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"arcade/internal/cluster/partition"
	"arcade/internal/store"
)

// script plays the database, the roster and the bus. Each letter is what one check finds of another node:
//
//	h  it has stored a beat and been heard     s  it has stored a beat in silence
//	=  its last beat is still listed           .  it is not listed
//	n  as s, but this node has lost NATS       d  the database is down
type script struct {
	letters string
	now     byte
	beat    time.Time
	unheard int
	found   []byte // after each check, ! if the node counted as unheard and - if not
	stop    func()
}

func (s *script) Beat(context.Context, string) ([]store.NodeBeat, error) {
	if s.now != 0 {
		s.found = append(s.found, "-!"[s.unheard])
	}
	if s.letters == "" {
		s.stop()
		return nil, context.Canceled
	}
	s.now, s.letters = s.letters[0], s.letters[1:]
	switch s.now {
	case 'd':
		return nil, errors.New("down")
	case '.':
		return nil, nil
	case 'h', 's', 'n':
		s.beat = time.Now()
	}
	return []store.NodeBeat{{Node: "other", At: s.beat}}, nil
}

func (*script) ForgetStopped(context.Context) error { return nil }
func (*script) Node() string                        { return "this" }
func (s *script) HeardSince(string, time.Time) bool { return s.now == 'h' }
func (s *script) Down() bool                        { return s.now == 'n' }
func (s *script) SetUnheard(nodes int)              { s.unheard = nodes }

func TestOnlyANodeThatLivesOnInSilenceIsUnheard(t *testing.T) {
	for name, c := range map[string]struct{ letters, want string }{
		"never heard":           {"sssss", "--!!!"},
		"cut off and mended":    {"hssssh", "---!!-"},
		"just started":          {"..shh", "-----"},
		"dead or stopped":       {"hs===..", "-------"},
		"paused":                {"hs==..sh", "--------"},
		"cut off and then dead": {"sss==.", "--!!!-"},
		"heard now and then":    {"sshssh", "------"},
		"NATS is down":          {"hnnnnsh", "-------"},
		"the database is down":  {"sssddh", "--!!!-"},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, stop := context.WithCancel(t.Context())
			s := &script{letters: c.letters, stop: stop}
			detector := partition.Detector{Store: s, Roster: s, Bus: s, Log: slog.New(slog.DiscardHandler)}
			detector.Run(ctx)
			assert.Equal(t, c.want, string(s.found), name)
		})
	}
}
