// Package web serves the arcade to browsers.
//
// It has no screens of its own. Each WebSocket runs the program that an SSH connection does, or line mode. The page,
// which is in the folder of that name, paints the cells that it is sent, and spells keys and the pointer as a terminal
// would. The messages in messages.go are private to the two, and may change in any release.
package web
