package snakes

import "fmt"

// cell is a kind of cell: what happens to a token that lands on it. Its String names it within a sentence.
type cell interface {
	fmt.Stringer
	// exits lists where the token may be sent, each as likely as the others. With none, it stays.
	exits(b *board) []int
	// describeMove says how a token went from this cell to one of its exits: in words that follow a player's name, and
	// in one word for the move list.
	describeMove(to int) (words, short string)
}

// cell is the kind of cell on which the jump starts.
func (j Jump) cell() cell {
	switch {
	case j.To == nil:
		return teleporter{}
	case *j.To > j.From:
		return ladder{top: *j.To}
	default:
		return snake{tail: *j.To}
	}
}

type plain struct{}

func (plain) String() string { return "plain" }

func (plain) exits(*board) []int { return nil }

func (plain) describeMove(to int) (words, short string) { return fmt.Sprint("moves to ", to), "moves" }

type ladder struct{ top int }

func (l ladder) String() string { return fmt.Sprint("a ladder to ", l.top) }

func (l ladder) exits(*board) []int { return []int{l.top} }

func (ladder) describeMove(to int) (words, short string) {
	return fmt.Sprint("climbs a ladder to ", to), "ladder"
}

type snake struct{ tail int }

func (s snake) String() string { return fmt.Sprint("a snake to ", s.tail) }

func (s snake) exits(*board) []int { return []int{s.tail} }

func (snake) describeMove(to int) (words, short string) {
	return fmt.Sprint("slides down a snake to ", to), "snake"
}

// teleporter leads only to plain cells, so it can never be part of a loop.
type teleporter struct{}

func (teleporter) String() string { return "a teleporter" }

func (teleporter) exits(b *board) []int {
	var exits []int
	for n := 1; n <= Goal; n++ {
		if b.cells[n] == (plain{}) {
			exits = append(exits, n)
		}
	}
	return exits
}

func (teleporter) describeMove(to int) (words, short string) {
	return fmt.Sprint("teleports to ", to), "teleport"
}
