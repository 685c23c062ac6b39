package store_test

import (
	"bytes"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/store"
)

func TestAQueryThatMeetsACorruptPageIsRemembered(t *testing.T) {
	ctx := t.Context()
	db, path := open(t)
	ada, grace := enrol(t, db, "ada"), enrol(t, db, "grace")
	must(db.Logs.Append(ctx, playing("ON", ada, grace)))(t)
	require.NoError(t, db.FindDamage(ctx))
	require.NoError(t, db.Close())
	outside := execOutside(t, "sqlite", path, `SELECT 1`)
	page := dump(t, outside, `SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'entries'`)[0]
	require.NoError(t, outside.Close())
	file := must(os.OpenFile(path, os.O_WRONLY, 0))(t)
	must(file.WriteAt(bytes.Repeat([]byte{0xff}, 512), (page[0].(int64)-1)*page[1].(int64)))(t)
	require.NoError(t, file.Close())

	db = must(store.Open(ctx, path))(t)
	defer db.Close()
	require.NoError(t, db.Damage())
	_, err := db.Logs.Load(ctx, "ON", 0)
	require.ErrorIs(t, err, store.ErrDamaged)
	enrol(t, db, "ken")
	assert.ErrorIs(t, db.Damage(), store.ErrDamaged)
}
