// Package reviewer has finished games analysed, one position at a time, and stores the results.
//
// # States
//
// A game that somebody has asked about is a job. It is queued until the worker first takes it, then running, and then
// either done or failed. A job that has been stored is forgotten, and the next request reads the store. One that has
// failed, or could not be stored, lingers for a while to answer requests, and after that a request starts a new job.
// The queue is not stored, so after a restart too a request starts a new job.
// Each node has its own queue. Two nodes may analyse the same game at once, and the first result is the one kept.
//
// # Invariants
//
//   - Only finished games are analysed.
//   - All the evaluations of one review come from one engine.
//   - The worker serves the players who have jobs in rotation, so nobody's reviews hold up another's for long.
//   - A published review never changes, so any goroutine may read it.
//
// # Goroutines and locks
//
// One goroutine, in [Service.Run], does the work, and it alone touches a job's analysis. queue.mu guards the lists of
// jobs, and job.mu what a job has published. Neither is held while the other is taken, or during any I/O.
package reviewer
