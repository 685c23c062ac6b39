package browsertest

import (
	"fmt"
	"image"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// point is a place in the window, in CSS pixels.
type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Press presses keys, which are spelled as in chromedp's package kb.
func (b *Browser) Press(keys string, modifiers ...chromedp.Modifier) {
	b.t.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := events[0], events[len(events)-1]
		if len(modifiers) == 0 {
			// chromedp would send the text as an event of its own, which a page can't prevent as it can a real key's.
			down.Text = events[1].Text
		}
		for _, event := range []*input.DispatchKeyEventParams{down, up} {
			chromedp.KeyModifiers(modifiers...)(event)
			Call(b, input.DispatchKeyEvent, *event)
		}
	}
}

// Find waits for a text on the screens, and returns the cell at which it last starts.
func (b *Browser) Find(text string) image.Point {
	b.t.Helper()
	shown := b.Expect(text)
	before := shown[:strings.LastIndex(shown, text)]
	return image.Pt(ansi.StringWidth(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n"))
}

// Click clicks a cell with the mouse, or on a touch screen taps it.
func (b *Browser) Click(cell image.Point) {
	b.t.Helper()
	b.clickAt(b.middleOf(cell))
}

// ClickOn clicks or taps a text on the screens.
func (b *Browser) ClickOn(text string) {
	b.t.Helper()
	b.Click(b.Find(text))
}

// PressButton clicks or taps the element that a CSS selector finds.
func (b *Browser) PressButton(selector string) {
	b.t.Helper()
	b.clickAt(Evaluate[point](b, fmt.Sprintf(`(box => ({x: box.x + box.width / 2, y: box.y + box.height / 2}))(
		document.querySelector(%q).getBoundingClientRect())`, selector)))
}

// Drag moves the mouse, or a finger, from one cell to another while it is pressed.
func (b *Browser) Drag(from, to image.Point) {
	b.t.Helper()
	start, end := b.middleOf(from), b.middleOf(to)
	if !b.device.Touch {
		b.Do(chromedp.DragAndDropXY(start.X, start.Y, end.X, end.Y))
		return
	}
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		Call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	}
	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: start.X, Y: start.Y})
	touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: end.X, Y: end.Y})
	touch(input.DispatchTouchEventTypeTouchEnd, []*input.TouchPoint{}...)
}

// Compose enters text through an input method, which first shows the letters that lead to it.
func (b *Browser) Compose(letters, text string) {
	b.t.Helper()
	Call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: letters})
	Call(b, input.InsertText, input.InsertTextParams{Text: text})
}

func (b *Browser) clickAt(p point) {
	b.t.Helper()
	if b.device.Touch {
		b.Do(chromedp.TapXY(p.X, p.Y))
	} else {
		b.Do(chromedp.MouseClickXY(p.X, p.Y))
	}
}

// middleOf relies on a cell being twice as high as it is wide.
func (b *Browser) middleOf(cell image.Point) point {
	b.t.Helper()
	return Evaluate[point](b, fmt.Sprintf(`(() => {
		const box = document.getElementById("canvas").getBoundingClientRect();
		const height = box.height / document.getElementById("text").children.length;
		return {x: box.x + (%d + 0.5) * height / 2, y: box.y + (%d + 0.5) * height};
	})()`, cell.X, cell.Y))
}
