package store

import (
	"context"
	"database/sql/driver"
	"errors"

	"modernc.org/sqlite"
)

// cachingConnector makes connections that compile each statement once, since compiling one costs more than running it.
// The statements are constants, so there are few to keep. Rows must be closed before their query runs again.
type cachingConnector struct {
	source string
	damage *damageRecord // is shown every error of the connections
}

func (cachingConnector) Driver() driver.Driver { return &sqlite.Driver{} }

func (p cachingConnector) Connect(context.Context) (driver.Conn, error) {
	conn, err := p.Driver().Open(p.source)
	if err != nil {
		return nil, p.damage.note(err)
	}
	return cachingConn{conn.(sqliteConn), map[string]sqliteStmt{}, p.damage}, nil
}

// sqliteConn and sqliteStmt are the parts of the driver's unexported types that database/sql uses.
type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.SessionResetter
	driver.Validator
}

type sqliteStmt interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

type cachingConn struct {
	sqliteConn
	statements map[string]sqliteStmt
	damage     *damageRecord
}

func (p cachingConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	s, err := p.statement(query)
	if err != nil {
		return nil, err
	}
	result, err := s.ExecContext(ctx, args)
	return result, p.damage.note(err)
}

func (p cachingConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	s, err := p.statement(query)
	if err != nil {
		return nil, err
	}
	rows, err := s.QueryContext(ctx, args)
	if err != nil {
		return nil, p.damage.note(err)
	}
	return watchedRows{rows.(sqliteRows), p.damage}, nil
}

func (p cachingConn) statement(query string) (sqliteStmt, error) {
	if p.statements[query] == nil {
		s, err := p.Prepare(query)
		if err != nil {
			return nil, p.damage.note(err)
		}
		p.statements[query] = s.(sqliteStmt)
	}
	return p.statements[query], nil
}

func (p cachingConn) Close() (err error) {
	for _, s := range p.statements {
		err = errors.Join(err, s.Close())
	}
	return errors.Join(err, p.sqliteConn.Close())
}
