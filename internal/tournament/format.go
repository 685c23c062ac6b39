package tournament

import (
	"slices"
	"strings"
)

// formats lists every format, the default first. A new format is one file and one entry here.
var formats = []FormatRules{roundRobin{}, knockout{}, swiss{}}

// FormatRules decides who meets whom in a tournament, and who has won it. It holds no state: all that it knows is in
// the Tournament that it is given, which it must not change.
type FormatRules interface {
	// Info describes the format.
	Info() FormatInfo
	// RoundCount is how many rounds a field of this size plays. Asked is how many the host wants, or 0.
	// The tournament is done when the last of them is over.
	RoundCount(entrants, asked int) int
	// Pair returns the next round, or nil if there can be none. It is called when every earlier round is over.
	Pair(t *Tournament) Round
	// Settle says what comes next for a match that is not over and has no game running.
	Settle(t *Tournament, m Match) Settlement
	// Rank adds any tie-breaks to the standings and sorts them, the best first. They arrive in the order of the seeds.
	Rank(t *Tournament, standings []Standing)
	// StillIn reports whether an entrant who has not withdrawn may have more games in a tournament that is being played.
	StillIn(t *Tournament, seed Seed) bool
	// Winner is who has won a finished tournament, or Nobody.
	Winner(t *Tournament) Seed
}

// FormatID names a format. The values are stored, and are part of the public API.
type FormatID string

// Name is the format's name in a sentence, such as "round robin".
func (id FormatID) Name() string {
	return strings.NewReplacer("-", " ", "swiss", "Swiss").Replace(string(id))
}

// FormatInfo is all that a front end knows about a format, so that no front end has to name one.
type FormatInfo struct {
	ID FormatID
	// Help is a clause for the help of the format option, such as "each loser is out".
	Help string
	// Rules are those that only this format has, the most useful first.
	Rules []Rule
	// Elimination says that each round is played by the winners of the one before. Such a tournament is shown as a
	// bracket, and its rounds count down to a final. Any other is shown as a table of points, with numbered rounds.
	Elimination bool
	MaxEntrants int
	// TieBreak is the first that separates those who are level on points.
	TieBreak TieBreak
	// ChoosesRounds says that the number of rounds need not follow from the field. So the host may set it, and latecomers
	// may enter.
	ChoosesRounds bool
}

// Rule is one thing that an entrant should know.
type Rule struct{ Subject, Text string }

// Settlement is a format's decision about a match: either it is over, or it needs a game.
type Settlement struct {
	Over   bool
	Winner Seed    // of a match that is over; Nobody for a draw, or if both sides are absent
	Seats  [2]Seed // of the next game, if the match is not over
}

// Formats describes every format, the default first.
func Formats() []FormatInfo {
	infos := make([]FormatInfo, len(formats))
	for i, f := range formats {
		infos[i] = f.Info()
	}
	return infos
}

// Info describes the format that an ID names.
func (id FormatID) Info() FormatInfo { return id.format().Info() }

// format returns the format that an ID names, or the default if it names none.
func (id FormatID) format() FormatRules {
	i := slices.IndexFunc(formats, func(f FormatRules) bool { return f.Info().ID == id })
	return formats[max(i, 0)]
}

// roundCount counts a field that is still too small as the smallest that can start.
func (id FormatID) roundCount(entrants, asked int) int {
	return id.format().RoundCount(max(entrants, MinEntrants), asked)
}
