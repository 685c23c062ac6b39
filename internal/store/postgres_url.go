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
	// wellEscaped matches a URL with at most one @, which ends the user and password. In any other, part of a password
	// could be taken for the host and shown in an error.
	wellEscaped = regexp.MustCompile(`^\w+://([^@/?#]*@)?[^@]*$`)
	passwords   = regexp.MustCompile(`(?i)(://[^:@/]*:)[^@]*(@)|(password=)[^&]*`)
)

// postgresURL is a parsed URL.
type postgresURL struct {
	config      *pgx.ConnConfig
	connections int
}

// DescribeURL says where a PostgreSQL URL leads, without its password, or what is wrong with it.
func DescribeURL(url string) (string, error) {
	s, err := parseURL(url)
	if err != nil {
		return "", err
	}
	c := s.config
	address := net.JoinHostPort(c.Host, strconv.Itoa(int(c.Port)))
	return fmt.Sprintf("PostgreSQL database %s at %s", cmp.Or(c.Database, c.User), address), nil
}

func parseURL(url string) (s postgresURL, err error) {
	scheme, rest, _ := strings.Cut(strings.TrimSpace(url), "://")
	scheme = strings.ToLower(scheme)
	if scheme != "postgres" && scheme != "postgresql" {
		return s, errors.New("that is not a PostgreSQL URL; write it as " + urlForm)
	}
	url = scheme + "://" + rest
	errEscapes := errors.New("the URL's user or password can't be read; in them, " +
		"write @ as %40, / as %2F, ? as %3F, # as %23, % as %25 and a space as %20")
	if !wellEscaped.MatchString(url) {
		return s, errEscapes
	}
	if s.config, err = pgx.ParseConfig(url); err != nil {
		// pgx quotes what it can't read, so it is asked again with no password to quote.
		_, err := pgx.ParseConfig(passwords.ReplaceAllString(url, "${1}${3}xxxxx${2}"))
		if unread, ok := errors.AsType[*pgconn.ParseConfigError](err); ok {
			unread.ConnString = "the URL" // The URL itself may have a password where its port should be.
			return s, fmt.Errorf("%s; write it as %s", strings.ReplaceAll(unread.Error(), "`", ""), urlForm)
		}
		return s, errEscapes
	}
	settings := s.config.RuntimeParams
	s.connections, err = strconv.Atoi(cmp.Or(settings["pool_max_conns"], strconv.Itoa(poolSize)))
	if err != nil || s.connections < 1 {
		return s, errors.New("the URL's pool_max_conns must be a whole number, 1 or more")
	}
	delete(settings, "pool_max_conns")
	s.config.ConnectTimeout = cmp.Or(s.config.ConnectTimeout, callTimeout)
	return s, applyLibpqSettings(s.config)
}
