package store

const (
	WriterLock      = writerLock
	SessionSettings = sessionSettings
)
