// Package sshd serves the arcade over SSH. It finds out who has connected, and hands each session to the screens, line
// mode, JSON lines or a single command.
//
// A connection is counted by the connLimiter as soon as it is accepted. It is pending until its handshake ends with
// someone whom the lobby would let in, and admitted after that. One goroutine checks every connection's timeouts. Each
// session on a connection enters the lobby as a visit of its own.
//
// A player may stay for hours, so what a session holds while its screens run is kept small. Work that needs a large
// stack frame returns before the screens start, and the goroutine that accepts a channel also answers its requests.
//
// The locks are those of connLimiter, bannerFilter, window and output. None is taken while another is held.
package sshd
