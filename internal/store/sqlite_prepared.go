package store

import (
	"context"
	"database/sql/driver"
	"errors"

	"modernc.org/sqlite"
)

// preparing makes connections that compile each statement once, since compiling one costs more than running it.
// The statements are constants, so there are few to keep. Rows must be closed before their query runs again.
type preparing struct{ source string }

func (preparing) Driver() driver.Driver { return &sqlite.Driver{} }

func (p preparing) Connect(context.Context) (driver.Conn, error) {
	conn, err := p.Driver().Open(p.source)
	if err != nil {
		return nil, err
	}
	return prepared{conn.(connection), map[string]statement{}}, nil
}

// connection and statement are what database/sql uses of the driver's own.
type connection interface {
	driver.Conn
	driver.ConnBeginTx
	driver.SessionResetter
	driver.Validator
}

type statement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

type prepared struct {
	connection
	statements map[string]statement
}

func (p prepared) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	s, err := p.statement(query)
	if err != nil {
		return nil, err
	}
	return s.ExecContext(ctx, args)
}

func (p prepared) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	s, err := p.statement(query)
	if err != nil {
		return nil, err
	}
	return s.QueryContext(ctx, args)
}

func (p prepared) statement(query string) (statement, error) {
	if p.statements[query] == nil {
		s, err := p.Prepare(query)
		if err != nil {
			return nil, err
		}
		p.statements[query] = s.(statement)
	}
	return p.statements[query], nil
}

func (p prepared) Close() (err error) {
	for _, s := range p.statements {
		err = errors.Join(err, s.Close())
	}
	return errors.Join(err, p.connection.Close())
}
