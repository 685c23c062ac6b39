package account

import (
	"time"

	"arcade/internal/code"
)

// Standing is one row of a leaderboard.
type Standing struct {
	Name   string `json:"name"`
	Game   string `json:"game"`
	Rating int    `json:"rating"` // in a game of luck, the wins
	Games  int    `json:"games"`
	Gain   *int   `json:"gain,omitempty"` // the change in rating, on a weekly leaderboard
	// Provisional says that the rating rests on too few games. Such a row comes after those that are settled.
	Provisional bool `json:"provisional,omitempty"`
	Program     bool `json:"program,omitempty"`
}

// Board says which leaderboard is wanted.
type Board struct {
	Game     string
	Week     bool // only the games since Monday count
	Programs bool // it ranks programs, and not people
}

// Profile holds a player's results in each game.
type Profile struct {
	Name     string         `json:"name"`
	Records  []Record       `json:"records"`
	Streak   int            `json:"streak,omitempty"` // of dailies
	Puzzles  []PuzzleRecord `json:"puzzles,omitempty"`
	Program  bool           `json:"program,omitempty"`
	Trophies []Trophy       `json:"trophies,omitempty"` // the latest first
	Versus   HeadToHead     `json:"versus,omitzero"`
}

// Trophy is a tournament that a player has won.
type Trophy struct {
	Tournament code.Code `json:"tournament"`
	Name       string    `json:"name"`
	Entrants   int       `json:"entrants"`
	Won        time.Time `json:"won"`
}

// HeadToHead is how the reader of a profile has done against its player, in all games.
type HeadToHead struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// PuzzleRecord is how a player has done at one game's rated puzzles.
type PuzzleRecord struct {
	Game   string `json:"game"`
	Rating int    `json:"rating"`
	Solved int    `json:"solved"`
	Tried  int    `json:"tried"`
}

// Record holds a player's results in one game, against people and bots, rated or not.
type Record struct {
	Game        string `json:"game"`
	Wins        int    `json:"wins"`
	Draws       int    `json:"draws"`
	Losses      int    `json:"losses"`
	Rating      int    `json:"rating,omitempty"` // none before a rated game
	Trend       []int  `json:"trend"`            // the rating after each of the latest rated games, the oldest first
	Provisional bool   `json:"provisional,omitempty"`
	// BotBeaten is the highest level of bot that the player has beaten with no hint or take-back, from 1 to 6.
	BotBeaten int `json:"bot_beaten,omitempty"`
}
