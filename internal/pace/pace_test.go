package pace_test

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"arcade/internal/pace"
)

const gap = time.Millisecond

// crowd is numbered readers, and all that each has been told.
type crowd struct {
	*pace.Relay[int, string]
	mu   sync.Mutex
	told []string
}

func newCrowd(size int) *crowd {
	c := &crowd{told: make([]string, size)}
	c.Relay = pace.NewRelay(new(pace.Frames), gap, func(reader int, news string) {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.told[reader] += news
	})
	for reader := range size {
		c.Add(reader)
	}
	return c
}

func (c *crowd) after(gaps time.Duration) []string {
	time.Sleep(gaps * gap)
	synctest.Wait()
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.told)
}

func each(count int, told string) []string { return slices.Repeat([]string{told}, count) }

func TestAFewAreToldAtOnce(t *testing.T) {
	c := newCrowd(pace.Few)
	c.Post("a")
	c.Post("b", 3)
	assert.Equal(t, each(pace.Few, "ab"), c.told)
}

func TestManyAreToldInTurnAndAllEndWithTheLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd(100)
		c.Post("a", 99)
		assert.Equal(t, slices.Concat(each(30, "a"), each(69, ""), each(1, "a")), c.after(30))

		c.Remove(30)
		c.Post("b")
		assert.Equal(t, slices.Concat(each(30, "a"), each(1, ""), each(10, "b"), each(58, ""), each(1, "a")), c.after(10))
		assert.Equal(t, slices.Concat(each(30, "ab"), each(1, ""), each(68, "b"), each(1, "ab")), c.after(1000))
	})
}

func TestTicksGiveWayBeforeMotionAndBothComeBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var frames pace.Frames
		for frames.RoomForTicks() {
			frames.Spend()
		}
		assert.True(t, frames.RoomForMotion())
		for frames.RoomForMotion() {
			frames.Spend()
		}
		time.Sleep(100 * time.Millisecond)
		assert.True(t, frames.RoomForMotion())
		assert.False(t, frames.RoomForTicks())
		time.Sleep(time.Second)
		assert.True(t, frames.RoomForTicks())
	})
}
