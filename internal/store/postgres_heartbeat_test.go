package store_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/code"
	"arcade/internal/store"
	"arcade/internal/table"
)

const anHourAgo = `UPDATE uptime SET beat = beat - 3600000`

func TestAnOutageIsCountedOnceAndRefundedOnEveryNode(t *testing.T) {
	url, ctx := postgres.Database(t), t.Context()
	dbs, opened := cluster(t, url), change("A", 1)
	opened.Deadline = time.Now().Add(time.Minute)
	must(dbs[0].Logs.Append(ctx, opened))(t)

	execOutside(t, "pgx", url, anHourAgo)
	require.Empty(t, dbs.race(racers, func(db *store.Store, _ int) error {
		pulse, err := db.Uptime.Heartbeat(ctx, false)
		assert.InDelta(t, 60, pulse.Downtime.Minutes(), 10)
		return err
	}))
	log := must(dbs[1].Logs.Load(ctx, "A", 0))(t)
	assert.WithinDuration(t, time.Now().Add(time.Hour), log.Entries[0].At, 10*time.Minute)
	assert.Empty(t, must(dbs[1].Logs.Due(ctx, time.Now().Add(50*time.Minute)))(t))
	_, err := dbs[1].Logs.Append(ctx, change("A", 2))
	assert.ErrorIs(t, err, table.ErrOvertaken, "its clocks have yet to be refunded")
}

func TestANodeThatJoinsAddsNoDowntimeButTheFirstToReturnDoes(t *testing.T) {
	url := postgres.Database(t)
	openExact(t, url, true)
	other := execOutside(t, "pgx", url, `UPDATE uptime SET beat = beat + 3600000`) // It stays recent on a slow machine.
	openExact(t, url, true)
	assert.Zero(t, count(t.Context(), other, `SELECT down FROM uptime`))
	execOutside(t, "pgx", url, `UPDATE uptime SET beat = beat - 3100`)
	openExact(t, url, true)
	assert.GreaterOrEqual(t, count(t.Context(), other, `SELECT down FROM uptime`), 3100)
}

func TestANodeWhoseLastBeatIsOldAsksAgainBeforeItAnswers(t *testing.T) {
	t.Parallel() // It waits for the heartbeat to expire.
	url := postgres.Database(t)
	db := openPostgres(t, url, true)
	must(db.Logs.Append(t.Context(), change("A", 1)))(t)
	execOutside(t, "pgx", url, anHourAgo)
	assert.Eventually(t, func() bool {
		log, err := db.Logs.Load(t.Context(), "A", 0)
		return err == nil && log.Downtime >= time.Hour
	}, 30*time.Second, 100*time.Millisecond)
}

func TestAllNodesHearWhileOneHasLostTheBus(t *testing.T) {
	url, ctx := postgres.Database(t), t.Context()
	dbs := cluster(t, url)
	assert.False(t, must(dbs[0].Uptime.Heartbeat(ctx, false))(t).BusDown)
	assert.Eventually(t, func() bool {
		return must(dbs[0].Uptime.Heartbeat(ctx, true))(t).BusDown && must(dbs[1].Uptime.Heartbeat(ctx, false))(t).BusDown
	}, 30*time.Second, time.Millisecond)
	execOutside(t, "pgx", url, `UPDATE uptime SET bus_down = bus_down - 2600`)
	assert.False(t, must(dbs[1].Uptime.Heartbeat(ctx, false))(t).BusDown)
}

func TestEachOverdueTableIsLeasedToOneNode(t *testing.T) {
	dbs, ctx, deadline := cluster(t, postgres.Database(t)), t.Context(), time.Now().Add(-time.Hour)
	var tables []table.Change
	var all []code.Code
	for i := range 510 {
		opened := change(code.Code(fmt.Sprint(i)), 1)
		opened.Deadline = deadline
		tables, all = append(tables, opened), append(all, opened.Summary.Code)
	}
	for some := range slices.Chunk(tables, 30) {
		must(dbs[0].Logs.Append(ctx, some...))(t)
	}
	assert.Empty(t, must(dbs[0].Logs.Due(ctx, deadline.Add(time.Second)))(t), "a node that has it in memory goes first")

	now, leased := time.Now(), make([][]code.Code, 4)
	require.Empty(t, dbs.race(len(leased), func(db *store.Store, sweep int) (err error) {
		leased[sweep], err = db.Logs.Due(ctx, now)
		return err
	}))
	assert.ElementsMatch(t, all, slices.Concat(leased...))
	assert.Empty(t, must(dbs[1].Logs.Due(ctx, now.Add(11*time.Second)))(t))
	assert.Len(t, must(dbs[1].Logs.Due(ctx, now.Add(time.Hour)))(t), 500, "a lease runs out, and a batch is bounded")
}

func TestAFullDiskStopsTheHeartbeatUntilThereIsRoomAgain(t *testing.T) {
	url, ctx := postgres.Database(t), t.Context()
	db := openPostgres(t, url, false)
	execOutside(t, "pgx", url, `
		CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
		CREATE TRIGGER no_room BEFORE INSERT ON entries FOR EACH ROW EXECUTE FUNCTION no_room();
		CREATE TRIGGER no_room BEFORE INSERT ON settled FOR EACH ROW EXECUTE FUNCTION no_room()`)
	_, err := db.Logs.Append(ctx, change("A", 1))
	require.ErrorContains(t, err, "disk_full")
	_, err = db.Uptime.Heartbeat(ctx, false)
	require.ErrorContains(t, err, "disk_full")
	assert.NotZero(t, db.Uptime.Downtime().Since)

	execOutside(t, "pgx", url, `DROP FUNCTION no_room CASCADE`)
	must(db.Uptime.Heartbeat(ctx, false))(t)
	assert.Zero(t, db.Uptime.Downtime().Since)
}
