package store

import (
	"context"
	"errors"
)

// Copy writes a database, as it is at one moment, to a new file. It changes nothing and holds up no arcade that has it open.
func Copy(ctx context.Context, from, to string) error {
	db := connect(from, 1, "mode=ro")
	_, err := db.ExecContext(ctx, `VACUUM INTO $1`, to)
	return errors.Join(err, db.Close())
}
