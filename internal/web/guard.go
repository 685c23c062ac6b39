package web

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// contentPolicy lets the page load its own files and nothing else, and lets no other page frame it.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// guard sets the headers that every reply has, and refuses a host name that is not the arcade's. Otherwise any site
// could point a name of its own at an arcade on a private network, and have its visitors' browsers reach in.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
		header.Set("X-Robots-Tag", "noindex")
		if !s.isOwnHost(r.Host) {
			const advice = "This arcade doesn't go by that name. Its host can set the name with --public-url."
			http.Error(w, advice, http.StatusMisdirectedRequest)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// isOwnHost also accepts localhost and any IP address, since no other site can take those for its own.
func (s *Server) isOwnHost(hostAndPort string) bool {
	host := (&url.URL{Host: strings.ToLower(hostAndPort)}).Hostname()
	_, err := netip.ParseAddr(host)
	return err == nil || host == "localhost" || host == s.PublicURL.Hostname()
}

// fromOwnPage refuses a request that another site's page has made. The origin may differ from the Host header only if
// it is the public URL, because some proxies rewrite that header.
func (s *Server) fromOwnPage(serve http.HandlerFunc) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.Header.Get("Origin") {
		case s.PublicURL.String(), "https://" + r.Host:
		case "http://" + r.Host:
			if s.PublicURL.Scheme == "https" && r.Host == s.PublicURL.Host {
				http.Error(w, "Open this arcade with https.", http.StatusForbidden)
				return
			}
		default:
			http.Error(w, "Only the arcade's own page may ask for this.", http.StatusForbidden)
			return
		}
		serve(w, r)
	})
}
