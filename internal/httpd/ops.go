package httpd

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"strings"

	"arcade/internal/command"
	"arcade/internal/lobby"
	"arcade/internal/refusal"
)

// route leads to an op. Its id names it in the description.
type route struct{ method, path, op, id string }

// fixedRoutes are those whose path doesn't name their op.
func fixedRoutes() []route {
	return []route{
		{http.MethodGet, "/v1/games", "games", "listGames"},
		{http.MethodGet, "/v1/tables", "tables", "listTables"},
		{http.MethodPost, "/v1/tables", "new", "createTable"},
		{http.MethodGet, "/v1/tables/{code}", "get", "readTable"},
	}
}

var errNoToken = refusal.New(refusal.Forbidden, "Send the header Authorization: Bearer TOKEN. The token command over SSH makes one.")

// handler serves a request from a caller who has been let in.
type handler func(http.ResponseWriter, *http.Request, *caller)

func (s *Server) authorized(serve handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		scheme, token := command.CutWord(r.Header.Get("Authorization"))
		if !strings.EqualFold(scheme, "Bearer") || token == "" {
			refuse(w, errNoToken)
			return
		}
		from, _ := netip.ParseAddrPort(r.RemoteAddr) // anything but TCP counts as one address
		arrival, err := s.lobby.Bearer(r.Context(), token, from.Addr().Unmap())
		if err != nil {
			refuse(w, err)
			return
		}
		c, err := s.callers.hold(r.Context(), arrival)
		if err != nil {
			refuse(w, err)
			return
		}
		defer s.callers.release(c)
		serve(w, r, c)
	})
}

// serveOp serves one op, or with none whichever the path names.
func serveOp(op string) handler {
	return func(w http.ResponseWriter, r *http.Request, c *caller) {
		var call command.Call
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, command.MaxRequest))
		if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
			call.Err = refusal.New(refusal.BadRequest, "That body is too long. The limit is %d bytes.", command.MaxRequest)
		} else if err != nil {
			call.Err = refusal.New(refusal.BadRequest, "The body did not arrive whole.")
		} else {
			call = command.ParseBody(cmp.Or(op, r.PathValue("op")), r.PathValue("code"), body)
		}
		reply := call.Do(r.Context(), c.visit)
		respond(w, statusOf(reply.Error), reply)
	}
}

func refuse(w http.ResponseWriter, err error) {
	reply := command.Reply{Error: refusal.From(err)}
	status := statusOf(reply.Error)
	if errors.Is(err, errNoToken) || errors.Is(err, lobby.ErrBadToken) {
		w.Header().Set("WWW-Authenticate", "Bearer")
		status = http.StatusUnauthorized
	}
	respond(w, status, reply)
}

func respond(w http.ResponseWriter, status int, reply command.Reply) {
	setContent(w, "application/json")
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	w.WriteHeader(status)
	_ = command.NewEncoder(w).Encode(reply) // fails only if the client has gone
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
