package render

import (
	"io"
	"strings"
	"time"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

const (
	clearWindow = resetStyle + ansi.CursorHomePosition + ansi.EraseEntireScreen

	// The window is cleared on leaving for the sake of a terminal that has no alternate screen.
	enterModes = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.SetModeBracketedPaste
	leaveModes = clearWindow + ansi.ResetModeBracketedPaste + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor

	mouseOn  = ansi.SetModeMouseButtonEvent + ansi.SetModeMouseExtSgr
	mouseOff = ansi.ResetModeMouseButtonEvent + ansi.ResetModeMouseExtSgr
)

// largeFrame is the size in bytes from which a frame may be split among packets, and so reach the terminal in parts.
const largeFrame = 512

// These sequences push and pop a terminal's stack of window titles.
const (
	SaveTitle    = "\x1b[22;0t"
	RestoreTitle = "\x1b[23;0t"
)

// Terminal writes frames to a terminal. It changes the terminal's modes with the first frame, and Close restores them.
type Terminal struct {
	out    io.Writer
	hasOSC bool // whether it takes the sequences for titles and the clipboard, which a DEC terminal would print
	differ Differ
	rate   FrameRate

	entered      bool
	title        string
	mouse        bool
	focus        bool
	notification string // the sequence to send with the next frame
	bell         bool   // whether to ring with the next frame
	copied       string // what to put on the clipboard with the next frame
}

// NewTerminal returns a Terminal for a client whose TERM has some value. It writes nothing yet.
func NewTerminal(out io.Writer, term string) *Terminal {
	isDEC := len(term) > 2 && strings.HasPrefix(term, "vt") && unicode.IsDigit(rune(term[2]))
	hasOSC := !isDEC && !IsLinuxConsole(term)
	return &Terminal{out: out, hasOSC: hasOSC, rate: NewFrameRate()}
}

// IsLinuxConsole reports whether a value of TERM names the Linux console, on its own or under GNU screen.
func IsLinuxConsole(term string) bool {
	return strings.HasPrefix(strings.TrimPrefix(strings.ToLower(term), "screen."), "linux")
}

// Bell rings the bell with the next frame.
func (t *Terminal) Bell() { t.bell = true }

// Notify asks for a desktop notification with the next frame.
func (t *Terminal) Notify(n Notifier, title, body string) { t.notification = n.Sequence(title, body) }

// Copy puts a text on the clipboard with the next frame, in terminals that allow it.
func (t *Terminal) Copy(text string) { t.copied = text }

// Repaint has all of the next frame drawn, for when something else may have written on the terminal.
func (t *Terminal) Repaint() { t.differ.Forget() }

// Show sends whatever differs from the last frame, in one write. If frames are coming too fast it sends nothing,
// and returns how long the caller should wait before showing its newest frame.
func (t *Terminal) Show(f Frame) (wait time.Duration, err error) {
	now := time.Now()
	if wait := t.rate.Wait(now); wait > 0 {
		return wait, nil
	}
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	e.reset(f.Width, len(f.Rows))

	t.writeModes(e, f)
	if !t.differ.Fits(f) {
		e.write(clearWindow)
	}
	t.differ.Diff(f, e.writeRun)
	e.setPen(Style{})
	t.writeRequests(e)
	if len(e.out) == 0 {
		return 0, nil
	}
	if len(e.out) >= largeFrame {
		e.synchronize()
	}
	t.rate.Count(now)
	_, err = t.out.Write(e.out)
	return 0, err
}

func (t *Terminal) writeModes(e *encoder, f Frame) {
	if !t.entered {
		if t.hasOSC {
			e.write(SaveTitle + ansi.RequestBackgroundColor)
		}
		e.write(enterModes)
	}
	if f.Mouse && !t.mouse {
		e.write(mouseOn)
	} else if !f.Mouse && t.mouse {
		e.write(mouseOff)
	}
	if f.Focus && !t.focus {
		e.write(ansi.SetModeFocusEvent)
	} else if !f.Focus && t.focus {
		e.write(ansi.ResetModeFocusEvent)
	}
	if f.Title != t.title && t.hasOSC {
		e.write(ansi.SetWindowTitle(strings.Map(dropControl, f.Title)))
	}
	t.entered, t.mouse, t.focus, t.title = true, f.Mouse, f.Focus, f.Title
}

// dropControl keeps a title from ending its own escape sequence and starting another.
func dropControl(r rune) rune {
	if unicode.IsControl(r) {
		return -1
	}
	return r
}

func (t *Terminal) writeRequests(e *encoder) {
	if t.bell {
		e.write("\a")
	}
	if t.copied != "" && t.hasOSC {
		e.write(ansi.SetSystemClipboard(t.copied))
	}
	e.write(t.notification)
	t.bell, t.copied, t.notification = false, "", ""
}

// Close leaves the terminal as it was before the first frame. The Terminal must not be used again.
func (t *Terminal) Close() error {
	if !t.entered {
		return nil
	}
	restore := leaveModes
	if t.mouse {
		restore = mouseOff + restore
	}
	if t.focus {
		restore = ansi.ResetModeFocusEvent + restore
	}
	if t.hasOSC {
		// An empty title comes first, for the terminals that keep no stack of them.
		restore += ansi.SetWindowTitle("") + RestoreTitle
	}
	_, err := io.WriteString(t.out, restore)
	return err
}
