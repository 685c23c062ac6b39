// Package render keeps a remote terminal in step with a series of frames, at little cost for each connection.
//
// A Frame is rows of styled text. A Differ remembers only the last frame's rows, and turns the rows that have
// changed into runs of changed cells. It knows nothing of escape sequences on the way out, so its runs can be sent
// to any kind of display. A Terminal encodes those runs as escape sequences, sends each frame in one write, caps
// the frame rate and owns the terminal's modes.
//
// Nothing here starts a goroutine or a timer. A Differ or a Terminal is used from one goroutine at a time.
package render
