package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"arcade/internal/place"
)

//go:embed page/*.html page/*.css page/*.js page/*.svg
var embedded embed.FS

// contentTypes is used in place of package mime, which believes a Windows registry that calls scripts plain text.
var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".svg": "image/svg+xml",
}

// entrance is a path at which the page is served.
type entrance struct {
	pattern string
	// Title is what a chat program shows of a link. It is the same for every code, so it gives nothing away.
	// The arcade's name follows it.
	Title string
	Page  place.Page
	// Watch says that the visitor only wants to watch, and so may need no name.
	Watch bool
}

var entrances = []entrance{
	{pattern: "/{$}"},
	{pattern: "/join/{code}", Title: "Take a seat · ", Page: place.Table},
	{pattern: "/watch/{code}", Title: "Watch a game · ", Page: place.Table, Watch: true},
	{pattern: "/tournament/{code}", Title: "A tournament · ", Page: place.Tournament},
	{pattern: "/tv", Title: "TV · ", Page: place.TV, Watch: true},
	{pattern: "/tv/{code}", Title: "TV · ", Page: place.TV, Watch: true},
	{pattern: "/daily", Title: "Today's puzzles · ", Page: place.Today},
	{pattern: "/invite", Title: "You are invited · "},
}

// page is the one HTML page, and the files that it loads.
type page struct {
	name  string // the arcade's
	html  *template.Template
	files map[string][]byte
	// version changes with any of the files, so that a tab that has stayed open through an upgrade knows to reload.
	version string
}

func loadPage(arcadeName string) (*page, error) {
	names, err := fs.Glob(embedded, "page/*")
	if err != nil {
		return nil, err
	}
	p, hash := &page{name: arcadeName, files: map[string][]byte{}}, sha256.New()
	for _, name := range names {
		content, err := embedded.ReadFile(name)
		if err != nil {
			return nil, err
		}
		p.files[path.Base(name)] = content
		hash.Write(content)
	}
	p.version = fmt.Sprintf("%.8x", hash.Sum(nil))
	p.html, err = template.ParseFS(embedded, "page/index.html")
	return p, err
}

func (p *page) addRoutes(mux *http.ServeMux) {
	for _, e := range entrances {
		mux.Handle("GET "+e.pattern, p.serveHTML(e))
		if !strings.HasSuffix(e.pattern, "{$}") {
			mux.Handle("GET "+e.pattern+"/{$}", p.serveHTML(e))
		}
	}
	mux.Handle("GET /page/{name}", gzhttp.GzipHandler(http.HandlerFunc(p.serveFile)))
}

// serveHTML reads and changes nothing in the arcade, because chat programs and scanners open links too.
func (p *page) serveHTML(e entrance) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Cache-Control", "no-cache")
		_ = p.html.Execute(w, struct { // This fails only if the client has gone.
			entrance
			Name, Code, Version string
		}{e, p.name, r.PathValue("code"), p.version})
	}
}

func (p *page) serveFile(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	content, contentType := p.files[name], contentTypes[path.Ext(name)]
	if content == nil || contentType == "" {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", `W/"`+p.version+`"`)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}
