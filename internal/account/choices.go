package account

import "arcade/internal/game"

// LastChoice is what a player chose last for one game. A field is empty if they have made no such choice.
type LastChoice struct {
	Game       string
	QuickClock string
	NewTable   []game.Setting // what they set in the form for a new table
}
