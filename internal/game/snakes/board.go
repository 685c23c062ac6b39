package snakes

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/game/grid"
	"arcade/internal/refusal"
)

// The board is Side cells square. Tokens start off it, at 0, and race to Goal.
const (
	Side = 10
	Goal = Side * Side
)

const (
	classicBoard = "classic"
	randomBoard  = "random"
	classicJumps = "1-38,4-14,9-31,21-42,28-84,36-44,51-67,71-91,80-100," +
		"16-6,47-26,49-11,56-53,62-19,64-60,87-24,93-73,95-75,98-78"
)

// Jump is a ladder, a snake, or, with no To, a teleporter.
type Jump struct {
	From int  `json:"from"`
	To   *int `json:"to"`
}

// String spells the jump as the board option does.
func (j Jump) String() string {
	if j.To == nil {
		return strconv.Itoa(j.From) + "-?"
	}
	return strconv.Itoa(j.From) + "-" + strconv.Itoa(*j.To)
}

// Place is the column and row of a numbered cell. The path starts at the bottom left and turns back at the end of each
// row.
func Place(n int) grid.Cell {
	row, col := (n-1)/Side, (n-1)%Side
	if row%2 == 1 {
		col = Side - 1 - col
	}
	return grid.Cell{Col: col, Row: Side - 1 - row}
}

type board struct {
	jumps []Jump
	cells [Goal + 1]cell
}

func (b *board) exits(n int) []int { return b.cells[n].exits(b) }

// follow lists the cells that a token passes through from landing on one to coming to rest.
// Where a cell has several exits, choose picks one.
func (b *board) follow(landing int, choose func(exits []int) int) []int {
	stops := []int{landing}
	for exits := b.exits(landing); len(exits) > 0; {
		next := exits[0]
		if len(exits) > 1 {
			next = choose(exits)
		}
		stops = append(stops, next)
		exits = b.exits(next)
	}
	return stops
}

func tidyBoard(typed string) (string, error) {
	if name := strings.ToLower(typed); name == classicBoard || name == randomBoard {
		return name, nil
	}
	b, err := parseBoard(typed)
	if err != nil {
		return "", err
	}
	return formatJumps(b.jumps), nil
}

func formatJumps(jumps []Jump) string {
	spelled := make([]string, len(jumps))
	for i, jump := range jumps {
		spelled[i] = jump.String()
	}
	return strings.Join(spelled, ",")
}

var (
	spacedDash  = regexp.MustCompile(`\s*-\s*`)
	jumpPattern = regexp.MustCompile(`^(\d{1,9})-(\d{1,9}|\?)$`)
)

func parseBoard(typed string) (*board, error) {
	items := splitList(spacedDash.ReplaceAllString(typed, "-"))
	if len(items) == 0 {
		return nil, game.BadOption("The board is empty. Choose classic, random, or jumps like 1-38,16-6,50-?.")
	}
	b := &board{}
	for n := range b.cells {
		b.cells[n] = plain{}
	}
	for _, item := range items {
		jump, err := parseJump(item)
		if err != nil {
			return nil, err
		}
		if b.cells[jump.From] != (plain{}) {
			return nil, game.BadOption("Two jumps start on cell %d. Keep one.", jump.From)
		}
		b.jumps = append(b.jumps, jump)
		b.cells[jump.From] = jump.cell()
	}
	return b, nil
}

func parseJump(item string) (Jump, error) {
	ends := jumpPattern.FindStringSubmatch(item)
	if ends == nil {
		return Jump{}, game.BadOption("%s is not a jump. A board is classic, random, or jumps like 1-38,16-6,50-?.",
			refusal.Quote(item))
	}
	var jump Jump
	jump.From, _ = strconv.Atoi(ends[1]) // The pattern has checked that it is a number.
	if to, err := strconv.Atoi(ends[2]); err == nil {
		jump.To = &to
	}
	switch {
	case !onBoard(jump.From) || jump.To != nil && !onBoard(*jump.To):
		return Jump{}, game.BadOption("The jump %s is off the board. Use cells 1 to %d.", jump, Goal)
	case jump.From == Goal:
		return Jump{}, game.BadOption(
			"The jump %s starts on the finish, so nobody could win. Start it on another cell.", jump)
	case jump.To != nil && *jump.To == jump.From:
		return Jump{}, game.BadOption("The jump %s ends where it starts. End it on another cell.", jump)
	}
	return jump, nil
}

func onBoard(n int) bool { return n >= 1 && n <= Goal }

// splitList splits at commas and at spaces.
func splitList(typed string) []string { return strings.Fields(strings.ReplaceAll(typed, ",", " ")) }

// checkPlayable refuses a board on which a token could jump for ever, or come to rest with no way to win.
func (b *board) checkPlayable(d die) error {
	if loop := b.findLoop(); loop != nil {
		return game.BadOption("The jumps %s make a loop. Take one of them out.", formatJumps(loop))
	}
	wins := b.leadsToGoal(d)
	// Report the highest cell from which a token can't win, since it is the nearest to the obstacle.
	for n := Goal; n >= 0; n-- {
		if !wins[n] && len(b.exits(n)) == 0 {
			return game.BadOption("A token %s could never reach %d with %s. Change the jumps or the die.",
				describePosition(n), Goal, d.describe())
		}
	}
	return nil
}

// findLoop finds jumps that lead back to where they began.
func (b *board) findLoop() []Jump {
	for _, first := range b.jumps {
		var chain []Jump
		for at := first.From; len(chain) < len(b.jumps); {
			exits := b.exits(at)
			if len(exits) != 1 {
				break
			}
			chain = append(chain, Jump{From: at, To: &exits[0]})
			at = exits[0]
			if at == first.From {
				return chain
			}
		}
	}
	return nil
}

// leadsToGoal reports, for each cell, whether some sequence of rolls leads from it to the goal.
func (b *board) leadsToGoal(d die) [Goal + 1]bool {
	var sources [Goal + 1][]int
	for n := range Goal {
		for _, next := range b.successors(n, d) {
			sources[next] = append(sources[next], n)
		}
	}
	wins := [Goal + 1]bool{Goal: true}
	for queue := []int{Goal}; len(queue) > 0; queue = queue[1:] {
		for _, n := range sources[queue[0]] {
			if !wins[n] {
				wins[n] = true
				queue = append(queue, n)
			}
		}
	}
	return wins
}

// successors lists where a token may go next from a cell: through its exits, or else by a roll.
func (b *board) successors(n int, d die) []int {
	next := b.exits(n)
	if len(next) > 0 {
		return next
	}
	for i, weight := range d.weights() {
		if weight > 0 {
			next = append(next, n+i+1)
		}
	}
	return slices.DeleteFunc(next, func(landing int) bool { return landing > Goal })
}
