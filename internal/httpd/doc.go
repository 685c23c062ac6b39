// Package httpd serves the arcade over HTTP: the commands as routes, events as Server-Sent Events, and an OpenAPI
// description of both. The routes and the description are derived from package command, so a new command needs no
// change here.
//
// HTTP has no connection that could stand for a player's presence. Instead, the requests that one token makes from
// one address share a session, which holds a visit. A session is in use while a request or a stream has acquired it,
// is idle after that, and ends when it has been idle for a minute or the arcade ends its visit. Each stream has a
// further visit of its own, so that it has its own events.
//
// A stream of a player's tables leaves a cursor, from which the next one reports the tables that ended in between.
//
// The locks are sessionPool.mu and cursors.mu. Neither is held while a visit is opened or closed, or with the other.
package httpd
