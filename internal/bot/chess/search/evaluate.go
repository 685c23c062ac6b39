package search

import "arcade/internal/bot/chess/position"

// value is a score in the middlegame and in the endgame. The evaluation blends the two by how many pieces are left.
type value struct{ middle, end int }

func (v *value) add(other value, times int) {
	v.middle += other.middle * times
	v.end += other.end * times
}

var (
	material = [...]value{
		position.Pawn: {90, 115}, position.Knight: {330, 310}, position.Bishop: {340, 330},
		position.Rook: {480, 550}, position.Queen: {980, 1000}, position.King: {},
	}
	bishopPair = value{30, 50}
)

const (
	tempo        = 10 // the bonus for being the side to move
	openingPhase = 24 // the sum of both sides' phaseWeight in the starting position
)

// evaluate scores a quiet position for the side to move.
func evaluate(p *position.Position) int {
	us, them := p.Turn, p.Turn.Other()
	total := evaluateSide(p, us)
	total.add(evaluateSide(p, them), -1)
	phase := min(phaseWeight(p, us)+phaseWeight(p, them), openingPhase)
	score := (total.middle*phase + total.end*(openingPhase-phase)) / openingPhase
	if score < 0 {
		return tempo - adjustForEndgame(p, them, -score)
	}
	return tempo + adjustForEndgame(p, us, score)
}

// evaluateSide adds up one side's material and positional terms.
func evaluateSide(p *position.Position, side position.Side) value {
	total := activity(p, side)
	total.add(pawnStructure(p, side), 1)
	total.add(kingPlacement(p, side), 1)
	if p.Pieces(side, position.Bishop).Count() >= 2 {
		total.add(bishopPair, 1)
	}
	return total
}

// adjustForEndgame corrects the leading side's score in endings where material misleads: a lead may be too small to
// mate with, or the other king may need to be driven to the edge.
func adjustForEndgame(p *position.Position, leader position.Side, lead int) int {
	other := leader.Other()
	weight := phaseWeight(p, leader)
	noPawns := p.Pieces(leader, position.Pawn) == 0
	onlyKnights := p.Sides[leader]&^p.Kinds[position.King]&^p.Kinds[position.Knight] == 0
	switch {
	case noPawns && (weight <= 1 || onlyKnights && weight == 2):
		return 0
	case !hasPieces(p, other) && weight >= 2:
		// To mate, drive the king to the edge and bring our own up to it.
		ours, theirs := p.Pieces(leader, position.King).First(), p.Pieces(other, position.King).First()
		return lead + 20*(6-centrality(theirs)) + 10*(14-abs(ours%8-theirs%8)-abs(ours/8-theirs/8))
	case noPawns && lead < material[position.Bishop].end+50:
		return lead / 4
	default:
		return lead
	}
}

// phaseWeight adds up a side's pieces: 1 for a knight or bishop, 2 for a rook and 4 for a queen.
func phaseWeight(p *position.Position, side position.Side) int {
	return (p.Pieces(side, position.Knight) | p.Pieces(side, position.Bishop)).Count() +
		2*p.Pieces(side, position.Rook).Count() + 4*p.Pieces(side, position.Queen).Count()
}

// hasPieces reports whether a side has anything besides its king and pawns.
func hasPieces(p *position.Position, side position.Side) bool {
	return p.Sides[side]&^p.Kinds[position.King]&^p.Kinds[position.Pawn] != 0
}

// centrality runs from 0 in a corner to 6 in the middle.
func centrality(square int) int { return fromEdge(square%8) + fromEdge(square/8) }

func fromEdge(line int) int { return min(line, 7-line) }

// relativeRank is a square's rank, counted from 0 at a side's own back rank.
func relativeRank(side position.Side, square int) int { return square/8 ^ 7*int(side) }

// pieceWeights holds the positional weights of each kind of piece.
var pieceWeights = [...]struct {
	central       value // for each step nearer the middle
	mobility      value // for each safe square that it reaches, beyond the usual number
	usualMobility int
	kingAttack    int // for each square that it attacks round the enemy king
}{
	position.Knight: {value{6, 6}, value{4, 4}, 4, 3},
	position.Bishop: {value{2, 3}, value{4, 4}, 6, 2},
	position.Rook:   {value{1, 0}, value{2, 4}, 6, 3},
	position.Queen:  {value{0, 4}, value{1, 2}, 12, 4},
}

var (
	undeveloped    = value{-16, 0}
	attackedByPawn = value{-25, -20}
	rookFile       = value{14, 6} // for each side that has no pawn there
	rookOnSeventh  = value{15, 20}

	// kingFileBonus favours the files that castling leads to.
	kingFileBonus = [8]int{20, 35, 20, -15, 0, -10, 40, 25}
	advancedKing  = value{-25, 0} // for each rank that it has advanced
	centralKing   = value{0, 10}
	missingShield = value{-16, 0} // for each file by the king with no pawn close in front
)

// activity scores a side's knights, bishops, rooks and queens: their material, placement, mobility and threats to the
// enemy king.
func activity(p *position.Position, side position.Side) value {
	var total value
	other := side.Other()
	unsafe := position.PawnAttacks(other, p.Pieces(other, position.Pawn))
	nearKing := position.Attacks(position.King, p.Pieces(other, position.King).First(), 0)
	attackers, kingAttack := 0, 0
	pieces := p.Sides[side] &^ p.Kinds[position.Pawn] &^ p.Kinds[position.King]
	for square := range pieces.All {
		kind := p.KindAt[square]
		weights, reach := &pieceWeights[kind], position.Attacks(kind, square, p.Occupied())
		total.add(material[kind], 1)
		total.add(weights.central, centrality(square)-3)
		total.add(weights.mobility, (reach&^p.Sides[side]&^unsafe).Count()-weights.usualMobility)
		if hits := (reach & nearKing).Count(); hits > 0 {
			attackers, kingAttack = attackers+1, kingAttack+hits*weights.kingAttack
		}
		switch {
		case kind == position.Rook:
			total.add(rookPlacement(p, side, square), 1)
		case kind != position.Queen && relativeRank(side, square) == 0:
			total.add(undeveloped, 1)
		}
	}
	total.add(attackedByPawn, (pieces & unsafe).Count())
	total.middle += kingAttack * min(attackers, 4) // Several attackers are worth more together than apart.
	return total
}

func rookPlacement(p *position.Position, side position.Side, square int) value {
	var total value
	if pawns := position.File(square) & p.Kinds[position.Pawn]; pawns == 0 {
		total.add(rookFile, 2)
	} else if pawns&p.Sides[side] == 0 {
		total.add(rookFile, 1)
	}
	if relativeRank(side, square) == 6 && p.Pieces(side.Other(), position.Pawn) != 0 {
		total.add(rookOnSeventh, 1)
	}
	return total
}

// kingPlacement rewards a sheltered king in the middlegame, and a central one in the endgame.
func kingPlacement(p *position.Position, side position.Side) value {
	king := p.Pieces(side, position.King)
	square := king.First()
	total := value{middle: kingFileBonus[square%8]}
	total.add(advancedKing, min(relativeRank(side, square), 4))
	total.add(centralKing, centrality(square))
	if fromEdge(square%8) < 3 {
		front := (king | king.Beside()).Forward(side)
		pawns := p.Pieces(side, position.Pawn)
		total.add(missingShield, (front &^ pawns &^ pawns.Forward(side.Other())).Count())
	}
	return total
}

var (
	doubledPawn  = value{-10, -20}
	isolatedPawn = value{-10, -12}
	guardedPawn  = value{5, 5}
	// pawnAdvance is the bonus for each rank that a pawn has gained, indexed by its file's distance from the edge. It
	// favours pushing the centre pawns early.
	pawnAdvance = [4]value{{-1, 4}, {-1, 4}, {4, 3}, {12, 3}}
	// passedPawn is the bonus for a passed pawn, indexed by its relative rank.
	passedPawn = [8]value{{}, {0, 10}, {5, 15}, {10, 30}, {25, 55}, {45, 95}, {80, 150}, {}}
)

// pawnStructure scores a side's pawns: their material, and how they stand.
func pawnStructure(p *position.Position, side position.Side) value {
	var total value
	ours, theirs := p.Pieces(side, position.Pawn), p.Pieces(side.Other(), position.Pawn)
	total.add(material[position.Pawn], ours.Count())
	total.add(guardedPawn, (ours & position.PawnAttacks(side, ours)).Count())
	for square := range ours.All {
		ahead := position.Ahead(side, square)
		total.add(pawnAdvance[fromEdge(square%8)], min(relativeRank(side, square)-1, 2))
		if position.File(square).Beside()&ours == 0 {
			total.add(isolatedPawn, 1)
		}
		if ahead&ours != 0 {
			total.add(doubledPawn, 1)
		} else if (ahead|ahead.Beside())&theirs == 0 {
			total.add(passedPawnBonus(p, side, square), 1)
		}
	}
	return total
}

// passedPawnBonus scores a pawn that no enemy pawn can stop. The bonus is smaller if the pawn is blocked, and larger if
// its own king is nearer than the enemy's.
func passedPawnBonus(p *position.Position, side position.Side, square int) value {
	rank, stop := relativeRank(side, square), position.Bit(square).Forward(side)
	bonus := passedPawn[rank]
	if stop&p.Occupied() != 0 {
		bonus = value{bonus.middle / 2, bonus.end / 2}
	}
	steps := func(owner position.Side) int {
		king, to := p.Pieces(owner, position.King).First(), stop.First()
		return max(abs(king%8-to%8), abs(king/8-to/8))
	}
	bonus.end += (2*steps(side.Other()) - steps(side)) * (rank - 1)
	return bonus
}
