// Package bot runs the computer players. Each game's bot is in a package below it.
//
// A Pool has a few workers. A worker is permission to use a core, not a goroutine: a bot runs on its caller's. At any
// moment a worker is idle, held by a job, or on loan.
//
//   - A job is a turn, which waits in order of when it is due and then gets a share of time.
//   - A loan is an evaluation for a review. There are never more loans than workers that no job holds: a job that needs
//     the worker cancels the loan's context and starts at once.
//   - An evaluation that can't get or keep a loan becomes a job with a short, fixed share. Only one does at a time.
//
// The scheduler's mutex is the only lock, and no bot runs while it is held.
package bot
