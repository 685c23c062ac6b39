package httpd

import (
	"net/http"
	"net/http/httptest"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/hosting"
)

func TestRetryAfterSaysWhenARequestWillBeTaken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		visit, err := openLobby(t, func(c *hosting.Config) { c.MaxRate = 10 }).Admit(t.Context(), arrival("ada"))
		require.NoError(t, err)
		defer visit.Close()
		ask := func() *httptest.ResponseRecorder {
			w := httptest.NewRecorder()
			serveOp("whoami")(w, httptest.NewRequest(http.MethodPost, "/v1/whoami", nil), &session{visit: visit})
			return w
		}
		for range 3 {
			visit.Requests.Charge(50)
		}

		refused := ask()
		require.Equal(t, http.StatusTooManyRequests, refused.Code)
		seconds, err := strconv.Atoi(refused.Header().Get("Retry-After"))
		require.NoError(t, err)
		time.Sleep(time.Duration(seconds-1) * time.Second)
		assert.Equal(t, http.StatusTooManyRequests, ask().Code)
		time.Sleep(time.Second)
		assert.Equal(t, http.StatusOK, ask().Code)
	})
}
