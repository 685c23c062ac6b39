package newtable

import (
	"fmt"
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/internal/table"
)

// DefaultBot is the bot that plays unless another is chosen.
const DefaultBot = "bot:medium"

const engineBot = "bot:engine"

// Bots lists the bots that can play a game, from the weakest up. An engine is listed once for each strength.
func Bots(info game.Info) []string {
	bots := table.BotSeats(info)
	if i := slices.Index(bots, engineBot); i >= 0 {
		bots = slices.Delete(bots, i, i+1)
		for strength := 1; strength <= game.MaxStrength; strength++ {
			bots = append(bots, fmt.Sprintf("%s:%d", engineBot, strength))
		}
	}
	return bots
}

// Level is a bot's level in words: "hard", "engine 3".
func Level(bot string) string { return strings.ReplaceAll(strings.TrimPrefix(bot, "bot:"), ":", " ") }
