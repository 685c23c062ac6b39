// Package refusal is the error for a request that the arcade turns down: a code for programs and a sentence for people.
package refusal

import (
	"errors"
	"fmt"
	"strconv"
)

// Code names a kind of refusal. The values are part of the public API.
type Code string

// The codes, in order of precedence: a request gets the first that applies.
const (
	RateLimited  Code = "rate_limited"
	BadRequest   Code = "bad_request"
	UnknownGame  Code = "unknown_game"
	BadOption    Code = "bad_option"
	NoSuchTable  Code = "no_such_table"
	Forbidden    Code = "forbidden"
	TableFull    Code = "table_full"
	NotSeated    Code = "not_seated"
	NotStarted   Code = "not_started"
	GameOver     Code = "game_over"
	Stale        Code = "stale"
	NotYourTurn  Code = "not_your_turn"
	BadMove      Code = "bad_move"
	IllegalMove  Code = "illegal_move"
	TooLate      Code = "too_late"
	InvalidBoard Code = "invalid_board"
	Unavailable  Code = "unavailable"
)

// Codes lists every code.
func Codes() []Code {
	return []Code{
		RateLimited, BadRequest, UnknownGame, BadOption, NoSuchTable, Forbidden, TableFull, NotSeated, NotStarted,
		GameOver, Stale, NotYourTurn, BadMove, IllegalMove, TooLate, InvalidBoard, Unavailable,
	}
}

// Error is a refusal. Its message is safe to show to the player who caused it.
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

// New makes a refusal whose message says what is wrong and what to do.
func New(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// From returns the refusal in err. Any other error is the server's own fault, whose details players don't see.
func From(err error) *Error {
	if refused, ok := errors.AsType[*Error](err); ok {
		return refused
	}
	return &Error{Code: Unavailable, Message: "The arcade could not do that just now. Try again in a moment."}
}

// Is reports whether err is a refusal with this code.
func Is(err error, code Code) bool {
	return err != nil && From(err).Code == code
}

// IsFault reports whether err is the server's own fault, which belongs in its log: an error that is no refusal.
func IsFault(err error) bool {
	_, refused := errors.AsType[*Error](err)
	return err != nil && !refused
}

// Quote makes typed text fit for a message: short, and with control characters spelled out.
func Quote(typed string) string {
	const longest = 32
	count := 0
	for i := range typed {
		count++
		if count > longest {
			return strconv.Quote(typed[:i] + "...")
		}
	}
	return strconv.Quote(typed)
}
