// Package clock parses and formats time controls, and compares and waits for deadlines.
package clock

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

const (
	day = 24 * time.Hour

	shortest         = time.Second
	longest          = 30 * day
	longestIncrement = time.Hour

	// shortOfTime is the most that a seat can have left and be short of time.
	shortOfTime = 30 * time.Second
)

// Control says how much time each seat has. The zero Control is no clock.
type Control struct {
	Base      time.Duration // for the whole game, or for each move
	Increment time.Duration // added after each move
	PerMove   bool
}

var (
	basePattern    = regexp.MustCompile(`^(\d{1,6}(?:\.\d{1,3})?|\.\d{1,3}) ?\+ ?(\d{1,6})$`)
	perMovePattern = regexp.MustCompile(`^(\d{1,5}) ?([smhd])$`)
)

// units are the suffixes of a time for each move, from the largest down.
var units = []struct {
	letter string
	size   time.Duration
}{{"d", day}, {"h", time.Hour}, {"m", time.Minute}, {"s", time.Second}}

// Parse reads "none", "5+3" (minutes, and seconds added a move), or a time a move such as "30s" or "3d".
func Parse(typed string) (Control, error) {
	text := strings.ToLower(strings.Join(strings.Fields(typed), " "))
	if text == "none" {
		return Control{}, nil
	}
	var c Control
	if parts := basePattern.FindStringSubmatch(text); parts != nil {
		minutes, _ := strconv.ParseFloat(parts[1], 64) // The patterns admit only numbers.
		seconds, _ := strconv.Atoi(parts[2])
		c.Base = time.Duration(minutes * float64(time.Minute)).Round(time.Millisecond)
		c.Increment = time.Duration(seconds) * time.Second
	} else if parts := perMovePattern.FindStringSubmatch(text); parts != nil {
		count, _ := strconv.Atoi(parts[1])
		for _, unit := range units {
			if unit.letter == parts[2] {
				c = Control{Base: time.Duration(count) * unit.size, PerMove: true}
			}
		}
	} else {
		return Control{}, game.BadOption(
			"%s is not a clock. Use none, minutes+seconds like 5+3, or a time a move like 30s, 10m, 2h or 3d.",
			refusal.Quote(typed))
	}
	if c.Base < shortest || c.Base > longest || c.Increment > longestIncrement {
		return Control{}, game.BadOption(
			"A clock gives from 1 second to 30 days, and adds at most 3600 seconds a move.")
	}
	return c, nil
}

// None reports whether the game is untimed.
func (c Control) None() bool { return c.Base == 0 }

// Live reports whether the players are expected to stay at the table.
func (c Control) Live() bool { return !c.None() && c.Base < time.Hour }

// ShortBelow is the time left under which a seat is short of time: 30 seconds, or a third of the starting time if
// that is less. With no clock it is zero.
func (c Control) ShortBelow() time.Duration { return min(shortOfTime, c.Base/3) }

// Slow reports whether the players are expected to come and go between moves.
func (c Control) Slow() bool { return c.Base >= time.Hour }

// AfterMove is what a seat has left once it has moved.
func (c Control) AfterMove(left time.Duration) time.Duration {
	if c.PerMove {
		return c.Base
	}
	return left + c.Increment
}

func (c Control) String() string {
	if c.None() {
		return "none"
	}
	for _, unit := range units {
		if c.PerMove && c.Base%unit.size == 0 {
			return strconv.Itoa(int(c.Base/unit.size)) + unit.letter
		}
	}
	minutes := float64(c.Base.Milliseconds()) / float64(time.Minute.Milliseconds())
	return fmt.Sprintf("%s+%d", strconv.FormatFloat(minutes, 'f', -1, 64), c.Increment/time.Second)
}

// MarshalText stores a control as it is typed.
func (c Control) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (c *Control) UnmarshalText(text []byte) (err error) {
	*c, err = Parse(string(text))
	return err
}

// Format writes a time left as a clock shows it, rounded up: "4:12", "3h 05m" or "2d 4h".
func Format(left time.Duration) string {
	left = (max(left, 0) + time.Second - 1).Truncate(time.Second)
	switch {
	case left >= day:
		return fmt.Sprintf("%dd %dh", left/day, left%day/time.Hour)
	case left >= time.Hour:
		return fmt.Sprintf("%dh %02dm", left/time.Hour, left%time.Hour/time.Minute)
	}
	return fmt.Sprintf("%d:%02d", left/time.Minute, left%time.Minute/time.Second)
}

// Sooner returns the earlier of two deadlines. The zero time stands for no deadline.
func Sooner(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
