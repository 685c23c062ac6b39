package servers

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"arcade/internal/testkit/outside"
)

// Postgres is a PostgreSQL server with a temporary folder of its own.
type Postgres struct {
	process
	dir, password string
	databases     atomic.Int64
}

// StartPostgres starts a PostgreSQL server, which the caller closes. For speed its writes don't wait for the disk,
// unless the settings include "fsync=on".
func StartPostgres(settings ...string) (_ *Postgres, err error) {
	initdb, err := outside.Find("initdb", initdbOnDebian()...)
	if err != nil {
		return nil, err
	}
	addr, port, err := freeAddr()
	if err != nil {
		return nil, err
	}
	p := &Postgres{password: rand.Text()}
	if p.dir, err = os.MkdirTemp("", "postgres"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			p.Close()
		}
	}()
	command, err := unprivileged(p.dir)
	if err != nil {
		return nil, err
	}
	data, passwordFile := filepath.Join(p.dir, "data"), filepath.Join(p.dir, "password")
	// The server's user must be able to read the file. Nobody else can, because the folder is private.
	if err := os.WriteFile(passwordFile, []byte(p.password), 0o644); err != nil {
		return nil, err
	}
	output, err := command(initdb, "--pgdata", data, "--username", "arcade", "--pwfile", passwordFile, "--auth", "md5",
		"--encoding", "UTF8", "--locale", "C", "--no-sync").CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("initdb: %w\n%s", err, output)
	}
	args := []string{"-D", data, "-h", "127.0.0.1", "-p", port}
	defaults := []string{"unix_socket_directories=", "fsync=off", "max_connections=200"}
	for _, setting := range append(defaults, settings...) {
		args = append(args, "-c", setting)
	}
	p.process = process{
		Addr:    addr,
		stop:    os.Interrupt, // PostgreSQL calls this a fast shutdown.
		command: func() *exec.Cmd { return command(filepath.Join(filepath.Dir(initdb), "postgres"), args...) },
		ready:   func() error { return p.exec("SELECT") },
	}
	return p, p.Start()
}

func initdbOnDebian() []string {
	versions, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // Glob fails only for a bad pattern.
	slices.Reverse(versions)
	return versions
}

// NewDatabase makes an empty database and returns its URL.
func (p *Postgres) NewDatabase() (string, error) {
	name := fmt.Sprint("arcade", p.databases.Add(1))
	return p.url(name), p.exec("CREATE DATABASE " + name)
}

func (p *Postgres) url(database string) string {
	return fmt.Sprintf("postgres://arcade:%s@%s/%s?sslmode=disable", p.password, p.Addr, database)
}

func (p *Postgres) exec(statement string) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	conn, err := pgconn.Connect(ctx, p.url("postgres"))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	return conn.Exec(ctx, statement).Close()
}

// Close stops the server and deletes its folder.
func (p *Postgres) Close() {
	p.Stop()
	_ = os.RemoveAll(p.dir)
}
