package position

// Legal lists the legal moves.
func (p *Position) Legal() []Move {
	var legal []Move
	for _, move := range p.AppendQuiet(p.AppendTactical(nil)) {
		next := *p
		isLegal := next.Play(move)
		if isLegal {
			legal = append(legal, move)
		}
	}
	return legal
}

// AppendTactical appends the captures and promotions. They are pseudo-legal: some may leave the king in check.
func (p *Position) AppendTactical(moves []Move) []Move {
	enemy, lastRank := p.Sides[p.Turn.Other()], homeRank(p.Turn.Other())
	for from := range p.Pieces(p.Turn, Pawn).All {
		captures := PawnAttacks(p.Turn, Bit(from)) & (enemy | p.enPassant)
		promotingPush := Bit(from).Forward(p.Turn) & lastRank &^ enemy &^ p.Sides[p.Turn]
		for to := range (captures | promotingPush).All {
			if Bit(to)&lastRank == 0 {
				moves = append(moves, newMove(from, to, None))
				continue
			}
			for kind := Queen; kind >= Knight; kind-- {
				moves = append(moves, newMove(from, to, kind))
			}
		}
	}
	return p.appendPieceMoves(moves, enemy)
}

// AppendQuiet appends the pseudo-legal moves that neither capture nor promote.
func (p *Position) AppendQuiet(moves []Move) []Move {
	us, empty := p.Turn, ^p.Occupied()
	thirdRank := homeRank(us).Forward(us).Forward(us)
	for from := range p.Pieces(us, Pawn).All {
		step := Bit(from).Forward(us) & empty &^ homeRank(us.Other())
		for to := range (step | (step&thirdRank).Forward(us)&empty).All {
			moves = append(moves, newMove(from, to, None))
		}
	}
	return p.appendCastling(p.appendPieceMoves(moves, empty))
}

func (p *Position) appendPieceMoves(moves []Move, targets Bitboard) []Move {
	for from := range (p.Sides[p.Turn] &^ p.Kinds[Pawn]).All {
		for to := range (Attacks(p.KindAt[from], from, p.Occupied()) & targets).All {
			moves = append(moves, newMove(from, to, None))
		}
	}
	return moves
}

func (p *Position) appendCastling(moves []Move) []Move {
	king := p.Pieces(p.Turn, King).First()
	for rook := range (p.castlingRooks & homeRank(p.Turn) & slide(king, east, p.Occupied())).All {
		step := 1
		if rook < king {
			step = -1
		}
		if !p.InCheck(p.Turn) && !p.Attacked(king+step, p.Turn.Other()) {
			moves = append(moves, newMove(king, king+2*step, None))
		}
	}
	return moves
}
