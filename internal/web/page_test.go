package web_test

import (
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/browsertest"
)

func TestThePageFollowsTheSystemsThemeAndItsWindow(t *testing.T) {
	t.Parallel()
	b := serve(t).enter(t, browsertest.Desktop, "ada")
	const corner = `document.getElementById("canvas").getContext("2d").getImageData(0, 0, 1, 1).data[1]`
	b.ExpectTrue(corner + " < 50")

	b.Become(browsertest.Device{Width: 700, Height: 500, Density: 1.75, Light: true})
	b.ExpectTrue(corner + " > 200")
	b.Until("a smaller window", func(text string) bool { return strings.Count(text, "\n") < 26 })
	b.ExpectTrue(`(canvas => Math.abs(canvas.width - 1.75 * canvas.getBoundingClientRect().width) < 0.1)(
		document.getElementById("canvas"))`)
}

func TestABoardHasNoSeamsAndItsPiecesFillTheirSquares(t *testing.T) {
	t.Parallel()
	s := serve(t)
	b := s.enter(t, browsertest.Device{Width: 1000, Height: 500, Density: 1.25}, "ada")
	s.sitDown(t, b, "chess")
	b.Expect("Your turn")
	// The squares are two lines high here, so their edges are made of half blocks.
	a6, h3, king := square(b, "a6"), square(b, "h3"), square(b, "e8")
	require.Equal(t, 6, h3.Y-a6.Y)
	picture := canvasOf(t, b)
	height := picture.Bounds().Dy() / strings.Count(b.Expect(""), "\n")
	middle := func(cell image.Point) image.Point {
		return image.Pt(cell.X*height/2+height/4, cell.Y*height+height/2)
	}
	colours := map[color.Color]bool{}
	for y := middle(a6).Y; y < middle(h3).Y; y++ {
		for x := middle(a6).X; x < middle(h3).X; x++ {
			colours[picture.At(x, y)] = true
		}
	}
	assert.Len(t, colours, 2, "light and dark squares, with nothing between")

	top, bottom := middle(king), middle(king)
	crossesKing := func(at image.Point) bool {
		for x := at.X - height/2; x < at.X+height/2; x++ {
			if !colours[picture.At(x, at.Y)] {
				return true
			}
		}
		return false
	}
	for crossesKing(top) {
		top.Y--
	}
	for crossesKing(bottom) {
		bottom.Y++
	}
	assert.InDelta(t, 0.9, float64(bottom.Y-top.Y)/float64(2*height), 0.08, "the share of its square's height")
}

func canvasOf(t *testing.T, b *browsertest.Browser) image.Image {
	url := browsertest.Evaluate[string](b, `document.getElementById("canvas").toDataURL()`)
	_, encoded, _ := strings.Cut(url, ",")
	picture, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
	require.NoError(t, err)
	return picture
}

func TestAPhoneGetsItsKeyboardAndTypesThroughAnInputMethod(t *testing.T) {
	t.Parallel()
	s := serve(t)
	b := s.enter(t, browsertest.Phone, "ada")
	const hasKeyboard = `document.activeElement.id === "keyboard"`
	assert.False(t, browsertest.Evaluate[bool](b, hasKeyboard))
	b.ClickOn("t to talk")
	b.ExpectTrue(hasKeyboard)

	// What is left above a keyboard, on a phone on its side, has room for few lines. The typed one is among them.
	b.Become(browsertest.PhoneOnItsSide)
	// The viewport itself is made short, because the page measures it again whenever the turn's events arrive.
	browsertest.Evaluate[bool](b, `Object.defineProperty(visualViewport, "height", {value: 150})
		.dispatchEvent(new Event("resize"))`)
	b.Compose("nihon", "日本")
	b.Press("!?" + kb.Backspace)
	b.ExpectGone("日本!?")
	assert.NotContains(t, b.Expect("› 日本!"), "nihon")
	b.ExpectTrue(`(box => box.top >= 0 && box.bottom <= 151 && box.height > 14)(
		[...document.getElementById("text").children].find(row => row.textContent.includes("日本")).getBoundingClientRect())`)

	b.PressButton("[data-key=Enter]")
	s.Dial(t, "grace").Screen("", 120, 40).Expect("ada 日本!")
	b.PressButton("[data-key=Escape]")
	b.ExpectTrue("!(" + hasKeyboard + ")")
}

func TestPastingAndCopying(t *testing.T) {
	t.Parallel()
	s := serve(t)
	b := s.enter(t, browsertest.Desktop, "ada")
	browsertest.Call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.Allow("clipboard-read", "clipboard-write")
	b.Press("i")
	link := linkIn(b.Expect("or this link"))
	b.Press("i")
	b.Expect("Copied")
	assert.Equal(t, link, browsertest.Evaluate[string](b, "navigator.clipboard.readText()"))

	browsertest.Evaluate[any](b, `navigator.clipboard.writeText('<b>"hi"\\ \x1b[201~there')`)
	b.Press("t")
	b.Expect("Say ›")
	browsertest.Call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{
		Type: input.DispatchKeyEventTypeKeyDown, Key: "v", Modifiers: 2, Commands: []string{"paste"},
	})
	b.Expect(`Say › <b>"hi"\ [201~there`)
}

func TestTheBrowserKeepsItsShortcutsAndAltStandsInForCtrl(t *testing.T) {
	t.Parallel()
	s := serve(t)
	b := s.enter(t, browsertest.Desktop, "ada")
	s.sitDown(t, b, "tiles")
	assert.NotContains(t, b.Expect("alt+t"), "ctrl")
	browsertest.Evaluate[any](b, `window.taken = [];
		addEventListener("keydown", e => e.defaultPrevented && taken.push(e.key))`)
	b.Press("tnlrf+", chromedp.ModifierCtrl)
	b.Press("d", chromedp.ModifierAlt)
	b.Press("t", chromedp.ModifierAlt)
	b.Expect("Say ›")
	assert.Equal(t, []string{"t"}, browsertest.Evaluate[[]string](b, "taken"))
}

func TestATurnElsewhereRingsNotifiesAndChangesTheTitle(t *testing.T) {
	t.Parallel()
	s := serve(t)
	b := s.enter(t, browsertest.Desktop, "ada")
	grace, code := s.sitDown(t, b, "connect4")
	b.Expect("Your turn")
	b.Press("4")
	grace.AwaitTable(isSecondSeatsTurn)
	b.Press(kb.Escape)
	b.Expect(inLobby)
	// A headless browser has no speaker and no desktop, so the page's requests for them are recorded.
	browsertest.Evaluate[any](b, `
		window.Notification = class { constructor(title, {body}) { window.notified = body; } };
		OscillatorNode.prototype.start = () => window.rang = true;
		OscillatorNode.prototype.stop = () => {};
		document.hasFocus = () => false;
		dispatchEvent(new Event("blur"));`)
	b.Press("?") // Once this shows, the server has heard of the blur too.
	b.Expect("Help")

	grace.Move(code, "4")
	b.ExpectTrue(`window.rang && window.notified.includes("your turn") && document.title.startsWith("* It is your turn")`)
	b.Press("g", chromedp.ModifierAlt)
	b.ExpectTrue(fmt.Sprintf(`document.title === "Arcade" && location.pathname === "/join/%s"`, code))
}

func TestLineModeIsRealTextAndIsRemembered(t *testing.T) {
	t.Parallel()
	s := serve(t)
	b := s.enter(t, browsertest.Desktop, "ada")
	b.Do(chromedp.Focus("#mode"))
	b.Press(kb.Enter)
	assert.NotContains(t, b.Expect("you are ada"), "ssh -t")

	grace := s.Dial(t, "grace").API()
	code := grace.New("tictactoe", `"seats":"open,me","order":"listed"`).Code
	b.Open(s.url + "/join/" + code)
	b.Expect("type join")
	b.Press("join" + kb.Enter + "b2" + kb.Enter)
	b.Expect("> b2")
	b.ExpectTrue(`document.querySelector("[role=log]").textContent.includes("ada plays b2.")`)
	assert.Equal(t, "b2", grace.Do("get", code).Last)
}
