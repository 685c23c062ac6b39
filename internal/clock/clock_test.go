package clock_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/clock"
	"arcade/internal/refusal"
)

func TestControlsAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]clock.Control{
		"None":    {},
		"5 + 3\n": {Base: 5 * time.Minute, Increment: 3 * time.Second},
		".5+0":    {Base: 30 * time.Second},
		"30S":     {Base: 30 * time.Second, PerMove: true},
		"3d":      {Base: 72 * time.Hour, PerMove: true},
	} {
		got, err := clock.Parse(typed)
		require.NoError(t, err)
		assert.Equal(t, want, got, typed)
	}
	invalid := []string{"", "5", "5+", "-1+0", "0+0", "0s", "31d", "99999d", "5+3601", "1w", "1 5+3", "3 0s"}
	for _, typed := range invalid {
		_, err := clock.Parse(typed)
		assert.True(t, refusal.Is(err, refusal.BadOption), "%q", typed)
	}
}

func TestAClockUnderAnHourIsLive(t *testing.T) {
	for typed, live := range map[string]bool{"none": false, "59+30": true, "60+0": false, "59m": true, "1h": false} {
		control, err := clock.Parse(typed)
		require.NoError(t, err)
		assert.Equal(t, live, control.Live(), typed)
	}
}

func TestShortOfTimeIsThirtySecondsOrAThirdOfTheStart(t *testing.T) {
	for typed, seconds := range map[string]time.Duration{"none": 0, "5+3": 30, "1+0": 20, "15s": 5, "3d": 30} {
		control, err := clock.Parse(typed)
		require.NoError(t, err)
		assert.Equal(t, seconds*time.Second, control.ShortBelow(), typed)
	}
}

func TestTimeLeftIsRoundedUp(t *testing.T) {
	for left, want := range map[time.Duration]string{
		-time.Second: "0:00", time.Millisecond: "0:01", 252 * time.Second: "4:12",
		time.Hour - time.Millisecond: "1h 00m", 52 * time.Hour: "2d 4h",
	} {
		assert.Equal(t, want, clock.Format(left))
	}
}

// A log stores a control as text, so any that can be typed must read back the same.
func FuzzParse(f *testing.F) {
	for _, typed := range []string{"none", "5+3", "0.017+0", "43200+3600", "90s", "48h"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if control, err := clock.Parse(typed); err == nil {
			again, err := clock.Parse(control.String())
			require.NoError(t, err)
			assert.Equal(t, control, again)
		}
	})
}
