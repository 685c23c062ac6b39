package sshd

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// socket keeps each write apart.
type socket struct {
	mu     sync.Mutex
	writes []string
}

func (s *socket) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.writes = append(s.writes, string(p))
	return len(p), nil
}

func (s *socket) written() []string {
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.writes)
}

func send(t *testing.T, o *output, packets ...string) {
	for _, packet := range packets {
		n, err := o.Write([]byte(packet))
		require.NoError(t, err)
		require.Len(t, packet, n)
	}
}

func outputWithScreen() (*output, *socket) {
	s := &socket{}
	o := &output{socket: s}
	o.channels.Add(1)
	o.screens.Add(1)
	return o, s
}

func TestAnswersToPingsShareAWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o, s := outputWithScreen()
		send(t, o, "a", "b")
		assert.Empty(t, s.written())
		time.Sleep(pongDelay)
		assert.Equal(t, []string{"ab"}, s.written())

		send(t, o, slices.Repeat([]string{"c"}, maxHeld)...)
		assert.Equal(t, []string{"ab", strings.Repeat("c", maxHeld)}, s.written())
	})
}

func TestNoOtherPacketWaitsOrOvertakes(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*output)
		packet string
	}{
		"a large packet":    {func(*output) {}, strings.Repeat("x", maxPong+1)},
		"a screen's data":   {func(o *output) { o.dataWrites.Add(1) }, "x"},
		"a second session":  {func(o *output) { o.channels.Add(1) }, "x"},
		"after the screens": {func(o *output) { o.screens.Add(-1) }, "x"},
	} {
		synctest.Test(t, func(t *testing.T) {
			o, s := outputWithScreen()
			send(t, o, "pong")
			test.change(o)
			send(t, o, test.packet, test.packet)
			assert.Equal(t, []string{"pong" + test.packet, test.packet}, s.written(), name)
		})
	}
}
