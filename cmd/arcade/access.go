package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"strings"

	"github.com/alecthomas/kong"

	"arcade/internal/access"
)

// accessFlags say who may connect, and how many at once.
//
//nolint:lll // A struct tag can't be wrapped.
type accessFlags struct {
	MembersOnly        bool     `help:"Let in only admins, listed keys and the invited."`
	Allow              *string  `placeholder:"FILE" help:"An authorized_keys file of members. Implies --members-only."`
	Admins             *string  `placeholder:"FILE" help:"An authorized_keys file of admins, such as ~/.ssh/id_ed25519.pub."`
	Contact            string   `placeholder:"TEXT" help:"Whom a refused visitor should ask."`
	MaxConnections     uint32   `default:"10000" placeholder:"N" help:"Connections in all (${default}; 0 for no limit)."`
	MaxPerAddress      uint32   `default:"500" placeholder:"N" help:"Connections from one address, and its new accounts an hour (${default}; 0 for no limit)."`
	TrustedProxy       []string `placeholder:"CIDR" help:"Addresses whose PROXY protocol header is believed."`
	RequireProxyHeader bool     `help:"Refuse a connection from a --trusted-proxy that has no PROXY header."`
}

func (f accessFlags) policy(log *slog.Logger) (access.Policy, error) {
	policy := access.Policy{MembersOnly: f.membersOnly(), Contact: strings.Join(strings.Fields(f.Contact), " ")}
	var err error
	if policy.Allow, err = openList("--allow", f.Allow, log); err != nil {
		return policy, err
	}
	if policy.Admins, err = openList("--admins", f.Admins, log); err != nil {
		return policy, err
	}
	if policy.MembersOnly && f.Allow == nil && f.Admins == nil {
		log.Warn("nobody new can get in; add --admins FILE to make invitations, or --allow FILE to list keys")
	}
	return policy, nil
}

func (f accessFlags) membersOnly() bool { return f.MembersOnly || f.Allow != nil }

// openList opens the list of keys that a flag names. It refuses an empty path, which an unset variable in a script
// would give, because ignoring that would let everyone in.
func openList(flag string, path *string, log *slog.Logger) (*access.File, error) {
	if path == nil {
		return nil, nil
	}
	if *path == "" {
		return nil, fmt.Errorf("%s is empty; give it a file of public keys, or leave it out", flag)
	}
	file, err := access.Open(kong.ExpandPath(*path), log)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return file, nil
}

// trustedProxies are the addresses that are believed when they say whom they speak for.
type trustedProxies struct{ ssh, web []netip.Prefix }

func (c serveCommand) trustedProxies() (trusted trustedProxies, err error) {
	if c.Access.RequireProxyHeader && len(c.Access.TrustedProxy) == 0 {
		return trusted, errors.New("--require-proxy-header needs --trusted-proxy, with the address of your proxy")
	}
	if trusted.ssh, err = parseNetworks("--trusted-proxy", c.Access.TrustedProxy); err != nil {
		return trusted, err
	}
	trusted.web, err = parseNetworks("--trusted-web-proxy", c.Browsers.TrustedWebProxy)
	return trusted, err
}

func parseNetworks(flag string, list []string) ([]netip.Prefix, error) {
	var networks []netip.Prefix
	for _, typed := range list {
		network, err := access.ParseNetwork(strings.TrimSpace(typed))
		if err != nil {
			return nil, fmt.Errorf("%s must be an address, or a network such as 10.0.0.0/8, not %q", flag, typed)
		}
		networks = append(networks, network)
	}
	return networks, nil
}

func (f accessFlags) openTo() string {
	if f.membersOnly() {
		return "members only"
	}
	return "anyone who can reach it"
}
