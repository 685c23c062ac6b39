package dialog

import (
	"image"

	"arcade/internal/code"
	"arcade/tui/internal/screen"
)

// Room is the old name of MaxInside.
//
//go:fix inline
func Room(f *screen.Frame, width int) image.Point {
	return MaxInside(f, width)
}

// Read is the old name of ShowText.
//
//go:fix inline
func Read(s *screen.Session, text Text) {
	ShowText(s, text)
}

// WayBack is the old name of ShowRejoinCommand.
//
//go:fix inline
func WayBack(s *screen.Session, command string, c code.Code) {
	ShowRejoinCommand(s, command, c)
}

// Invite is the old name of CopyInvitation.
//
//go:fix inline
func Invite(s *screen.Session, command string) screen.Action {
	return CopyInvitation(s, command)
}
