package store

import "strings"

const (
	WriterLock      = writerLockKey
	SessionSettings = sessionSettings
)

// SharedClauses puts in their places the clauses that the source code joins to its statements.
var SharedClauses = strings.NewReplacer(
	"`+isProvisional+`", isProvisional,
	"`+inGoodStanding(\"$2\")+`", inGoodStanding("$2"),
	"`+inGoodStanding(\"$3\")+`", inGoodStanding("$3"),
)
