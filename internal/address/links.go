package address

import (
	"fmt"
	"net"
	"net/url"
	"strings"

	"arcade/internal/account"
	"arcade/internal/code"
)

// Directions are the ways to one place in the arcade.
type Directions struct {
	Command string // an ssh command line
	Link    string // empty unless the arcade is served to browsers
}

// String gives both ways in one line.
func (d Directions) String() string {
	if d.Link == "" {
		return d.Command
	}
	return d.Command + " or " + d.Link
}

// Join leads to a seat at a table.
func (a Address) Join(c code.Code) Directions {
	return Directions{a.Screen("join", string(c)), a.Link("/join/" + string(c))}
}

// Watch leads to a table, as a watcher.
func (a Address) Watch(c code.Code) Directions {
	return Directions{a.Screen("watch", string(c)), a.Link("/watch/" + string(c))}
}

// JoinTournament leads into a tournament. Its link is the same as ShowTournament's, since entering needs a press.
func (a Address) JoinTournament(c code.Code) Directions {
	return Directions{a.Screen("tournament", "join", string(c)), a.ShowTournament(c).Link}
}

// ShowTournament leads to a tournament's page.
func (a Address) ShowTournament(c code.Code) Directions {
	return Directions{a.Screen("tournament", "show", string(c)), a.Link("/tournament/" + string(c))}
}

// Daily leads to the page of the dailies.
func (a Address) Daily() Directions { return Directions{a.Screen("daily"), a.Link("/daily")} }

// Lobby leads to the lobby.
func (a Address) Lobby() Directions { return Directions{a.Command(), a.Link("/")} }

// TV leads to the screen for a shared display.
func (a Address) TV() Directions { return Directions{a.Screen("tv"), a.Link("/tv")} }

// LinkKey is how another machine uses a link code. Where it would not be let in to type the code, the code is also
// its SSH user name, or in a browser an invitation.
func (a Address) LinkKey(c code.Code, asUser bool) Directions {
	if !asUser {
		return Directions{Command: a.Command("link", string(c))}
	}
	user := account.LinkUser(c)
	return Directions{a.As(user).Command("link", string(c)), a.Link("/invite/#" + user)}
}

// Link is the URL of a path, or empty if the arcade is not served to browsers.
func (a Address) Link(path string) string {
	if a.Web == "" {
		return ""
	}
	return a.Web + path
}

// PublicURL works out how links spell the arcade, with no slash at the end. It is given, if that is not empty.
// Otherwise it is made as Public makes an address, from the listener or, if that is on every interface, from a host.
func PublicURL(given, listen string, bound net.Addr, host string) (*url.URL, error) {
	if given = strings.TrimSpace(given); given != "" {
		return parseURL(given)
	}
	listenHost, _, err := net.SplitHostPort(listen)
	if err != nil {
		return nil, err
	}
	if listenHost != "" && !net.ParseIP(listenHost).IsUnspecified() {
		host = listenHost
	}
	_, port, err := net.SplitHostPort(bound.String())
	if err != nil {
		return nil, err
	}
	return parseURL("http://" + net.JoinHostPort(host, port))
}

// parseURL spells a URL as a browser spells its origin: in lower case, and without the scheme's usual port.
func parseURL(given string) (*url.URL, error) {
	usualPorts := map[string]string{"http": ":80", "https": ":443"}
	u, err := url.Parse(strings.ToLower(given))
	if err != nil || usualPorts[u.Scheme] == "" || !hostPattern.MatchString(u.Hostname()) {
		return nil, fmt.Errorf("--public-url must be such as https://play.example.com, not %q", given)
	}
	origin := u.Scheme + "://" + u.Host
	if strings.TrimSuffix(u.String(), "/") != origin {
		return nil, fmt.Errorf("--public-url must have nothing but a host and a port, as the arcade can't be served "+
			"under a path; %q has more", given)
	}
	return &url.URL{Scheme: u.Scheme, Host: strings.TrimSuffix(u.Host, usualPorts[u.Scheme])}, nil
}
