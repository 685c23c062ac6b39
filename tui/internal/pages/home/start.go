package home

import (
	"image"
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/tui/internal/pages/newtable"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/seek"
	"arcade/tui/internal/ui"
)

// startButtons are the ways to start the selected game, and the choice of a clock and a bot.
type startButtons struct {
	session *screen.Session
	games   *gamesPanel
	seeker  *seek.Seeker
	seek    func(g game.Game, clock string)
	clocks  quickClocks
	bots    botChoice

	keys       []screen.Action // nil until first needed
	keysFocus  bool            // whether the games had the focus when keys was built
	buttons    []button
	buttonsKey buttonsKey
}

type button struct {
	at    image.Point
	label string
	click func()
}

// keyWidth is the room that a button has for its key.
const keyWidth = 6

func buttonLabel(pen ui.Pen, key, name string) string {
	return pen.Accent(ui.Fit(key, keyWidth)) + name + " "
}

// buttonsKey is everything that the buttons' labels and places depend on.
type buttonsKey struct {
	area        image.Rectangle
	pen         ui.Pen
	gameID, bot string
	clock       string
	focused     bool
}

func newStartButtons(
	s *screen.Session, games *gamesPanel, seeker *seek.Seeker, start func(game.Game, string),
) *startButtons {
	return &startButtons{
		session: s,
		games:   games,
		seeker:  seeker,
		seek:    start,
		clocks:  quickClocks{session: s},
	}
}

// actions lists the ways to start, the usual one first, and then the keys that choose a bot.
// The caller must not change the slice.
func (b *startButtons) actions() []screen.Action {
	focused := b.games.list.hasFocus()
	if b.keys != nil && focused == b.keysFocus {
		return b.keys
	}
	s := b.session
	switch {
	case !s.Local():
		b.keys = []screen.Action{
			screen.On("enter", "quick match", func() { b.seek(b.games.selected(), b.clock()) }),
			screen.On("b", "play a bot", b.playBot),
			b.inviteAction(),
		}
	case focused:
		b.keys = []screen.Action{screen.On("b", "play a bot", b.playBot, "b", "enter")}
	default:
		b.keys = []screen.Action{screen.On("b", "play a bot", b.playBot)}
	}
	b.keys = append(b.keys,
		screen.On("h", "hot seat", func() { newtable.Against(s, b.games.selected(), "me", "") }),
		screen.On("n", "new table", func() { newtable.Open(s, b.games.selected(), "") }),
		screen.On("←", "weaker bot", b.weakerBot, "left"),
		screen.On("→", "stronger bot", b.strongerBot, "right"),
	)
	b.keysFocus = focused
	return b.keys
}

// count is the number of ways to start. They come before the keys that have no line of their own.
func (b *startButtons) count() int {
	return slices.IndexFunc(b.actions(), func(a screen.Action) bool { return a.Help().Key == "←" })
}

func (b *startButtons) inviteAction() screen.Action {
	return screen.On("i", "invite a friend", func() { newtable.ForFriend(b.session, b.games.selected()) })
}

// playBot starts an untimed game, unless the player seeks this game. It then has the seek's clock, as a warm-up.
func (b *startButtons) playBot() {
	var control string
	if standing := b.seeker.Standing(); standing != nil && standing.Game.Info().ID == b.games.selectedInfo().ID {
		control = standing.Clock
	}
	newtable.Against(b.session, b.games.selected(), b.bot(), control)
}

func (b *startButtons) clock() string { return b.clocks.chosen(*b.games.selectedInfo()) }

func (b *startButtons) stepClock(by int) { b.clocks.step(*b.games.selectedInfo(), by) }

func (b *startButtons) bot() string { return b.bots.chosen(b.games.selectedInfo()) }

func (b *startButtons) weakerBot()   { b.bots.step(b.games.selectedInfo(), -1) }
func (b *startButtons) strongerBot() { b.bots.step(b.games.selectedInfo(), 1) }

func (b *startButtons) draw(f *screen.Frame, area image.Rectangle) {
	key := buttonsKey{
		area:    area,
		pen:     f.Pen,
		gameID:  b.games.selectedInfo().ID,
		bot:     b.bot(),
		clock:   b.clock(),
		focused: b.games.list.hasFocus(),
	}
	if b.buttons == nil || key != b.buttonsKey {
		b.build(f.Pen, area)
		b.buttonsKey = key
	}
	for _, button := range b.buttons {
		f.Button(button.at, button.label, button.click)
	}
}

// build gives each way to start a line. If the area is too short for that, the last ones share a line.
func (b *startButtons) build(pen ui.Pen, area image.Rectangle) {
	var at image.Point
	add := func(label string, click func()) {
		b.buttons = append(b.buttons, button{at: at, label: label, click: click})
		at.X += ui.Width(label)
	}
	b.buttons = b.buttons[:0]
	for i, action := range b.actions()[:b.count()] {
		key, name := action.Help().Key, ui.Capitalise(action.Help().Desc)
		label := buttonLabel(pen, key, name)
		if i < area.Dy() {
			at = area.Min.Add(image.Pt(0, i))
		}
		if i >= area.Dy()-1 && b.count() > area.Dy() {
			label = pen.Accent(key) + " " + strings.TrimSuffix(name, " a friend") + "  "
		}
		switch key {
		case "enter":
			if !b.games.list.hasFocus() {
				// In the other panels enter means something else.
				label = ui.Fit("", keyWidth) + name + " "
			}
			if area.Dx() < ui.Width(label+"- 10+5 +") {
				add(ui.Clip(label+pen.Bold(b.clock()), area.Dx()), action.Do)
				break
			}
			add(label, action.Do)
			add(pen.Accent("- "), func() { b.stepClock(-1) })
			add(pen.Bold(b.clock()), action.Do)
			add(pen.Accent(" +"), func() { b.stepClock(1) })
		case "b":
			if area.Dx() < ui.Width(label+"← engine 8 →") {
				label = buttonLabel(pen, key, "Bot")
			}
			add(label, action.Do)
			add(pen.Accent("← "), b.weakerBot)
			add(pen.Bold(newtable.Level(b.bot())), action.Do)
			add(pen.Accent(" →"), b.strongerBot)
		default:
			add(label, action.Do)
		}
	}
}

func (b *startButtons) dropCache() { b.keys, b.buttons = nil, nil }
