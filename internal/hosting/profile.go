package hosting

import (
	"fmt"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/chat"
)

// DefaultName is what an arcade is called unless its host says otherwise.
const DefaultName = "Arcade"

const maxNameWidth, maxMOTDWidth = 40, 200

// Profile is how an arcade presents itself.
type Profile struct {
	Name string
	MOTD string // a line for the lobby, or empty
}

// HasOwnName reports whether the host has named the arcade.
func (p Profile) HasOwnName() bool { return p.Name != DefaultName }

// CleanProfile puts the name and the message on one line each, and refuses either if it is too long.
func CleanProfile(name, motd string) (Profile, error) {
	p := Profile{Name: chat.Clean(name), MOTD: chat.Clean(motd)}
	switch {
	case ansi.StringWidth(p.Name) > maxNameWidth:
		return p, fmt.Errorf("--name is too long; the limit is %d columns", maxNameWidth)
	case ansi.StringWidth(p.MOTD) > maxMOTDWidth:
		return p, fmt.Errorf("--motd is too long; the limit is %d columns", maxMOTDWidth)
	}
	return p, nil
}
