package access

import (
	"fmt"
	"net/netip"
	"path"
	"regexp"
	"strings"

	"arcade/internal/refusal"
)

var wildcardPattern = regexp.MustCompile(`^([\d.*?]+|[\da-f:*?]+)$`)

// sources are the addresses from which a key may connect. An empty list allows every address.
type sources []source

// source is a network, or else a pattern with * and ?.
type source struct {
	network netip.Prefix
	pattern string
	negated bool
}

// parseSources reads the value of a from option. It skips host names, which never match, as in an sshd that doesn't
// use DNS.
func parseSources(value string) (sources, error) {
	var all sources
	for _, typed := range splitCommas(strings.ToLower(value)) {
		item, negated := strings.CutPrefix(typed, "!")
		network, err := ParseNetwork(item)
		switch {
		case err == nil:
			all = append(all, source{network: network, negated: negated})
		case wildcardPattern.MatchString(item) && strings.ContainsAny(item, "*?"):
			all = append(all, source{pattern: item, negated: negated})
		case negated || strings.Contains(item, "/"):
			return nil, fmt.Errorf(
				"in from, %s is not an address, a network such as 10.0.0.0/8 or a pattern such as 10.1.*",
				refusal.Quote(typed))
		}
	}
	if len(all) == 0 {
		return nil, fmt.Errorf(
			"from needs an address, a network or a pattern, since host names such as %s are not looked up",
			refusal.Quote(value))
	}
	return all, nil
}

// ParseNetwork reads a network such as 10.0.0.0/8, or one address.
func ParseNetwork(typed string) (netip.Prefix, error) {
	if one, err := netip.ParseAddr(typed); err == nil {
		return netip.PrefixFrom(one.Unmap(), one.Unmap().BitLen()), nil
	}
	return netip.ParsePrefix(typed)
}

func (all sources) admit(from netip.Addr) bool {
	admitted := len(all) == 0
	for _, s := range all {
		if !s.matches(from.Unmap().WithZone("")) {
			continue
		}
		if s.negated {
			return false
		}
		admitted = true
	}
	return admitted
}

func (s source) matches(from netip.Addr) bool {
	// Match can't fail, because wildcardPattern accepts only valid patterns.
	matched, _ := path.Match(s.pattern, from.String())
	return matched || s.network.Contains(from)
}
