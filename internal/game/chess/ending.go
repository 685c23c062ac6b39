package chess

import (
	"slices"
	"strings"

	"arcade/internal/game"
)

// The draw rules. The move limits are in plies.
const (
	claimableRepetitions = 3
	finalRepetitions     = 5
	claimableQuietPlies  = 100
	finalQuietPlies      = 150
)

func (s *state) Outcome() (game.Outcome, bool) {
	switch s.ending {
	case "":
		return game.Outcome{}, false
	case game.Checkmate:
		return game.Win(opponent(s.turn), game.Checkmate), true
	default:
		return game.Draw(s.ending), true
	}
}

func (s *state) findEnding() game.Reason {
	switch {
	case len(s.legal) == 0 && s.check:
		return game.Checkmate
	case len(s.legal) == 0:
		return game.Stalemate
	case !s.CanWin(White) && !s.CanWin(Black):
		return game.InsufficientMaterial
	case s.occurrence.times >= finalRepetitions:
		return game.Repetition
	case s.position.HalfMoveClock() >= finalQuietPlies:
		return game.FiftyMoves
	default:
		return ""
	}
}

// playsOnOption turns off the draws that need no claim. No player can set it. It is for an imported game that went on
// past one, as older rules allowed.
const playsOnOption = "plays_on"

// playingOn returns options that have playsOnOption.
func playingOn(o game.Options) game.Options {
	if o.Flag(playsOnOption) {
		return o
	}
	return append(slices.Clip(o), game.Setting{Name: playsOnOption, Value: "true"})
}

// playOn applies playsOnOption to a state that has just been made.
func (s *state) playOn() {
	s.playsOn = true
	if len(s.legal) > 0 {
		s.ending = ""
	}
}

// Claim gives the rule by which either player may now claim a draw.
func (s *state) Claim() (game.Reason, bool) {
	switch {
	case s.ending != "":
		return "", false
	case s.occurrence.times >= claimableRepetitions:
		return game.Repetition, true
	case s.position.HalfMoveClock() >= claimableQuietPlies:
		return game.FiftyMoves, true
	default:
		return "", false
	}
}

// occurrence is one appearance of a position in a game, linked to the one before it. The chain goes back only to the
// last capture or pawn move, since no earlier position can recur, so in play it is never longer than finalQuietPlies.
type occurrence struct {
	fen     string
	key     string // equal for positions that the rules count as the same
	times   int    // how often the position has occurred, this time included
	move    *Move  // the move that led here; nil at the start
	earlier *occurrence
}

// transition is the move by which a position was reached, and the position before it.
type transition struct {
	move Move
	from *occurrence
}

func (s *state) newOccurrence(by *transition) *occurrence {
	o := &occurrence{fen: s.position.String(), times: 1}
	keyFields := 3 // The first three fields of a FEN are the pieces, the turn and the castling rights.
	if slices.ContainsFunc(s.legal, s.isEnPassant) {
		keyFields++ // The en passant square counts only if the capture can be played.
	}
	o.key = strings.Join(strings.Fields(o.fen)[:keyFields], " ")
	if by == nil {
		return o
	}
	o.move = new(by.move)
	if s.position.HalfMoveClock() > 0 {
		o.earlier = by.from
	}
	for earlier := o.earlier; earlier != nil; earlier = earlier.earlier {
		if earlier.key == o.key {
			o.times = earlier.times + 1
			break
		}
	}
	return o
}
