package home

import (
	"image"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/clock"
	"arcade/internal/game"
	"arcade/internal/wording"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/newtable"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const (
	// suggestBotAfter is how long a quick match waits before it suggests a bot.
	suggestBotAfter = 10 * time.Second
	// settleTime is how long a newly chosen clock waits before it is sought, so that a player who steps past a clock
	// is not matched on it.
	settleTime = 700 * time.Millisecond
)

// seekDialog shows the wait for a quick match, and changes its clock. The seek goes on when the dialog closes, unless
// the player cancels it.
type seekDialog struct {
	lobby   *Lobby
	game    game.Game
	presets []string
	clock   string // the one that is highlighted
	since   time.Time
	changes int // counts the choices, so that only the latest is acted on
}

func newSeekDialog(l *Lobby) *seekDialog {
	standing := l.seeker.Standing()
	return &seekDialog{
		lobby:   l,
		game:    standing.Game,
		presets: presetsWith(standing.Game.Info(), standing.Clock),
		clock:   standing.Clock,
		since:   standing.Since,
	}
}

func (d *seekDialog) choose(control string) {
	d.clock = control
	d.changes++
	change := d.changes
	d.lobby.session.After(settleTime, func() {
		if change == d.changes {
			d.apply()
		}
	})
}

// apply moves the seek to the highlighted clock, unless it has ended meanwhile.
func (d *seekDialog) apply() {
	l := d.lobby
	d.changes++
	standing := l.seeker.Standing()
	if standing == nil || standing.Clock == d.clock {
		return
	}
	started := l.startSeek(d.game, d.clock)
	if started {
		l.starter.clocks.keep(d.game.Info(), d.clock)
	} else {
		d.clock = standing.Clock
	}
}

func (d *seekDialog) Draw(f *screen.Frame) {
	const dots, presetsLine = 5, 2
	waited := f.Now.Sub(d.since).Truncate(time.Second)
	f.RedrawAt(d.since.Add(waited + time.Second))

	lit := int(waited/time.Second) % dots
	spinner := f.Border(strings.Repeat("○ ", lit)) + f.Accent("●") + f.Border(strings.Repeat(" ○", dots-1-lit))
	outlook, suggestion := d.advice(f.Pen, waited)
	width := dialog.MaxInside(f, 44).X
	lines := []string{
		"",
		f.Bold(d.game.Info().Title) + f.Faint(" · "+d.clock),
		"", // The presets are drawn here.
		"",
		spinner,
		"Looking for an opponent " + f.Faint(clock.Format(waited)),
		"",
		outlook,
		suggestion,
	}
	for i := range lines {
		lines[i] = ui.Centre(ui.Clip(lines[i], width), width)
	}
	inside := dialog.Box(f, width, ui.Panel{Title: "Quick match", Lines: lines})
	d.drawPresets(f, ui.Area(inside.Min.Add(image.Pt(0, presetsLine)), width, 1))
}

// advice says what the player could do besides wait, if there is cause to.
func (d *seekDialog) advice(pen ui.Pen, waited time.Duration) (outlook, suggestion string) {
	l := d.lobby
	playBot := "Press " + pen.Accent("b") + " to play a bot. The seek goes on."
	if l.session.Size.X < unfoldedWidth {
		playBot = "Press " + pen.Accent("b") + " to play a bot."
	}
	switch theirs := l.offeredSeek(); {
	case theirs != nil:
		return pen.Good(wording.Seek(*theirs, l.session.TitleOf(theirs.Game))), "Press " + pen.Accent("y") + " to accept."
	case l.overview.Online == 1:
		return pen.Good("Nobody else is here."), playBot
	case waited >= suggestBotAfter:
		return pen.Good("Nobody yet."), playBot
	}
	return "", ""
}

// drawPresets centres the clocks on a line, between the keys that step through them.
func (d *seekDialog) drawPresets(f *screen.Frame, line image.Rectangle) {
	labels := make([]string, len(d.presets))
	for i, preset := range d.presets {
		labels[i] = f.Faint(" " + preset + " ")
		if preset == d.clock {
			labels[i] = f.Strong(f.Theme.Accent, "["+preset+"]")
		}
	}
	at := line.Min
	at.X += max(line.Dx()-ui.Width("- "+strings.Join(labels, "")+" +"), 0) / 2
	at.X = f.Button(at, f.Accent("- "), func() { d.step(-1) })
	for i, preset := range d.presets {
		at.X = f.Button(at, labels[i], func() { d.choose(preset) })
	}
	f.Button(at, f.Accent(" +"), func() { d.step(1) })
}

func (d *seekDialog) step(by int) { d.choose(stepClock(d.presets, d.clock, by)) }

func (d *seekDialog) Key(k tea.KeyPressMsg) bool {
	by, ok := clockSteps[k.Text]
	if ok {
		d.step(by)
	}
	return ok
}

func (d *seekDialog) Actions() []screen.Action {
	l := d.lobby
	playBot := func() {
		d.apply()
		l.starter.playBot()
	}
	cancel := func() {
		l.seeker.Cancel()
		l.session.CloseDialog(d)
	}
	actions := []screen.Action{
		screen.On("b", "play a bot: "+newtable.Level(l.starter.bot()), playBot),
		screen.On("enter", "look around", l.session.CloseTopDialog),
		screen.On("←", "weaker", l.starter.weakerBot, "left"),
		screen.On("→", "stronger", l.starter.strongerBot, "right"),
		l.starter.inviteAction(),
		screen.On("t", "talk", l.chat.pane.OpenPrompt),
		screen.Escape("cancel", cancel),
	}
	if theirs := l.offeredSeek(); theirs != nil {
		actions = append(actions, screen.On("y", "accept", func() { l.seeker.Accept(*theirs) }).Hidden())
	}
	return actions
}

func (d *seekDialog) OnClose() { d.apply() }
