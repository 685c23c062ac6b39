package store

import (
	"context"
	"database/sql/driver"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// sessionSettings have the server give up when we do, so that a node that freezes keeps no lock.
// A statement must see all that was committed while its transaction waited for a lock.
// Every statement is written for an index, and keeps its plan: one made while a table was small must not scan it once it is large.
const sessionSettings = `
	SET statement_timeout = '5s'; SET idle_in_transaction_session_timeout = '5s';
	SET default_transaction_isolation = 'read committed';
	SET enable_seqscan = off; SET jit = off`

// tenants makes connections that last no longer than the node's tenancy.
// So a node without the lock can do nothing, and no connection from before a restart is tried after it.
type tenants struct {
	config  *pgx.ConnConfig
	tenancy *tenancy
}

func (tenants) Driver() driver.Driver { return stdlib.GetDefaultDriver() }

func (t tenants) Connect(ctx context.Context) (driver.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, callLimit)
	defer cancel()
	term, err := t.tenancy.hold(ctx)
	if err != nil {
		return nil, err
	}
	conn, err := stdlib.GetConnector(*t.config).Connect(ctx)
	if err != nil {
		return nil, err
	}
	c := tenant{conn.(*stdlib.Conn), term}
	if _, err := c.ExecContext(ctx, sessionSettings, nil); err != nil {
		_ = c.Close()
		return nil, err
	}
	return c, nil
}

type tenant struct {
	*stdlib.Conn
	term context.Context
}

func (t tenant) ResetSession(ctx context.Context) error {
	if t.term.Err() != nil {
		return driver.ErrBadConn
	}
	return t.Conn.ResetSession(ctx)
}

func (tenant) CheckNamedValue(arg *driver.NamedValue) error {
	arg.Value = storable(arg.Value)
	return nil
}

// storable escapes text that PostgreSQL would refuse, so that as on SQLite it matches itself and nothing else.
func storable(value any) any {
	v := reflect.ValueOf(value)
	if v.Kind() != reflect.String || utf8.ValidString(v.String()) && !strings.Contains(v.String(), "\x00") {
		return value
	}
	return string(utf8.RuneError) + strconv.Quote(v.String())
}
