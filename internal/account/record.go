package account

// Standing is one row of a leaderboard.
type Standing struct {
	Name   string `json:"name"`
	Game   string `json:"game"`
	Rating int    `json:"rating"` // in a game of luck, the wins
	Games  int    `json:"games"`
	Gain   *int   `json:"gain,omitempty"` // the change in rating, on a weekly leaderboard
}

// Profile holds a player's results in each game.
type Profile struct {
	Name    string   `json:"name"`
	Records []Record `json:"records"`
}

// Record holds a player's results in one game, against people and bots, rated or not.
type Record struct {
	Game   string `json:"game"`
	Wins   int    `json:"wins"`
	Draws  int    `json:"draws"`
	Losses int    `json:"losses"`
	Rating int    `json:"rating,omitempty"` // none before a rated game
	Trend  []int  `json:"trend"`            // the rating after each of the latest rated games, the oldest first
}
