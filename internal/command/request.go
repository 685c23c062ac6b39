package command

import (
	"encoding/json"

	"arcade/internal/code"
	"arcade/internal/game"
)

const maxPage = 1_000_000

// Request is what a command has been given. Each command reads only its own Fields.
type Request struct {
	ID json.RawMessage

	table       string
	game        string
	options     settings
	move        string
	seq         *int
	seat        *int
	symbol      string
	secret      string
	bot         string
	step        *int
	text        string
	name        string
	page        *int
	uses        *int
	code        string
	fingerprint string
	topic       string
	period      string
}

// Table is the code of the table that the request is about.
func (r Request) Table() code.Code { return code.Read(r.table) }

// Tournament is the code of the tournament that the request names, if any.
func (r Request) Tournament() code.Code { return code.Read(r.code) }

// Game is the game that the request is about, as it was typed.
func (r Request) Game() string { return r.game }

// pageIndex is the page that is asked for, counted from 0.
func (r Request) pageIndex() (int, error) {
	switch {
	case r.page == nil:
		return 0, nil
	case *r.page < 1 || *r.page > maxPage:
		return 0, badRequest("page must be from 1 to %d.", maxPage)
	}
	return *r.page - 1, nil
}

// settings are options as they were given, in any order.
type settings []game.Setting
