package lobby

// StopDirecting leaves results unread, as they are when the arcade dies just after storing one.
func (l *Lobby) StopDirecting() {
	l.director.mu.Lock()
	defer l.director.mu.Unlock()
	l.director.woken = nil
}
