package table

import (
	"slices"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

// Sit gives a person the seat that is kept for them, or else the first free one. One who has a seat keeps it.
func Sit(person Occupant, symbol string) Operation {
	return func(d *draft) error {
		seats, options := d.occupants(), d.options
		seat := slices.IndexFunc(seats, func(o Occupant) bool { return o.HeldBy(person.Player) })
		if seat >= 0 && (symbol == "" || d.Status != Waiting) {
			return nil
		}
		err := checkSymbol(d.Game, options, symbol)
		if err != nil {
			return err
		}
		if seat < 0 {
			seat, err = d.seatFor(person)
			if err != nil {
				return err
			}
			seats[seat] = seats[seat].replacedBy(person)
		}
		if symbol != "" {
			options, err = chooseSymbol(d.Game.(game.Symbolic), options, seats, seat, symbol)
			if err != nil {
				return err
			}
		}
		d.record(Entry{Kind: entrySit, Seat: game.Seat(seat), Seats: seats, Options: options})
		return d.checkLogLength()
	}
}

func (d *draft) seatFor(person Occupant) (int, error) {
	seat := slices.IndexFunc(d.Seats, func(s Seat) bool { return s.KeptFor(person.Player) })
	if seat < 0 {
		seat = slices.IndexFunc(d.Seats, Seat.Free)
	}
	switch {
	case d.Terms.Rated && person.Kind == Guest:
		return 0, refusal.New(refusal.Forbidden,
			"That game is rated, and guests play unrated. Watch it, or connect with an SSH key.")
	case d.Status == Finished && !d.Started:
		return 0, refusal.New(refusal.GameOver, "That table was closed before its game began.")
	case d.Status != Waiting:
		return 0, refusal.New(refusal.TableFull, "Every seat is taken. You can watch instead.")
	case seat < 0:
		return 0, refusal.New(refusal.Forbidden,
			"The seats at that table are kept for invited players. You can watch instead.")
	}
	return seat, nil
}

// Stand gives up a player's seats at a waiting table. When the host stands and nobody else is there, it closes.
// Once the game has begun the seats stay theirs.
func Stand(id account.ID) Operation {
	return func(d *draft) error {
		mine := d.SeatsOf(id)
		if d.Status != Waiting || len(mine) == 0 {
			return nil
		}
		if d.IsHost(id) && !d.HasOtherPeople(id) {
			d.end(game.Draw(game.Aborted))
			return nil
		}
		for _, seat := range mine {
			d.setOccupant(seat, Occupant{Kind: Open})
		}
		return nil
	}
}

// SeatBot lets the host put a bot in the first open seat.
func SeatBot(typed string) Action {
	return func(id account.ID) Operation {
		return func(d *draft) error { return d.seatBot(id, typed) }
	}
}

func (d *draft) seatBot(id account.ID, typed string) error {
	bot, err := ParseBot(d.Game.Info(), typed)
	if err != nil {
		return err
	}
	if d.Terms.Rated {
		return refusal.New(refusal.Forbidden, "A bot can't play a rated game. Make an unrated table for it.")
	}
	if err := d.requireWaitingHost(id, "seat a bot"); err != nil {
		return err
	}
	open := d.seatsWhere(Seat.Free)
	if len(open) == 0 {
		open = d.seatsWhere(func(s Seat) bool { return s.Kind == Open })
	}
	if len(d.seatsWhere(func(s Seat) bool { return s.Kind != Bot })) == 1 {
		return refusal.New(refusal.Forbidden, "The last seat must be a person's.")
	}
	d.setOccupant(open[0], bot)
	return nil
}

// Start lets the host close the open seats and begin with those who are there.
func Start(id account.ID) Operation {
	return func(d *draft) error {
		if d.IsHost(id) && d.Status == Playing {
			return nil
		}
		if err := d.requireWaitingHost(id, "start the game"); err != nil {
			return err
		}
		seats := slices.DeleteFunc(d.occupants(), func(o Occupant) bool { return o.Kind == Open })
		needed := d.Game.Info().MinSeats
		if d.Terms.Rated {
			needed = max(needed, 2)
		}
		switch {
		case len(seats) < needed:
			return refusal.New(refusal.NotStarted,
				"This game needs at least %d players. Wait for one more, or seat a bot.", needed)
		case !slices.ContainsFunc(seats, Occupant.IsPerson):
			return refusal.New(refusal.NotStarted,
				"At least one player must be a person. Wait for one, or take a seat.")
		}
		return d.start(seats)
	}
}

// Close lets the host end a table with no result. It is refused once a game against another person is under way.
func Close(id account.ID) Operation {
	return func(d *draft) error {
		switch {
		case !d.IsHost(id):
			return refusal.New(refusal.Forbidden, "Only the host can close the table.")
		case d.Status == Finished:
			return errGameOver
		case !d.MayClose(id):
			return refusal.New(refusal.Forbidden, "The game is under way. Resign, or offer a draw.")
		}
		d.end(game.Draw(game.Aborted))
		return nil
	}
}

// Abort ends a table with no result, whoever is at it. It is for admins and tournaments.
func Abort(d *draft) error {
	if d.Status == Finished {
		return errGameOver
	}
	d.end(game.Draw(game.Aborted))
	return nil
}

// Expel takes someone who can't come back away from a table. Where the others can't play on without them, it ends with
// no result.
func Expel(id account.ID) Operation {
	return func(d *draft) error {
		theirs := slices.DeleteFunc(d.SeatsOf(id), func(seat game.Seat) bool { return d.Seats[seat].Out != "" })
		switch {
		case d.Status == Finished:
		case d.Status == Waiting && (d.IsHost(id) || d.Invites(id) && len(d.Seats) <= 2):
			return Abort(d)
		case d.Status == Waiting:
			for _, seat := range d.seatsWhere(func(s Seat) bool { return s.Player == id }) {
				d.setOccupant(seat, Occupant{Kind: Open})
			}
		case len(theirs) == 0:
		case len(d.stillIn())-len(theirs) < 2 || !d.HasOtherPeople(id):
			return Abort(d)
		default:
			d.retire(game.Abandoned, theirs...)
		}
		return nil
	}
}

// MayClose reports whether Close would work for a player.
func (s *Snapshot) MayClose(id account.ID) bool {
	underWay := !slices.ContainsFunc(s.Seats, Seat.owesFirstMove)
	return s.IsHost(id) && s.Status != Finished && (!underWay || !s.HasOtherPeople(id))
}

func (d *draft) setOccupant(seat game.Seat, next Occupant) {
	seats := d.occupants()
	seats[seat] = seats[seat].replacedBy(next)
	d.record(Entry{Kind: entrySit, Seat: seat, Seats: seats, Options: d.options})
}

func (d *draft) requireWaitingHost(id account.ID, action string) error {
	switch {
	case !d.IsHost(id):
		return refusal.New(refusal.Forbidden, "Only the host can %s.", action)
	case d.Status == Playing:
		return refusal.New(refusal.TableFull, "Every seat is taken, and the game has begun.")
	case d.Status == Finished:
		return errGameOver
	}
	return nil
}
