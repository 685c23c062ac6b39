package store

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// libpqSettings are the settings of a URL that pgx doesn't know. It sends them all to the server, which refuses those
// that are meant for libpq, so this file takes those out and acts on them.
type libpqSettings map[string]string

var (
	// ignoredSettings change neither which database is reached nor how safely.
	ignoredSettings = []string{"sslcompression", "gsslib", "gssdelegation", "load_balance_hosts"}
	// unsupportedSettings ask for a check or a way to log in that pgx lacks, so ignoring them would mislead.
	unsupportedSettings = []string{
		"sslcrl", "sslcrldir", "sslkeylogfile", "requirepeer", "requiressl", "scram_client_key", "scram_server_key",
		"oauth_issuer", "oauth_client_id", "oauth_client_secret", "oauth_scope",
	}
	tlsVersions = map[string]uint16{
		"": 0, "tlsv1": tls.VersionTLS10, "tlsv1.1": tls.VersionTLS11,
		"tlsv1.2": tls.VersionTLS12, "tlsv1.3": tls.VersionTLS13,
	}
)

func applyLibpqSettings(config *pgx.ConnConfig) error {
	s := libpqSettings(config.RuntimeParams)
	for _, name := range ignoredSettings {
		delete(s, name)
	}
	for _, name := range unsupportedSettings {
		value := s.take(name)
		if value != "" {
			return fmt.Errorf("the arcade doesn't support libpq's %s; leave it out of the URL", name)
		}
	}
	gssMode := s.take("gssencmode")
	if !slices.Contains([]string{"", "disable", "prefer"}, gssMode) {
		return errors.New("the URL's gssencmode must be disable or prefer; for encryption, use sslmode")
	}
	if s["client_encoding"] == "auto" { // libpq would ask the locale, but Go's text is always UTF-8.
		s["client_encoding"] = "UTF8"
	}
	fallbackName := s.take("fallback_application_name")
	s["application_name"] = cmp.Or(s["application_name"], fallbackName, "arcade")
	return cmp.Or(s.applyTCP(config), s.applyTLSVersions(config), s.applyHostAddresses(config))
}

// take removes a setting, and returns its value.
func (s libpqSettings) take(name string) string {
	value := s[name]
	delete(s, name)
	return strings.TrimSpace(value)
}

func (s libpqSettings) applyTCP(config *pgx.ConnConfig) error {
	// A zero leaves the choice to Go, except that it turns keepalives off.
	numbers := map[string]int{
		"keepalives": 1, "keepalives_idle": 0, "keepalives_interval": 0, "keepalives_count": 0, "tcp_user_timeout": 0,
	}
	for _, name := range slices.Sorted(maps.Keys(numbers)) {
		text := s.take(name)
		if text == "" {
			continue
		}
		n, err := strconv.ParseInt(text, 10, 32)
		if err != nil {
			return fmt.Errorf("the URL's %s must be a whole number", name)
		}
		numbers[name] = int(n)
	}
	dialer := net.Dialer{
		Timeout:   config.ConnectTimeout,
		Control:   setUserTimeout(numbers["tcp_user_timeout"]),
		KeepAlive: -1, // Keepalives are then off unless KeepAliveConfig enables them.
		KeepAliveConfig: net.KeepAliveConfig{
			Enable:   numbers["keepalives"] != 0,
			Idle:     time.Duration(numbers["keepalives_idle"]) * time.Second,
			Interval: time.Duration(numbers["keepalives_interval"]) * time.Second,
			Count:    numbers["keepalives_count"],
		},
	}
	config.DialFunc = dialer.DialContext
	return nil
}

func (s libpqSettings) applyTLSVersions(config *pgx.ConnConfig) error {
	lowest, knownLowest := tlsVersions[strings.ToLower(s.take("ssl_min_protocol_version"))]
	highest, knownHighest := tlsVersions[strings.ToLower(s.take("ssl_max_protocol_version"))]
	if !knownLowest || !knownHighest || highest != 0 && highest < cmp.Or(lowest, tls.VersionTLS12) {
		return errors.New("the URL's ssl_min_protocol_version and ssl_max_protocol_version must be a range " +
			"of TLSv1, TLSv1.1, TLSv1.2 (the default minimum) and TLSv1.3")
	}
	attempts := []*tls.Config{config.TLSConfig}
	for _, fallback := range config.Fallbacks {
		attempts = append(attempts, fallback.TLSConfig)
	}
	for _, attempt := range attempts {
		if attempt != nil {
			attempt.MinVersion, attempt.MaxVersion = lowest, highest
		}
	}
	return nil
}

// applyHostAddresses gives each host its address from hostaddr. Its name is still the one that TLS verifies.
func (s libpqSettings) applyHostAddresses(config *pgx.ConnConfig) error {
	given := s.take("hostaddr")
	if given == "" {
		return nil
	}
	hosts := []string{config.Host}
	for _, fallback := range config.Fallbacks {
		hosts = append(hosts, fallback.Host)
	}
	hosts = slices.Compact(hosts) // A host is listed twice if it is tried both with TLS and without.
	addresses := strings.Split(given, ",")
	errMismatch := errors.New("the URL's hostaddr must have one IP address for each host name in the URL")
	if len(addresses) != len(hosts) {
		return errMismatch
	}
	byHost := map[string][]string{}
	for i, host := range hosts {
		address, err := netip.ParseAddr(strings.TrimSpace(addresses[i]))
		if err != nil || strings.HasPrefix(host, "/") {
			return errMismatch
		}
		byHost[host] = append(byHost[host], address.String())
	}
	config.LookupFunc = func(_ context.Context, host string) ([]string, error) { return byHost[host], nil }
	return nil
}
