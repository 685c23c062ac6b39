package newtable

import (
	"fmt"
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/internal/table"
)

// UsualBot is the bot that plays unless another is chosen.
const UsualBot = "bot:medium"

const engine = "bot:engine"

// Bots spells every bot that can sit at a game, from the weakest up, an engine at each of its strengths.
func Bots(info game.Info) []string {
	bots := table.BotSeats(info)
	if i := slices.Index(bots, engine); i >= 0 {
		bots = slices.Delete(bots, i, i+1)
		for strength := 1; strength <= game.MaxStrength; strength++ {
			bots = append(bots, fmt.Sprintf("%s:%d", engine, strength))
		}
	}
	return bots
}

// Level is a bot's level in words: "hard", "engine 3".
func Level(bot string) string { return strings.ReplaceAll(strings.TrimPrefix(bot, "bot:"), ":", " ") }
