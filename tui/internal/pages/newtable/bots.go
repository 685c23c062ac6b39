package newtable

import (
	"fmt"
	"slices"
	"strconv"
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

// Level is a bot's level in words: "hard", "level 2", "engine 3".
func Level(bot string) string {
	level := strings.ReplaceAll(strings.TrimPrefix(bot, "bot:"), ":", " ")
	if _, err := strconv.Atoi(level); err == nil {
		return "level " + level
	}
	return level
}

// BotAbove is the bot for a player who has beaten a level: the next one, or at the top the same again.
func BotAbove(beaten int) string {
	return "bot:" + string(game.Levels[min(beaten, len(game.Levels)-1)])
}
