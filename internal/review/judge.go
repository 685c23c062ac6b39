package review

import "arcade/internal/game"

// TurnGame is the Subject for a game in which two players take turns.
type TurnGame struct {
	Course  game.Course
	Opening game.NamedOpening
}

// Questions has an item for each position of the course.
func (g TurnGame) Questions() []Question {
	questions := make([]Question, len(g.Course.Positions))
	for i, position := range g.Course.Positions {
		if _, over := position.Outcome(); !over {
			questions[i] = Question{Position: position, Seat: position.ToAct()[0]}
		}
	}
	return questions
}

// Review judges the moves.
func (g TurnGame) Review(analysis Analysis) Review {
	r := Judge(g.Course, analysis)
	r.Opening = g.Opening
	return r
}

// Judge makes a review from as much of a game's analysis as there is. The caller fills in the Table, Status and
// Opening.
func Judge(course game.Course, analysis Analysis) Review {
	evaluations := analysis.Evaluations
	r := Review{Engine: analysis.Engine, Moves: make([]Move, len(course.Moves))}
	start, _ := OutlookAt(course.Positions[0], evaluations[0], 0)
	r.StartChance = start.Chance
	for i, played := range course.Moves {
		seat := course.Positions[i].ToAct()[0]
		r.Moves[i] = Move{Move: played, Seat: seat, From: course.Positions[i], To: course.Positions[i+1]}
		before, knownBefore := OutlookAt(course.Positions[i], evaluations[i], seat)
		after, knownAfter := OutlookAt(course.Positions[i+1], evaluations[i+1], seat)
		if !knownBefore || !knownAfter {
			continue
		}
		m := &r.Moves[i]
		m.Judged, m.Before, m.After, m.Best = true, before, after, evaluations[i].Best
		// A search often sees more from one move later. That must not count against the move that it chose itself.
		if played != m.Best {
			m.Mark = MarkFor(before, after)
		}
	}
	if judged, total := r.Progress(); judged == total {
		r.Accuracy = []float64{accuracyOf(0, r.StartChance, r.Moves), accuracyOf(1, r.StartChance, r.Moves)}
	}
	return r
}

// OutlookAt says how a position stands for a seat: by the rules if they have ended the game, and otherwise by the
// evaluation. It reports false if that is needed and is nil.
func OutlookAt(position game.State, evaluation *game.Evaluation, seat game.Seat) (Outlook, bool) {
	outcome, over := position.Outcome()
	switch {
	case over && len(outcome.Winners) == 0:
		return Outlook{Chance: 50, Proof: game.Proof{Result: game.Drawn}}, true
	case over && outcome.Winners[0] == seat:
		return Outlook{Chance: 100, Proof: game.Proof{Result: game.Won}}, true
	case over:
		return Outlook{Chance: 0, Proof: game.Proof{Result: game.Lost}}, true
	case evaluation == nil:
		return Outlook{}, false
	}
	outlook := Outlook{Chance: evaluation.Chance, Proof: evaluation.Proof, Deep: evaluation.Deep}
	if position.ToAct()[0] != seat {
		outlook = outlook.ForOpponent()
	}
	return outlook, true
}
