package tui

import (
	"cmp"
	"slices"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"

	"arcade/internal/account"
	"arcade/internal/render"
	"arcade/tui/internal/theme"
)

// client is what is known about the player's terminal.
type client struct {
	theme           theme.Name // empty unless the environment chooses one
	depth           theme.Depth
	notifier        render.Notifier
	console         bool
	browser         bool
	lightBackground bool
	noMotion        bool
	inScreen        bool // the terminal is GNU screen, or goes by its name
}

func clientOf(variables []string) client {
	env := uv.Environ(variables)
	c := client{depth: depthOf(env), noMotion: strings.EqualFold(env.Getenv("ARCADE_MOTION"), "off")}
	c.console = render.IsLinuxConsole(env.Getenv("TERM"))
	// iTerm2 names itself in LC_TERMINAL, which SSH usually passes on. TERM_PROGRAM is seen only by a local arcade.
	c.notifier = render.NotifierFor(env.Getenv("TERM"), cmp.Or(env.Getenv("LC_TERMINAL"), env.Getenv("TERM_PROGRAM")))
	c.inScreen = strings.HasPrefix(env.Getenv("TERM"), "screen")
	asked := theme.Name(strings.ReplaceAll(strings.ToLower(env.Getenv("ARCADE_THEME")), "color", "colour"))
	if slices.Contains(theme.Names(), asked) {
		c.theme = asked
	} else if !supportsUTF8(env) {
		c.theme = theme.ASCII
	}
	return c
}

// canNotify reports whether the client can show a notification on the desktop.
func (c client) canNotify() bool { return c.browser || c.notifier != render.Notifier{} }

// depthOf guesses how many colours a terminal has. An unknown one is taken to have 256, as nearly all do. That
// includes plain "xterm", which is what PuTTY calls itself.
func depthOf(env uv.Environ) theme.Depth {
	term := strings.ToLower(env.Getenv("TERM"))
	named := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(term, name) })
	}
	switch colours := strings.ToLower(env.Getenv("COLORTERM")); {
	case env.Getenv("NO_COLOR") != "":
		return theme.NoColour
	case colours == "truecolor" || colours == "24bit",
		named("direct", "kitty", "ghostty", "alacritty", "wezterm", "foot"):
		return theme.TrueColour
	case named("256"):
		return theme.Colours256
	case strings.HasPrefix(term, "vt") || named("dumb", "mono"):
		return theme.NoColour
	case named("linux", "ansi", "color", "screen", "rxvt", "cygwin"):
		return theme.Colours16
	}
	return theme.Colours256
}

// supportsUTF8 guesses from the locale. It assumes UTF-8 if there is no locale, as on Windows, or if the locale names
// no character set and is not C or POSIX.
func supportsUTF8(env uv.Environ) bool {
	locale := strings.ToLower(cmp.Or(env.Getenv("LC_ALL"), env.Getenv("LC_CTYPE"), env.Getenv("LANG")))
	return strings.Contains(locale, "utf") || locale != "c" && locale != "posix" && !strings.Contains(locale, ".")
}

// appearance chooses the theme, and whether moves are animated. A player's settings overrule what was guessed.
func (c client) appearance(settings account.Settings) (t *theme.Theme, motion bool) {
	look := theme.Look{Name: cmp.Or(c.theme, theme.Dark), Depth: c.depth, Console: c.console}
	if settings.Theme != account.Auto {
		look.Name = theme.Name(settings.Theme)
	} else if c.theme == "" && c.lightBackground {
		look.Name = theme.Light
	}
	if i := slices.Index([]string{"true", "256", "16", "none"}, settings.Colors); i >= 0 {
		look.Depth = theme.Depths()[i]
	}
	if c.browser {
		look.Pieces = theme.Drawings
	}
	switch settings.Pieces {
	case account.Symbols:
		look.Pieces = theme.Symbols
	case account.Letters:
		look.Pieces = theme.Letters
	}
	return theme.For(look), settings.Motion && !c.noMotion
}
