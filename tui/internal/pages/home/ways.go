package home

import (
	"image"
	"slices"

	"arcade/tui/internal/pages/newtable"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// gameActions are the ways to play the chosen game, and the keys that choose a bot.
func (l *Lobby) gameActions() []screen.Action {
	return append(l.ways(),
		screen.On("←", "weaker bot", func() { l.turnBot(-1) }, "left"),
		screen.On("→", "stronger bot", func() { l.turnBot(1) }, "right"))
}

func (l *Lobby) ways() []screen.Action {
	s := l.session
	bot := func() { newtable.Against(s, l.game(), l.chosenBot()) }
	others := []screen.Action{
		screen.On("h", "hot seat", func() { newtable.Against(s, l.game(), "me") }),
		screen.On("n", "new table", func() { newtable.Open(s, l.game(), "") }),
	}
	if s.Local() {
		keys := []string{"b"}
		if l.focus == gamesPanel {
			keys = append(keys, "enter")
		}
		return append([]screen.Action{screen.On("b", "play a bot", bot, keys...)}, others...)
	}
	return append([]screen.Action{screen.On("enter", "quick match", func() { l.Seek(l.game()) }), screen.On("b", "play a bot", bot), l.invite()}, others...)
}

func (l *Lobby) invite() screen.Action {
	return screen.On("i", "invite a friend", func() { newtable.ForFriend(l.session, l.game()) })
}

// drawWays lists the ways to play, a line each. If it is a line short, the last two share one.
func (l *Lobby) drawWays(f *screen.Frame, area image.Rectangle, ways []screen.Action) {
	const keyWidth = 6
	for i, way := range ways {
		at, key, label := area.Min.Add(image.Pt(0, i)), way.Help().Key, ui.Capital(way.Help().Desc)
		styled := f.Accent(ui.Fit(key, keyWidth)) + label + " "
		if i == area.Dy() {
			at, styled = at.Add(image.Pt(area.Dx()/2, -1)), f.Accent(key)+" "+label
		}
		switch key {
		case "enter":
			if l.focus != gamesPanel { // where enter means something else
				styled = ui.Fit("", keyWidth) + label + " "
			}
			f.Button(at, ui.Clip(styled+f.Faint(l.info().QuickClock), area.Dx()), way.Do)
		case "b":
			if area.Dx() < ui.Width(styled+"← engine 8 →") {
				styled = f.Accent(ui.Fit(key, keyWidth)) + "Bot "
			}
			at.X = f.Button(at, styled, way.Do)
			at.X = f.Button(at, f.Accent("← "), func() { l.turnBot(-1) })
			at.X = f.Button(at, f.Bold(newtable.Level(l.chosenBot())), way.Do)
			f.Button(at, f.Accent(" →"), func() { l.turnBot(1) })
		default:
			f.Button(at, styled, way.Do)
		}
	}
}

// chosenBot is the bot that was last chosen, or the strongest if this game has no such bot.
func (l *Lobby) chosenBot() string {
	if bots := newtable.Bots(l.info()); !slices.Contains(bots, l.bot) {
		return bots[len(bots)-1]
	}
	return l.bot
}

func (l *Lobby) turnBot(by int) {
	bots := newtable.Bots(l.info())
	l.bot = bots[min(max(slices.Index(bots, l.chosenBot())+by, 0), len(bots)-1)]
}
