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

// sessionSettings are set on every pooled connection.
//
//   - The server times out when the arcade does, so that a node that freezes keeps no lock.
//   - With read committed, a statement sees all that was committed while its transaction waited for a lock.
//   - Sequential scans are off. Every statement is written for an index and keeps its plan, and a plan that was made
//     while a table was small must not scan it once it is large.
const sessionSettings = `
	SET statement_timeout = '5s'; SET idle_in_transaction_session_timeout = '5s';
	SET default_transaction_isolation = 'read committed';
	SET enable_seqscan = off; SET jit = off`

// postgresConnector makes connections that last only while the instance lock is held. So a node that has lost the lock
// can do nothing, and no connection from before the server's restart is tried after it.
type postgresConnector struct {
	config *pgx.ConnConfig
	lock   *instanceLock
}

func (postgresConnector) Driver() driver.Driver { return stdlib.GetDefaultDriver() }

func (p postgresConnector) Connect(ctx context.Context) (driver.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	held, err := p.lock.acquire(ctx)
	if err != nil {
		return nil, err
	}
	conn, err := stdlib.GetConnector(*p.config).Connect(ctx)
	if err != nil {
		return nil, err
	}
	c := postgresConn{conn.(*stdlib.Conn), held}
	if _, err := c.ExecContext(ctx, sessionSettings, nil); err != nil {
		_ = c.Close()
		return nil, err
	}
	return c, nil
}

type postgresConn struct {
	*stdlib.Conn
	held context.Context // ends when the instance lock is lost
}

func (p postgresConn) ResetSession(ctx context.Context) error {
	if p.held.Err() != nil {
		return driver.ErrBadConn
	}
	return p.Conn.ResetSession(ctx)
}

func (postgresConn) CheckNamedValue(arg *driver.NamedValue) error {
	arg.Value = escapeForPostgres(arg.Value)
	return nil
}

// escapeForPostgres escapes text that PostgreSQL would refuse, so that as on SQLite it matches itself and nothing else.
func escapeForPostgres(value any) any {
	v := reflect.ValueOf(value)
	if v.Kind() != reflect.String || utf8.ValidString(v.String()) && !strings.Contains(v.String(), "\x00") {
		return value
	}
	return string(utf8.RuneError) + strconv.Quote(v.String())
}
