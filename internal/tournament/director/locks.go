package director

import (
	"sync"

	"arcade/internal/code"
)

// locks has a lock for each tournament. A lock exists only while it is held or awaited. The zero locks is ready.
type locks struct {
	mu     sync.Mutex
	byCode map[code.Code]*countedLock
}

type countedLock struct {
	sync.Mutex
	users int // guarded by locks.mu
}

func (l *locks) lock(c code.Code) (unlock func()) {
	l.mu.Lock()
	if l.byCode == nil {
		l.byCode = map[code.Code]*countedLock{}
	}
	if l.byCode[c] == nil {
		l.byCode[c] = &countedLock{}
	}
	lock := l.byCode[c]
	lock.users++
	l.mu.Unlock()

	lock.Lock()
	return func() {
		lock.Unlock()
		l.mu.Lock()
		defer l.mu.Unlock()
		lock.users--
		if lock.users == 0 {
			delete(l.byCode, c)
		}
	}
}
