package tournaments

import (
	"image"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// standings is a round robin: the table of points, beside one round's matches.
type standings struct {
	page   *Page
	ranked []tournament.Standing
	round  int // in view, from 0

	onMatches          bool // which panel has the focus
	players, matchList ui.List
}

func (v *standings) update(t *tournament.Tournament, me tournament.Seed, newRound bool) {
	chosen := me
	if v.ranked != nil && t.Status == tournament.Playing {
		chosen = v.ranked[v.players.Cursor].Seed
	}
	v.ranked = t.Standings()
	v.players.Cursor = max(slices.IndexFunc(v.ranked, func(s tournament.Standing) bool { return s.Seed == chosen }), 0)
	if newRound {
		v.round = len(t.Rounds) - 1
		v.matchList.Cursor = max(slices.IndexFunc(v.matches(), func(m tournament.Match) bool { return m.Has(me) }), 0)
	}
}

func (v *standings) matches() tournament.Round { return v.page.t.Rounds[v.round] }

// chosen is the match under the cursor, or that of the player under it.
func (v *standings) chosen() tournament.Match {
	if v.onMatches {
		return v.matches()[v.matchList.Cursor]
	}
	return v.matches()[slices.IndexFunc(v.matches(), func(m tournament.Match) bool { return m.Has(v.ranked[v.players.Cursor].Seed) })]
}

func (v *standings) key(k tea.KeyPressMsg) bool {
	if v.onMatches {
		return v.matchList.Key(k)
	}
	return v.players.Key(k)
}

func (v *standings) actions() []screen.Action {
	turn := func(by int) func() { return func() { v.round = min(max(v.round+by, 0), len(v.page.t.Rounds)-1) } }
	return append(v.page.visit(v.chosen()),
		screen.On("tab", "panel", func() { v.onMatches = !v.onMatches }, "tab", "shift+tab").Pinned(),
		screen.On("←→", "round", turn(1), "right", "l"), screen.On("←", "round before", turn(-1), "left", "h").Hidden(),
	)
}

func (v *standings) draw(f *screen.Frame, area image.Rectangle) {
	switch {
	case area.Dx() >= sideBySide:
		left, right := ui.CutLeft(area, area.Dx()*3/5)
		v.drawPlayers(f, left)
		v.drawMatches(f, right)
	case v.onMatches:
		v.drawMatches(f, area)
	default:
		v.drawPlayers(f, area)
	}
}

func (v *standings) drawPlayers(f *screen.Frame, area image.Rectangle) {
	_, rows := ui.CutTop(ui.Inside(area), 1)
	v.players.Arrange(len(v.ranked), rows.Dy())
	heading := standingRow("#", "Player", [6]string{"Pts", "W", "D", "L", "H2H", "SB"}, rows.Dx()-ui.MarkerWidth-1)
	lines := v.players.Lines(f.Pen, rows.Dx(), !v.onMatches, func(i, width int) string { return v.playerRow(f.Pen, i, width) })
	f.Panel(area, ui.Panel{Title: "Standings", Foot: v.players.Place(), Focused: !v.onMatches, Lines: append([]string{f.Faint("  " + heading)}, lines...)})
	v.listen(f, rows, &v.players, false)
}

func (v *standings) playerRow(pen ui.Pen, i, width int) string {
	s, t := v.ranked[i], v.page.t
	rank, name := pen.Faint(strconv.Itoa(i+1)), v.page.name(pen, s.Seed)
	switch {
	case t.Entrant(s.Seed).Withdrawn:
		rank, name = pen.Faint("–"), pen.Faint(t.Entrant(s.Seed).Name+" withdrew")
	case i == 0 && t.Status == tournament.Finished:
		rank = gold(pen, "★")
	case t.TableOf(s.Seed) != "":
		name += pen.Accent(" ●")
	}
	return standingRow(rank, name, [6]string{
		pen.Bold(wording.TournamentPoints(s.Points)), strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Losses),
		pen.Faint(wording.TournamentPoints(s.HeadToHead)), pen.Faint(wording.TournamentPoints(s.SonnebornBerger)),
	}, width)
}

// standingRow leaves out wins, draws and losses where names need the room.
func standingRow(rank, name string, figures [6]string, width int) string {
	right := ui.Right(figures[0], 4)
	if width >= 50 {
		right += ui.Right(figures[1], 4) + ui.Right(figures[2], 3) + ui.Right(figures[3], 3)
	}
	return ui.Spread(ui.Right(rank, 2)+"  "+name, right+ui.Right(figures[4], 5)+ui.Right(figures[5], 7), width)
}

func (v *standings) drawMatches(f *screen.Frame, area image.Rectangle) {
	inside := ui.Inside(area)
	v.matchList.Arrange(len(v.matches()), inside.Dy())
	lines := v.matchList.Lines(f.Pen, inside.Dx(), v.onMatches, func(i, width int) string { return v.matchRow(f.Pen, v.matches()[i], width) })
	foot := v.matchList.Place()
	if slices.ContainsFunc(v.matches(), func(m tournament.Match) bool { return v.page.t.TableOf(m.Sides[0]) != "" && !m.Over }) {
		foot = ui.Dotted(foot, "● playing")
	}
	f.Panel(area, ui.Panel{Title: wording.TournamentRound(v.page.t, v.round+1), Foot: foot, Focused: v.onMatches, Lines: lines})
	v.listen(f, inside, &v.matchList, true)
}

func (v *standings) matchRow(pen ui.Pen, m tournament.Match, width int) string {
	side, half := (width-5)/2, pen.Theme.Glyph("½", "=")
	first, second := v.page.name(pen, m.Sides[0]), v.page.name(pen, m.Sides[1])
	result := pen.Bold(wording.TournamentPoints(m.Points(m.Sides[0])) + "–" + wording.TournamentPoints(m.Points(m.Sides[1])))
	switch {
	case m.Bye():
		result = pen.Faint("bye")
	case !m.Over && v.page.t.Status == tournament.Cancelled:
		result = pen.Faint(" – ")
	case !m.Over:
		result = pen.Accent(" ● ")
	case m.Points(m.Sides[0]) == 0.5:
		result = pen.Bold(half + "–" + half)
	}
	return ui.Right(ui.Clip(first, side), side) + " " + result + " " + ui.Clip(second, side)
}

// listen has a click on a row give its panel the focus, and a second click go to its game.
func (v *standings) listen(f *screen.Frame, area image.Rectangle, list *ui.List, onMatches bool) {
	list.Listen(f.Frame, area, func(again bool) {
		if again && v.onMatches == onMatches {
			v.page.open(v.chosen())
		}
		v.onMatches = onMatches
	})
}
