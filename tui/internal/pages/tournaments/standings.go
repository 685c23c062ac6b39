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

// standingsView shows the table of points, beside one round's matches.
type standingsView struct {
	page   *Page
	ranked []tournament.Standing
	round  int // the one in view, counted from 0

	onMatches          bool // whether the matches have the focus, and not the players
	players, matchList ui.List
}

func (v *standingsView) update(t *tournament.Tournament, me tournament.Seed, newRound bool) {
	selected := me
	if v.ranked != nil && t.Status == tournament.Playing {
		selected = v.ranked[v.players.Cursor].Seed
	}
	v.ranked = t.Standings()
	isSelected := func(s tournament.Standing) bool { return s.Seed == selected }
	v.players.Cursor = max(slices.IndexFunc(v.ranked, isSelected), 0)
	if newRound {
		v.round = len(t.Rounds) - 1
		v.matchList.Cursor = max(v.matches().IndexOf(me), 0)
	}
}

func (v *standingsView) size() (width, rows int) { return minWidth, len(v.ranked) }

func (v *standingsView) matches() tournament.Round { return v.page.t.Rounds[v.round] }

// selected is the match under the cursor, or that of the player under it. It is zero if they had none in this round.
func (v *standingsView) selected() tournament.Match {
	if v.onMatches {
		return v.matches()[v.matchList.Cursor]
	}
	if i := v.matches().IndexOf(v.ranked[v.players.Cursor].Seed); i >= 0 {
		return v.matches()[i]
	}
	return tournament.Match{}
}

func (v *standingsView) chosen() ([]tournament.Seed, tournament.Match) {
	m := v.selected()
	if v.onMatches {
		return m.Sides[:], m
	}
	return []tournament.Seed{v.ranked[v.players.Cursor].Seed}, m
}

func (v *standingsView) key(k tea.KeyPressMsg) bool {
	if v.onMatches {
		return v.matchList.Key(k)
	}
	return v.players.Key(k)
}

func (v *standingsView) actions() []screen.Action {
	turn := func(by int) func() {
		return func() {
			v.round = min(max(v.round+by, 0), len(v.page.t.Rounds)-1)
			v.matchList.Cursor = min(v.matchList.Cursor, len(v.matches())-1) // The rounds of a Swiss differ in size.
		}
	}
	return append(v.page.matchActions(v.selected()),
		screen.On("tab", "panel", func() { v.onMatches = !v.onMatches }, "tab", "shift+tab").Pinned(),
		screen.On("←→", "round", turn(1), "right", "l"),
		screen.On("←", "round before", turn(-1), "left", "h").Hidden(),
	)
}

func (v *standingsView) draw(f *screen.Frame, area image.Rectangle) {
	switch {
	case area.Dx() >= twoPanelWidth:
		left, right := ui.CutLeft(area, area.Dx()*3/5)
		v.drawPlayers(f, left)
		v.drawMatches(f, right)
	case v.onMatches:
		v.drawMatches(f, area)
	default:
		v.drawPlayers(f, area)
	}
}

func (v *standingsView) drawPlayers(f *screen.Frame, area image.Rectangle) {
	_, rows := ui.CutTop(ui.Inside(area), 1)
	v.players.Layout(len(v.ranked), rows.Dy())
	tieBreak := "H2H"
	if v.page.t.Format.Info().TieBreak == tournament.Buchholz {
		tieBreak = "BH"
	}
	heading := standingRow("#", "Player", [6]string{"Pts", "W", "D", "L", tieBreak, "SB"}, rows.Dx()-ui.MarkerWidth-1)
	lines := v.players.Lines(f.Pen, rows.Dx(), !v.onMatches, func(i, width int) string {
		return v.playerRow(f.Pen, i, width)
	})
	lines = append([]string{f.Faint("  " + heading)}, lines...)
	f.Panel(area, ui.Panel{Title: "Standings", Foot: v.players.Position(), Focused: !v.onMatches, Lines: lines})
	v.handleMouse(f, rows, &v.players, false)
}

func (v *standingsView) playerRow(pen ui.Pen, i, width int) string {
	s, t := v.ranked[i], v.page.t
	rank, name := pen.Faint(strconv.Itoa(i+1)), v.page.name(pen, s.Seed)
	switch {
	case slices.Contains(t.Removed, t.Entrant(s.Seed).ID):
		rank, name = pen.Faint("–"), pen.Faint(t.Entrant(s.Seed).Name+" removed")
	case t.Entrant(s.Seed).Withdrawn:
		rank, name = pen.Faint("–"), pen.Faint(t.Entrant(s.Seed).Name+" withdrew")
	case i == 0 && t.Status == tournament.Finished:
		rank = gold(pen, "★")
	case t.TableOf(s.Seed) != "":
		name += pen.Accent(" ●")
	}
	return standingRow(rank, name, [6]string{
		pen.Bold(wording.TournamentPoints(s.Points)),
		strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Losses),
		pen.Faint(wording.TournamentPoints(t.Format.Info().TieBreak.Of(s))),
		pen.Faint(wording.TournamentPoints(s.SonnebornBerger)),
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

func (v *standingsView) drawMatches(f *screen.Frame, area image.Rectangle) {
	inside := ui.Inside(area)
	v.matchList.Layout(len(v.matches()), inside.Dy())
	lines := v.matchList.Lines(f.Pen, inside.Dx(), v.onMatches, func(i, width int) string {
		return v.matchRow(f.Pen, v.matches()[i], width)
	})
	foot := v.matchList.Position()
	isPlaying := func(m tournament.Match) bool { return v.page.t.TableOf(m.Sides[0]) != "" && !m.Over }
	if slices.ContainsFunc(v.matches(), isPlaying) {
		foot = ui.JoinWithDots(foot, "● playing")
	}
	if slices.ContainsFunc(v.matches(), tournament.Match.ByHand) {
		foot = ui.JoinWithDots(foot, "* by hand")
	}
	title := wording.TournamentRound(v.page.t, v.round+1)
	f.Panel(area, ui.Panel{Title: title, Foot: foot, Focused: v.onMatches, Lines: lines})
	v.handleMouse(f, inside, &v.matchList, true)
}

func (v *standingsView) matchRow(pen ui.Pen, m tournament.Match, width int) string {
	side, half := (width-5)/2, pen.Theme.Glyph("½", "=")
	first, second := v.page.name(pen, m.Sides[0]), v.page.name(pen, m.Sides[1])
	points := func(side int) string { return wording.TournamentPoints(m.Points(m.Sides[side])) }
	result := pen.Bold(points(0) + "–" + points(1))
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
	if m.ByHand() {
		second = ui.Clip(second, side-2) + " " + byHandMark(pen, m)
	}
	return ui.Right(ui.Clip(first, side), side) + " " + result + " " + ui.Clip(second, side)
}

// byHandMark is a space for a match that has not been decided by hand.
func byHandMark(pen ui.Pen, m tournament.Match) string {
	if m.ByHand() {
		return pen.Accent("*")
	}
	return " "
}

// handleMouse makes a click on a row give its panel the focus, and a second click go to the row's game.
func (v *standingsView) handleMouse(f *screen.Frame, area image.Rectangle, list *ui.List, onMatches bool) {
	list.HandleMouse(f.Frame, area, func(again bool) {
		if again && v.onMatches == onMatches {
			v.page.open(v.selected())
		}
		v.onMatches = onMatches
	})
}
