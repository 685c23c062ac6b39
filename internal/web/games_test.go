package web_test

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/browsertest"
)

// script is a game that the browser wins from the first seat.
type script struct {
	title, setup string
	own, replies string // the moves of the browser and of its opponent
	// point makes a move with the mouse or a finger.
	point func(b *browsertest.Browser, move string)
}

// ladders takes any roll from the start to the finish.
const ladders = "snakes board=1-100,2-100,3-100,4-100,5-100,6-100"

var scripts = []script{
	{"Tic-Tac-Toe", "tictactoe", "a1 b1 c1", "a2 b2", clickSquare},
	{"Connect Four", "connect4", "1 1 1 1", "2 2 2", clickColumn},
	{"Gomoku", "gomoku", "a3 b3 c3 d3 e3", "a9 b9 c9 d9", clickSquare},
	{"Cube", "cube", "a2 b2 c2 d2", "a1/4 b1/4 c1/4", clickSquare},
	{"Chess", "chess", "e2e4 f1c4 d1h5 h5f7", "e5 Nc6 Nf6", movePiece},
	{"Snakes & Ladders", ladders, "roll", "", func(b *browsertest.Browser, _ string) { b.ClickOn("55") }},
}

func TestABrowserPlaysEveryGameToTheEndAgainstSSH(t *testing.T) {
	t.Parallel()
	for name, device := range map[string]browsertest.Device{
		"keys":              browsertest.Desktop,
		"mouse":             browsertest.Desktop,
		"touch":             browsertest.Phone,
		"touch on its side": browsertest.PhoneOnItsSide,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := serve(t)
			b := s.enter(t, device, "ada")
			for _, game := range scripts {
				if name == "keys" {
					game.point = typeMove
				}
				play(t, s, b, game)
			}
			playTiles(t, s, b, name == "keys")
		})
	}
}

func play(t *testing.T, s site, b *browsertest.Browser, game script) {
	t.Log(game.title)
	grace, code := s.sitDown(t, b, game.setup)
	replies := strings.Fields(game.replies)
	for i, move := range strings.Fields(game.own) {
		b.Expect("Your turn")
		game.point(b, move)
		if i < len(replies) {
			grace.AwaitTable(isSecondSeatsTurn)
			b.ExpectGone("Your turn")
			grace.Move(code, replies[i])
		}
	}
	expectWin(t, b, grace)
}

func expectWin(t *testing.T, b *browsertest.Browser, grace *arcadetest.API) {
	ended := grace.AwaitTable(func(table arcadetest.Table) bool { return table.Result != nil })
	assert.Equal(t, "ada", ended.Seats[ended.Result.Winners[0]].Name)
	b.Expect("You win")
	b.ClickOn("esc lobby")
	b.Expect(inLobby)
}

func typeMove(b *browsertest.Browser, move string) {
	if regexp.MustCompile(`^[a-d]2$`).MatchString(move) && strings.Contains(b.Expect(""), "Layer") {
		move += "/1"
	}
	b.Press("/" + move + kb.Enter)
}

// labelled finds the cell of a label that stands alone in the first line that matches a pattern.
func labelled(b *browsertest.Browser, linePattern, label string) (at image.Point) {
	line, word := regexp.MustCompile(linePattern), regexp.MustCompile(`\b`+label+`\b`)
	b.Until(linePattern, func(text string) bool {
		rows := strings.Split(text, "\n")
		if at.Y = slices.IndexFunc(rows, line.MatchString); at.Y >= 0 {
			at.X = ansi.StringWidth(rows[at.Y][:word.FindStringIndex(rows[at.Y])[0]])
		}
		return at.Y >= 0
	})
	return at
}

func square(b *browsertest.Browser, name string) image.Point {
	column, row := name[:1], name[1:]
	return image.Pt(labelled(b, `^ +a +b +c\b`, column).X, labelled(b, `^ *`+row+`( |$)`, row).Y)
}

func clickSquare(b *browsertest.Browser, move string) { b.Click(square(b, move)) }

func clickColumn(b *browsertest.Browser, move string) {
	b.Click(labelled(b, `^ +1 +2 +3 +4`, move).Sub(image.Pt(0, 2)))
}

// movePiece drags the queen, and moves the other pieces with two presses.
func movePiece(b *browsertest.Browser, move string) {
	from, to := square(b, move[:2]), square(b, move[2:])
	if move[0] == 'd' {
		b.Drag(from, to)
	} else {
		b.Click(from)
		b.Click(to)
	}
}

// tilesDeal makes RETAINS in row 8. Each later tile goes above or below a letter of that, as extraTiles says.
const tilesDeal = "RETAINS" + "EOFOBMID"

var extraTiles = []image.Point{{0, 1}, {2, 1}, {4, 1}, {6, 1}, {1, -1}, {3, -1}, {5, -1}, {0, 2}}

func playTiles(t *testing.T, s site, b *browsertest.Browser, byKeys bool) {
	grace, _ := s.sitDown(t, b, "tiles deal="+tilesDeal)
	b.Expect("7 tiles")
	if byKeys {
		b.Press("retains" + kb.Enter)
	} else {
		for slot := range 7 {
			b.Click(rackTile(b, slot))
		}
		b.ClickOn(" GO")
	}
	for i, at := range extraTiles {
		b.Expect(fmt.Sprint(8+i, " tiles"))
		if byKeys {
			b.Press(fmt.Sprintf("/place %c%d %c%s/go%[4]s", 'e'+at.X, 8+at.Y, tilesDeal[7+i], kb.Enter))
			continue
		}
		b.Click(besideFirstWord(b, at))
		b.Click(rackTile(b, 7+i))
		b.ClickOn(" GO")
	}
	expectWin(t, b, grace)
}

var firstWord = regexp.MustCompile(`(?i)R\W+(E)\W+T\W+A\W+I\W+N\W+S`)

// firstWordsOn finds where RETAINS is spelled out, which is on the board once it is laid, and last on the rack.
// It returns the cell of each R, and how many columns a tile takes there.
func firstWordsOn(b *browsertest.Browser) (starts []image.Point, widths []int) {
	for y, row := range strings.Split(b.Until("the tiles", firstWord.MatchString), "\n") {
		if at := firstWord.FindStringSubmatchIndex(row); at != nil {
			starts = append(starts, image.Pt(ansi.StringWidth(row[:at[0]]), y))
			widths = append(widths, ansi.StringWidth(row[at[0]:at[2]]))
		}
	}
	return starts, widths
}

func rackTile(b *browsertest.Browser, slot int) image.Point {
	starts, widths := firstWordsOn(b)
	last := len(starts) - 1
	return starts[last].Add(image.Pt(slot*widths[last], 0))
}

func besideFirstWord(b *browsertest.Browser, offset image.Point) image.Point {
	starts, widths := firstWordsOn(b)
	return starts[0].Add(image.Pt(offset.X*widths[0], offset.Y*(widths[0]/2)))
}
