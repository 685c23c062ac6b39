package httpd

import (
	"cmp"
	"errors"
	"io"
	"math"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/admission"
	"arcade/internal/command"
	"arcade/internal/refusal"
	"arcade/lobby"
)

// route is a method and a path that run a command.
type route struct {
	method, path string
	op           string // the name of the command
	operationID  string // the name of the route in the OpenAPI description
}

// fixedRoutes are those whose path doesn't name their op.
func fixedRoutes() []route {
	return []route{
		{http.MethodGet, "/v1/games", "games", "listGames"},
		{http.MethodGet, "/v1/tables", "tables", "listTables"},
		{http.MethodPost, "/v1/tables", "new", "createTable"},
		{http.MethodGet, "/v1/tables/{code}", "get", "readTable"},
	}
}

// allRoutes lists the fixed routes, and one for each command whose path they have not taken.
func allRoutes() []route {
	all := fixedRoutes()
	for _, c := range command.All() {
		r := route{http.MethodPost, "/v1/" + c.Name, c.Name, c.Name}
		if c.TakesTable() {
			r.path = "/v1/tables/{code}/" + c.Name
		}
		clashes := func(other route) bool { return other.method == r.method && other.path == r.path }
		if !slices.ContainsFunc(all, clashes) {
			all = append(all, r)
		}
	}
	return all
}

var errNoToken = refusal.New(refusal.Forbidden,
	"Send the header Authorization: Bearer TOKEN. The token command over SSH makes one.")

// handler serves a request whose token has been accepted.
type handler func(http.ResponseWriter, *http.Request, *session)

func (s *Server) authorized(serve handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		scheme, token := command.CutWord(r.Header.Get("Authorization"))
		if !strings.EqualFold(scheme, "Bearer") || token == "" {
			refuse(w, errNoToken)
			return
		}
		arrival, err := s.lobby.Admission.ArrivalWithToken(r.Context(), token, s.proxies.ClientOf(r))
		if err != nil {
			refuse(w, err)
			return
		}
		client, err := s.sessions.acquire(r.Context(), arrival)
		if err != nil {
			refuse(w, err)
			return
		}
		defer s.sessions.release(client)
		serve(w, r, client)
	})
}

// serveOp runs the command that is named op. If op is empty, it runs the one that the path names.
func serveOp(op string) handler {
	return func(w http.ResponseWriter, r *http.Request, client *session) {
		call := readCall(w, r, cmp.Or(op, r.PathValue("op")))
		reply := call.Do(r.Context(), client.visit)
		if reply.Error != nil {
			adviseWait(w, client.visit, reply.Error)
		}
		respond(w, statusOf(reply.Error), reply)
	}
}

// adviseWait tells a player who is past their rate when a request will next be taken. Any other limit that time
// lifts, such as that on chat, allows one more within a second.
func adviseWait(w http.ResponseWriter, v *lobby.Visit, err error) {
	if refusal.Is(err, refusal.RateLimited) {
		seconds := max(1, int(math.Ceil(v.Requests.Delay().Seconds())))
		w.Header().Set("Retry-After", strconv.Itoa(seconds))
	}
}

func readCall(w http.ResponseWriter, r *http.Request, op string) command.Call {
	content, err := io.ReadAll(http.MaxBytesReader(w, r.Body, command.MaxRequest))
	if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
		return command.Call{Err: badRequest("That body is too long. The limit is %d bytes.", command.MaxRequest)}
	}
	if err != nil {
		return command.Call{Err: badRequest("The body did not arrive whole.")}
	}
	return command.ParseBody(op, r.PathValue("code"), content)
}

func badRequest(format string, args ...any) error {
	return refusal.New(refusal.BadRequest, format, args...)
}

func refuse(w http.ResponseWriter, err error) {
	reply := command.Reply{Error: refusal.From(err)}
	status := statusOf(reply.Error)
	if errors.Is(err, errNoToken) || errors.Is(err, admission.ErrBadToken) {
		w.Header().Set("WWW-Authenticate", "Bearer")
		status = http.StatusUnauthorized
	}
	respond(w, status, reply)
}

func respond(w http.ResponseWriter, status int, reply command.Reply) {
	setContent(w, "application/json")
	mayRetry := status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable
	if mayRetry && w.Header().Get("Retry-After") == "" {
		w.Header().Set("Retry-After", "1")
	}
	w.WriteHeader(status)
	_ = reply.WriteJSON(w) // This fails only if the client has gone.
}

func setContent(w http.ResponseWriter, mediaType string) {
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
}

func statusOf(refused *refusal.Error) int {
	if refused == nil {
		return http.StatusOK
	}
	switch refused.Code {
	case refusal.BadRequest, refusal.BadOption, refusal.BadMove, refusal.UnknownGame:
		return http.StatusBadRequest
	case refusal.Forbidden, refusal.NotSeated:
		return http.StatusForbidden
	case refusal.NoSuchTable:
		return http.StatusNotFound
	case refusal.RateLimited:
		return http.StatusTooManyRequests
	case refusal.Unavailable:
		return http.StatusServiceUnavailable
	default:
		return http.StatusConflict
	}
}

// anyPath is the pattern that matches a request for which there is no route.
const anyPath = "/"

// serveUnrouted refuses in JSON, as every route does, where the mux would use plain text.
func serveUnrouted(mux *http.ServeMux) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		status := http.StatusNotFound
		err := badRequest("There is no such route. GET %s describes them all.", descriptionPath)
		if methods := methodsFor(mux, r); len(methods) > 0 {
			w.Header().Set("Allow", strings.Join(methods, ", "))
			status = http.StatusMethodNotAllowed
			err = badRequest("This route takes %s.", strings.Join(methods, " or "))
		}
		respond(w, status, command.Reply{Error: refusal.From(err)})
	}
}

// methodsFor lists the methods with which a request's path leads somewhere.
func methodsFor(mux *http.ServeMux, r *http.Request) (methods []string) {
	_, namesOp := command.Find(path.Base(r.URL.Path))
	for _, method := range []string{http.MethodGet, http.MethodPost} {
		_, pattern := mux.Handler(&http.Request{Method: method, URL: r.URL})
		if pattern != anyPath && (namesOp || !strings.HasSuffix(pattern, "{op}")) {
			methods = append(methods, method)
		}
	}
	return methods
}
