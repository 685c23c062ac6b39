package backup

import (
	"fmt"
	"os"
	"path/filepath"
)

// MovedNote is the file in a data folder that says that its arcade has been copied to PostgreSQL. A backup's command
// line rarely names the server's database, so this is how it learns that the folder is out of date.
const MovedNote = "moved-to-postgresql.txt"

// MarkMoved leaves the note in a data folder. The location must hold no password.
func MarkMoved(data, location string) error {
	note := fmt.Sprintf("This arcade was copied to the %s.\n"+
		"While this file is here, \"arcade backup\" refuses to save the old %s.\n", location, Database)
	return os.WriteFile(filepath.Join(data, MovedNote), []byte(note), 0o600)
}

// HasMoved reports whether a data folder has the note.
func HasMoved(data string) bool {
	_, err := os.Stat(filepath.Join(data, MovedNote))
	return err == nil
}
