package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"

	"arcade/internal/address"
)

// webFlags say whether and how the arcade is served to browsers.
//
//nolint:lll // A struct tag can't be wrapped.
type webFlags struct {
	Web             string   `placeholder:"ADDR" help:"Where to serve the arcade to browsers, such as localhost:8080."`
	PublicURL       string   `name:"public-url" placeholder:"URL" help:"How links spell this server, such as https://play.example.com."`
	TrustedWebProxy []string `placeholder:"CIDR" help:"Addresses whose X-Forwarded-For header is believed, for --web and --http."`
}

// site is where browsers reach the arcade.
type site struct {
	listener net.Listener
	url      *url.URL
}

// listen returns nil without --web. Links name the given host if the flags name none.
func (f webFlags) listen(ctx context.Context, host string) (*site, error) {
	if f.Web == "" && f.PublicURL != "" {
		return nil, errors.New("--public-url needs --web, or its links would lead nowhere")
	} else if f.Web == "" {
		return nil, nil
	}
	listener, err := listen(ctx, f.Web, "--web")
	if err != nil {
		return nil, err
	}
	public, err := address.PublicURL(f.PublicURL, f.Web, listener.Addr(), host)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return &site{listener: listener, url: public}, nil
}

// warnIfUnencrypted warns if browsers on other machines would send their keys in the clear.
func (s *site) warnIfUnencrypted(w io.Writer) {
	onlyHere := s.listener.Addr().(*net.TCPAddr).IP.IsLoopback() && address.Address{Host: s.url.Hostname()}.Loopback()
	if s.url.Scheme != "https" && !onlyHere {
		fmt.Fprintln(w, "Warning: browsers reach this arcade without HTTPS, so anyone who watches the network can take "+
			"their accounts. Put a proxy such as Caddy in front, and add: --public-url https://NAME")
	}
}
