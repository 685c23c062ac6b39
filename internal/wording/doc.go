// Package wording turns the arcade's typed events and states into the sentences that players read.
// The screens, line mode, the API and the webhook share it, so that they all say the same thing.
package wording
