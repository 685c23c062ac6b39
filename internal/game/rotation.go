package game

// Rotation passes the turn round a table of up to 64 seats, skipping those that have retired.
type Rotation struct {
	seats   int
	turn    Seat
	retired uint64
}

// NewRotation gives the first turn to seat 0.
func NewRotation(seats int) Rotation { return Rotation{seats: seats} }

// Seats counts the seats, retired ones too.
func (r Rotation) Seats() int { return r.seats }

// Turn is the seat to act.
func (r Rotation) Turn() Seat { return r.turn }

// Retired reports whether a seat has left the game.
func (r Rotation) Retired(seat Seat) bool { return r.retired&(1<<seat) != 0 }

// Next passes the turn on.
func (r Rotation) Next() Rotation {
	for range r.seats {
		r.turn = (r.turn + 1) % Seat(r.seats)
		if !r.Retired(r.turn) {
			break
		}
	}
	return r
}

// Retire takes a seat out, and passes the turn on if it was theirs.
func (r Rotation) Retire(seat Seat) Rotation {
	r.retired |= 1 << seat
	if r.turn == seat {
		return r.Next()
	}
	return r
}
