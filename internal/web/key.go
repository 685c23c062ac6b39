package web

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"regexp"
	"strings"
	"time"

	"arcade/internal/account"
)

// cookieLifetime is the longest that browsers allow.
const cookieLifetime = 400 * 24 * time.Hour

// browserKey is the secret in a browser's cookie, which opens an account as an SSH key does. Only its hash is stored.
type browserKey string

// keyPattern matches what rand.Text makes, so that nobody has a key that is short enough to guess.
var keyPattern = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)

func newKey() browserKey { return browserKey(rand.Text()) }

// keyOf returns the key that came with a request, or "".
func keyOf(r *http.Request) browserKey {
	cookie, err := r.Cookie(cookieName(r))
	if err != nil || !keyPattern.MatchString(cookie.Value) {
		return ""
	}
	return browserKey(cookie.Value)
}

// giveKey sets the cookie. A browser keeps any key that it has, since another of its tabs may have just made an
// account with it. Nothing is stored until the key is used.
func giveKey(w http.ResponseWriter, r *http.Request) {
	cmp.Or(keyOf(r), newKey()).setCookie(w, r)
	w.WriteHeader(http.StatusNoContent)
}

func (k browserKey) setCookie(w http.ResponseWriter, r *http.Request) {
	http.SetCookie(w, &http.Cookie{
		Name:     cookieName(r),
		Value:    string(k),
		Path:     "/",
		MaxAge:   int(cookieLifetime.Seconds()),
		HttpOnly: true,
		SameSite: http.SameSiteStrictMode,
		Secure:   usesHTTPS(r),
	})
}

// cookieName has a prefix under HTTPS, with which browsers let no other host of the same domain set the cookie.
func cookieName(r *http.Request) string {
	if usesHTTPS(r) {
		return "__Host-arcade"
	}
	return "arcade"
}

// usesHTTPS asks the browser, which knows even if a proxy has taken the encryption off.
func usesHTTPS(r *http.Request) bool { return strings.HasPrefix(r.Header.Get("Origin"), "https://") }

// public is the key as the arcade knows it. Its fingerprint is spelled as SSH's are, so every command takes it.
// What is hashed starts as no SSH key does, so the two kinds can never share a fingerprint.
func (k browserKey) public() account.Key {
	hash := sha256.Sum256([]byte("arcade browser key " + k))
	return account.Key{Fingerprint: "SHA256:" + base64.RawStdEncoding.EncodeToString(hash[:]), Type: account.BrowserKey}
}
