package review

import "arcade/internal/game"

// Mark says how bad a move was. It is empty for a good move. The values are part of the public API.
type Mark string

// The marks, from the mildest.
const (
	Inaccuracy Mark = "inaccuracy"
	Mistake    Mark = "mistake"
	Blunder    Mark = "blunder"
)

// These are the points of winning chance that a move must lose to get each mark. They are the ones that lichess uses.
const (
	inaccuracyLoss = 5
	mistakeLoss    = 10
	blunderLoss    = 15
)

// decidedChance is the chance above which a game counts as decided even without a forced win. In chess it is a lead of
// seven pawns.
const decidedChance = 92.9

// Symbol is the mark as it is written after a move.
func (m Mark) Symbol() string {
	switch m {
	case Inaccuracy:
		return "?!"
	case Mistake:
		return "?"
	case Blunder:
		return "??"
	}
	return ""
}

// MarkFor marks a move by how the position stood for the mover before and after it.
func MarkFor(before, after Outlook) Mark {
	if !areComparable(before, after) {
		return ""
	}
	missedWin := before.Proof.Result == game.Won && after.Proof.Result != game.Won && after.Chance < decidedChance
	allowedLoss := before.Proof.Result != game.Lost && after.Proof.Result == game.Lost && before.Chance > 100-decidedChance
	switch loss := before.Chance - after.Chance; {
	case missedWin, allowedLoss, loss >= blunderLoss:
		return Blunder
	case loss >= mistakeLoss:
		return Mistake
	case loss >= inaccuracyLoss:
		return Inaccuracy
	}
	return ""
}

// areComparable reports whether the difference between two outlooks is the work of the move between them. It is not if
// one is a deep proof and the other an estimate, because the estimate may have been wrong all along.
func areComparable(a, b Outlook) bool {
	bothProved := a.Proof.Result != "" && b.Proof.Result != ""
	return bothProved || !a.Deep && !b.Deep
}
