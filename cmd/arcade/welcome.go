package main

import (
	"fmt"
	"io"
	"net"
	"strings"

	"golang.org/x/crypto/ssh"

	"arcade/internal/address"
)

// sshConfigAdvice takes a host and a port. It turns off the pings that OpenSSH 9.5 and later send after each key,
// which cost the server more than the key does. An older ssh refuses an unknown option even in another host's block,
// so IgnoreUnknown has to apply to every host.
const sshConfigAdvice = `To make that just "ssh arcade", add this to ~/.ssh/config:

  Host *
    IgnoreUnknown ObscureKeystrokeTiming
  Host arcade
    HostName %s
    Port %s
    ObscureKeystrokeTiming no

The last line saves the server work, but someone who watches the network can see your typing rhythm, chat included.

`

// printWelcome tells the host how to connect, and how to let others in. It makes a single write, so that no log line
// lands in the middle of it.
func (c serveCommand) printWelcome(
	out io.Writer, public address.Address, bound net.Addr, browsers *site, hostKey ssh.PublicKey, data string,
) {
	w := &strings.Builder{}
	fmt.Fprintf(w, "The arcade is open. Connect with:\n\n  %s\n\n", public.Command())
	if browsers != nil {
		fmt.Fprintf(w, "Or in a browser:\n\n  %s\n\n", public.Link("/"))
	}
	fmt.Fprintf(w, "Host key:  %s\n", ssh.FingerprintSHA256(hostKey))
	fmt.Fprintf(w, "Data:      %s\n", data)
	fmt.Fprintf(w, "Open to:   %s\n\n", c.Access.openTo())
	fmt.Fprintf(w, sshConfigAdvice, public.Host, public.Port)
	if c.Access.Admins != nil && c.Access.membersOnly() {
		fmt.Fprintf(w, "For a line to paste into your team's chat, run:\n\n  %s\n\n", public.Command("admin", "invite"))
	}
	if public.Loopback() {
		fmt.Fprintf(w, "Warning: invitations will say %s, which leads here only from this machine. "+
			"Add: --public-host NAME\n", public.Host)
	}
	if browsers != nil {
		browsers.warnIfUnencrypted(w)
	}
	switch tcp := bound.(*net.TCPAddr); {
	case tcp.IP.IsLoopback():
		fmt.Fprintf(w, "Only this machine can connect. To let others in, add: --listen :%d\n", tcp.Port)
	case c.PublicHost == "":
		fmt.Fprintf(w, "Other machines can connect on port %d. "+
			"If they know this one by another name, add: --public-host NAME\n", tcp.Port)
	default:
		fmt.Fprintf(w, "Other machines can connect on port %d.\n", tcp.Port)
	}
	fmt.Fprint(out, w)
}
