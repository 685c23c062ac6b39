// Package address writes the ssh commands and the links that lead to an arcade.
package address

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"os"
	"regexp"
	"strconv"
	"strings"
)

// Address is where players reach the arcade. The zero Address is a local game, which nobody else can reach.
type Address struct {
	Host string
	Port string
	Web  string // the URL that links begin with, or empty if the arcade is not served to browsers
	user string
}

// Local reports whether the arcade runs only in this terminal.
func (a Address) Local() bool { return a.Host == "" }

// Loopback reports whether the host is one that leads to the arcade only from its own machine.
func (a Address) Loopback() bool {
	ip, _ := netip.ParseAddr(a.Host)
	return ip.IsLoopback() || strings.EqualFold(a.Host, "localhost")
}

// As is the address with an SSH user name.
func (a Address) As(user string) Address {
	a.user = user + "@"
	return a
}

// Command is the ssh command line that runs one of the arcade's commands. With no words, it enters the lobby.
func (a Address) Command(words ...string) string { return a.format("ssh", words) }

// Screen is Command for a command that opens a screen, and so needs a terminal.
func (a Address) Screen(words ...string) string { return a.format("ssh -t", words) }

func (a Address) format(program string, words []string) string {
	if a.Port != "22" {
		program += " -p " + a.Port
	}
	return strings.Join(append([]string{program, a.user + a.Host}, words...), " ")
}

// hostPattern keeps an invitation safe to paste into a shell.
var hostPattern = regexp.MustCompile(`^[\w:][\w.:-]*$`)

// Public works out the address to show to players. It is given, as HOST[:PORT], if that is not empty. Otherwise it is
// the host in listen, or this machine's name if the server listens on every interface. The port defaults to the one
// that the listener is bound to.
func Public(given, listen string, bound net.Addr) (Address, error) {
	_, port, err := net.SplitHostPort(bound.String())
	if err != nil {
		return Address{}, err
	}
	given = strings.TrimSpace(given)
	if given != "" {
		return parse(given, port)
	}
	host, _, err := net.SplitHostPort(listen)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		name, _ := os.Hostname()
		host = cmp.Or(name, "localhost")
	}
	return Address{Host: host, Port: port}, err
}

func parse(given, boundPort string) (Address, error) {
	host, port, err := net.SplitHostPort(given)
	if err != nil {
		host, port = strings.Trim(given, "[]"), boundPort
	}
	if n, err := strconv.ParseUint(port, 10, 16); err != nil || n == 0 || !hostPattern.MatchString(host) {
		return Address{}, fmt.Errorf("--public-host must be HOST or HOST:PORT, not %q", given)
	}
	return Address{Host: host, Port: port}, nil
}
