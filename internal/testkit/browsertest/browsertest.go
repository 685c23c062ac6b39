// Package browsertest drives the arcade's page in headless Chromium.
package browsertest

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

// Device is what a browser runs on.
type Device struct {
	Width, Height int64 // in CSS pixels
	Density       float64
	Touch         bool
	Light         bool
}

// These are the usual devices.
var (
	Desktop        = Device{Width: 1280, Height: 800, Density: 1}
	Phone          = Device{Width: 390, Height: 844, Density: 3, Touch: true}
	PhoneOnItsSide = Device{Width: 844, Height: 390, Density: 2, Touch: true}
)

// Browser is one tab, with cookies and storage of its own.
type Browser struct {
	t      testing.TB
	ctx    context.Context
	device Device
}

// Start opens a browser until the test ends. The test fails if a script throws, or breaks the content security policy.
func (c *Chromium) Start(t testing.TB, device Device) *Browser {
	t.Helper()
	ctx, stop := chromedp.NewContext(c.running(t), chromedp.WithNewBrowserContext())
	var listening sync.WaitGroup
	t.Cleanup(func() {
		stop()
		listening.Wait()
	})
	require.NoError(t, chromedp.Do(ctx))
	console := chromedp.Console(ctx)
	listening.Go(func() {
		for message, err := range console {
			if err == nil {
				assert.NotEqual(t, chromedp.ConsoleException, message.Type, message.Text)
				assert.NotContains(t, message.Text, "Content Security Policy")
			}
		}
	})
	b := &Browser{t: t, ctx: ctx}
	b.Become(device)
	return b
}

// Become changes the device, as when a phone is turned or the system's theme changes.
func (b *Browser) Become(d Device) {
	b.t.Helper()
	b.device = d
	options := []chromedp.EmulateViewportOption{chromedp.EmulateScale(d.Density)}
	if d.Touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	b.Do(chromedp.EmulateViewport(d.Width, d.Height, options...))
	scheme := &emulation.MediaFeature{Name: "prefers-color-scheme", Value: "dark"}
	if d.Light {
		scheme.Value = "light"
	}
	Call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{scheme}})
}

// Allow grants permissions, such as "notifications", to every page.
func (b *Browser) Allow(permissions ...string) {
	b.t.Helper()
	for _, name := range permissions {
		Call(b, browser.SetPermission, browser.SetPermissionParams{
			Permission:       &browser.PermissionDescriptor{Name: name},
			Setting:          browser.PermissionSettingGranted,
			BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
		})
	}
}

// Do runs some of chromedp's actions.
func (b *Browser) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	run(b, chromedp.Steps(steps...))
}

// Call sends one command of the DevTools protocol.
func Call[P, R any](b *Browser, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	return run(b, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

// Evaluate returns the value of an expression in the page, or of its promise.
func Evaluate[T any](b *Browser, expression string) T {
	b.t.Helper()
	return run(b, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

func run[T any](b *Browser, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, arcadetest.Timeout)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	require.NoError(b.t, err)
	return result
}

// Open goes to a URL.
func (b *Browser) Open(url string) {
	b.t.Helper()
	b.Do(chromedp.Navigate(url))
}

// Enter opens a URL for the first time, and gives a name when it is asked for.
func (b *Browser) Enter(url, name string) {
	b.t.Helper()
	b.Open(url)
	b.Expect("Your name")
	b.Press(name)
	b.PressButton("#go")
}

// visibleText reads the screens from the text that lies over their canvas, and any other view as it is rendered.
const visibleText = `(() => {
	const part = id => document.getElementById(id);
	if (!part("screens") || part("screens").hidden) return document.body?.innerText ?? "";
	return [...part("text").children, part("notice")].map(row => row.textContent).join("\n");
})()`

// Until waits for the page's text to pass a test, and returns it.
func (b *Browser) Until(wanted string, passes func(text string) bool) string {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, arcadetest.Timeout)
	defer cancel()
	var last string
	// Each look costs the browser some work, so a long wait looks less often.
	for pause := 10 * time.Millisecond; ctx.Err() == nil; pause = min(pause*3/2, 200*time.Millisecond) {
		text, err := chromedp.Run(ctx, chromedp.Evaluate[string](visibleText)) // It fails while the page reloads.
		if err == nil && passes(text) {
			return text
		} else if err == nil {
			last = text
		}
		time.Sleep(pause)
	}
	require.FailNow(b.t, "the page never changed as it should", "wanted %s, but it shows:\n%s", wanted, last)
	return ""
}

// Expect waits for the page to show a text, and returns all that it then shows.
func (b *Browser) Expect(text string) string {
	b.t.Helper()
	return b.Until(fmt.Sprintf("%q", text), func(shown string) bool { return strings.Contains(shown, text) })
}

// ExpectGone waits for the page not to show a text.
func (b *Browser) ExpectGone(text string) {
	b.t.Helper()
	b.Until(fmt.Sprintf("no %q", text), func(shown string) bool { return !strings.Contains(shown, text) })
}

// ExpectTrue waits for an expression in the page to be true.
func (b *Browser) ExpectTrue(expression string) {
	b.t.Helper()
	b.Until(expression, func(string) bool { return Evaluate[bool](b, "Boolean("+expression+")") })
}
