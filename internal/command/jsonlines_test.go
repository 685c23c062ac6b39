package command_test

import (
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"arcade/internal/command"
	"arcade/internal/hosting"
	"arcade/internal/testkit/arcadetest"
)

func TestAProgramThatSendsTooFastIsSlowedAndNotRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		arcade := arcadetest.Lobby(t, func(c *hosting.Config) { c.MaxRate = 10 })
		began := time.Now()
		var connections sync.WaitGroup
		for range 2 {
			ada := arcadetest.Enter(t, arcade, "ada")
			connections.Go(func() {
				var out strings.Builder
				requests := strings.NewReader(strings.Repeat(`{"op":"whoami"}`+"\n", 55))
				assert.NoError(t, command.ServeJSONLines(t.Context(), ada, requests, &out))
				assert.Equal(t, 55, strings.Count(out.String(), `"ok":true`))
			})
		}
		connections.Wait()
		assert.InDelta(t, 10, time.Since(began).Seconds(), 0.1, "ten at once, and then ten a second between them")
	})
}
