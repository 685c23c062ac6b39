package main

import (
	"context"
	"log/slog"
	"os"
	"sync"

	"arcade/internal/backup"
	"arcade/internal/store"
)

// checkData warns of signs that the server has not opened the arcade that its host expects. It must come before the
// host key is made.
func (c serveCommand) checkData(db *store.Store, log *slog.Logger) {
	folder := c.Arcade.dataFlag
	if db.IsPostgres() {
		if folder.has(backup.Database) && !backup.HasMoved(folder.Data) {
			log.Warn(`this arcade is in PostgreSQL, but "arcade backup" would save the data folder's unused database; `+
				"back up with pg_dump", "unused", folder.path(backup.Database))
		}
		return
	}
	const restore = `stop the server, move the folder aside and use "arcade restore"`
	hasKey := folder.has(backup.HostKey)
	switch {
	case db.IsNew() && hasKey:
		log.Warn("starting a new arcade, since the database beside the host key was missing or empty; "+
			"if there should be games here, "+restore, "database", folder.path(backup.Database))
	case !db.IsNew() && !hasKey && c.HostKey == "":
		log.Warn("making a new host key, since the one beside the database is missing; players' ssh will refuse it "+
			"if they know another, so put that back, or "+restore, "key", folder.path(backup.HostKey))
	}
	if backup.HasMoved(folder.Data) {
		log.Warn("this arcade was copied to PostgreSQL, but is being served from its data folder, "+
			"which has none of the games played there; to serve the copy, add --database", "data", folder.Data)
		// The folder is in use again, so its backups must work again.
		err := os.Remove(folder.path(backup.MovedNote))
		if err != nil {
			log.Warn(`"arcade backup" will refuse this folder until the note of the copy is deleted`, "error", err)
		}
	}
}

func (f dataFlag) has(name string) bool {
	_, err := os.Stat(f.path(name))
	return err == nil
}

// findDamage checks the whole database in the background, so that /healthz fails before a player comes to a bad page.
// The function that it returns ends the check.
func findDamage(ctx context.Context, db *store.Store, log *slog.Logger) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var checking sync.WaitGroup
	checking.Go(func() {
		err := db.FindDamage(ctx)
		if err != nil && ctx.Err() == nil {
			log.Error("the database failed its check", "error", err)
		}
	})
	return func() {
		cancel()
		checking.Wait()
	}
}
