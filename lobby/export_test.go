package lobby

// StopServices stops everything but the tables. A game's result is then stored and nothing reacts to it, as happens
// when the arcade dies just after storing one.
func (l *Lobby) StopServices() {
	l.stop()
	l.running.Wait()
}
