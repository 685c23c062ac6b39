package visitor

import (
	"slices"

	"arcade/internal/code"
	"arcade/internal/table"
)

// A visitor goes on watching the tables that finished last, to hear of chat and rematches. A watched table stays in
// memory, so these limit how many they are, and the sum of their lengths.
const maxFinished, maxFinishedLength = 100, 30_000

// finishedTable is a watched table whose game is over.
type finishedTable struct {
	code   code.Code
	length int
}

// NoteFinished records that a watched table's game is over, if it is. It returns the older finished tables for which
// there is no longer room, and which the caller should stop watching.
func (w *Watches) NoteFinished(s *table.Snapshot) (surplus []code.Code) {
	isOver := s.Status == table.Finished
	if !isOver && s.Retractions == 0 || !w.Has(s.Code) {
		return nil
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.forgetFinished(s.Code)
	if !isOver { // Its result has been taken back, so it must not be let go to make room.
		return nil
	}
	w.finished = append(w.finished, finishedTable{s.Code, s.Length()})
	length := 0
	for _, t := range w.finished {
		length += t.length
	}
	for len(w.finished) > 1 && (len(w.finished) > maxFinished || length > maxFinishedLength) {
		oldest := w.finished[0]
		surplus = append(surplus, oldest.code)
		w.finished, length = w.finished[1:], length-oldest.length
	}
	return surplus
}

// forgetFinished takes a table out of the finished ones. The caller holds mu.
func (w *Watches) forgetFinished(c code.Code) {
	w.finished = slices.DeleteFunc(w.finished, func(t finishedTable) bool { return t.code == c })
}
