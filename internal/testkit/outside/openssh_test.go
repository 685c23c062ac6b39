package outside

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOpenSSHIsRecentFromNinePointFive(t *testing.T) {
	for banner, recent := range map[string]bool{
		"OpenSSH_8.9p1 Ubuntu-3, OpenSSL 3.0.2":     false,
		"OpenSSH_9.4p1, LibreSSL 3.3.6":             false,
		"OpenSSH_9.5p1, OpenSSL 3.1.3":              true,
		"OpenSSH_10.0p2 Debian-7, OpenSSL 3.5.1":    true,
		"OpenSSH_for_Windows_9.5p1, LibreSSL 3.8.2": true,
		"Dropbear v2022.83":                         false,
	} {
		assert.Equal(t, recent, isRecent(banner), banner)
	}
}
