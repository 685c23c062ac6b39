package store

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"regexp"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// poolSize is the most connections that a node's calls use, unless the URL has pool_max_conns.
const poolSize = 10

const urlForm = "postgres://USER:PASSWORD@HOST:PORT/DATABASE"

var (
	// wellEscaped has at most one @, which ends the user and password. Otherwise part of a password could be taken for a host, and shown.
	wellEscaped = regexp.MustCompile(`^\w+://([^@/?#]*@)?[^@]*$`)
	passwords   = regexp.MustCompile(`(?i)(://[^:@/]*:)[^@]*(@)|(password=)[^&]*`)
)

// server is what a URL says.
type server struct {
	config      *pgx.ConnConfig
	connections int
}

// Locate says where a PostgreSQL URL leads, without its password, or what is wrong with it.
func Locate(url string) (string, error) {
	s, err := parseURL(url)
	if err != nil {
		return "", err
	}
	c := s.config
	return fmt.Sprintf("PostgreSQL database %s at %s", cmp.Or(c.Database, c.User), net.JoinHostPort(c.Host, strconv.Itoa(int(c.Port)))), nil
}

func parseURL(url string) (s server, err error) {
	scheme, rest, _ := strings.Cut(strings.TrimSpace(url), "://")
	if scheme = strings.ToLower(scheme); scheme != "postgres" && scheme != "postgresql" {
		return s, errors.New("that is not a PostgreSQL URL; write it as " + urlForm)
	}
	url = scheme + "://" + rest
	errEscapes := errors.New("the URL's user or password can't be read; in them, write @ as %40, / as %2F, ? as %3F, # as %23, % as %25 and a space as %20")
	if !wellEscaped.MatchString(url) {
		return s, errEscapes
	}
	if s.config, err = pgx.ParseConfig(url); err != nil {
		// pgx quotes what it can't read, so it is asked again with no password to quote.
		_, err := pgx.ParseConfig(passwords.ReplaceAllString(url, "${1}${3}xxxxx${2}"))
		if unread, ok := errors.AsType[*pgconn.ParseConfigError](err); ok {
			unread.ConnString = "the URL" // which may have a password where its port should be
			return s, fmt.Errorf("%s; write it as %s", strings.ReplaceAll(unread.Error(), "`", ""), urlForm)
		}
		return s, errEscapes
	}
	settings := s.config.RuntimeParams
	if s.connections, err = strconv.Atoi(cmp.Or(settings["pool_max_conns"], strconv.Itoa(poolSize))); err != nil || s.connections < 1 {
		return s, errors.New("the URL's pool_max_conns must be a whole number, 1 or more")
	}
	delete(settings, "pool_max_conns")
	settings["application_name"] = cmp.Or(settings["application_name"], "arcade")
	s.config.ConnectTimeout = cmp.Or(s.config.ConnectTimeout, callLimit)
	return s, nil
}
