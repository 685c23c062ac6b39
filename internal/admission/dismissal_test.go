package admission

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/access"
	"arcade/internal/notify"
)

func TestADismissalIsUnderstoodByRelease1AndFromIt(t *testing.T) {
	var sent notify.Dismissal
	hub := notify.NewHub(nil)
	hub.SubscribeToCluster(func(e notify.ClusterEvent) { sent = *e.Dismissal })
	Dismissals{Hub: hub}.Dismiss(notify.Dismissal{Player: "p1", Reason: notify.Kicked})
	require.NotNil(t, sent.Release1Refusal)

	sent.Reason = "" // Release 1 neither reads nor sends one.
	assert.ErrorContains(t, refusalFor(access.Policy{}, sent), "An admin has kicked you out.")
}
