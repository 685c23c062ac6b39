package store

const (
	WriterLock      = writerLockKey
	SessionSettings = sessionSettings
)
