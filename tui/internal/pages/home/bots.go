package home

import (
	"slices"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/tui/internal/pages/newtable"
)

// botChoice is the bot that the lobby offers in each game: the level above the best that the player has beaten, unless
// they have chosen another since. The zero botChoice is ready.
type botChoice struct {
	records []account.Record
	picked  map[string]pickedBot // by game id
}

type pickedBot struct {
	bot    string
	beaten int // the player's best when they chose it
}

func (c *botChoice) setRecords(records []account.Record) { c.records = records }

func (c *botChoice) beaten(info *game.Info) int {
	if i := slices.IndexFunc(c.records, func(r account.Record) bool { return r.Game == info.ID }); i >= 0 {
		return c.records[i].BotBeaten
	}
	return 0
}

func (c *botChoice) chosen(info *game.Info) string {
	beaten := c.beaten(info)
	if picked, ok := c.picked[info.ID]; ok && picked.beaten == beaten {
		return picked.bot
	}
	return newtable.BotAbove(beaten)
}

func (c *botChoice) step(info *game.Info, by int) {
	if c.picked == nil {
		c.picked = map[string]pickedBot{}
	}
	bots := newtable.Bots(*info)
	index := min(max(slices.Index(bots, c.chosen(info))+by, 0), len(bots)-1)
	c.picked[info.ID] = pickedBot{bot: bots[index], beaten: c.beaten(info)}
}
