package table

import (
	"slices"
	"time"

	"arcade/internal/clock"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

var errTournamentPause = refusal.New(refusal.Forbidden, "A tournament game can't be paused, because the others wait for it.")

// Tournament ties a table to one. Its game always ends, even if nobody comes.
type Tournament struct {
	Code code.Code `json:"code"`
	// Wait is the time for each first move, and with no clock for every move. A seat that takes longer forfeits.
	Wait clock.Control `json:"wait"`
}

// InTournament reports whether the table is one of a tournament's.
func (t Terms) InTournament() bool { return t.Tournament.Code != "" }

// Details lists how tables of this setup differ from the plain game. It gives away no secret.
func (s Setup) Details(g game.Game) []string {
	return (&Snapshot{Game: g, Terms: s.Terms, Status: Waiting, options: s.Options}).Summary().Details()
}

// Seating returns the setup with these people in its seats.
func (s Setup) Seating(people ...Occupant) Setup {
	s.Seats = slices.Clone(s.Seats)
	for i, person := range people {
		s.Seats[i] = s.Seats[i].replacedBy(person)
	}
	return s
}

// OpenAll makes tables under codes that the caller chose. It leaves storing them to save, which may store more with them.
func (h *Registry) OpenAll(setups map[code.Code]Setup, save func([]Change) error) (err error) {
	defer h.RecoverPanic(&err)
	var drafts []*draft
	var changes []Change
	for c, setup := range setups {
		g, err := h.Games.Game(setup.Game)
		if err != nil {
			return err
		}
		d, err := openDraft(c, g, setup, time.Now(), h.NewRand())
		if err != nil {
			return err
		}
		drafts, changes = append(drafts, d), append(changes, d.changes()...)
	}
	if err := save(changes); err != nil {
		return err
	}
	for _, d := range drafts {
		h.notifySubscribers(nil, d.Snapshot)
	}
	return nil
}
