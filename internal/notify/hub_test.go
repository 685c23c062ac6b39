package notify_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

// assertWireForms checks that each event is written as its JSON, and is read back from it.
func assertWireForms[Event any](t *testing.T, events map[string]Event) {
	t.Helper()
	for text, event := range events {
		written, err := json.Marshal(event)
		require.NoError(t, err)
		assert.JSONEq(t, text, string(written))
		var read Event
		require.NoError(t, json.Unmarshal([]byte(text), &read))
		assert.Equal(t, event, read)
	}
}

func TestClusterEventsKeepTheJSONOfRelease1(t *testing.T) {
	const lineJSON = `{"From":{"id":"p1","name":"ada","guest":true},"Text":"hi","At":"2026-01-02T03:04:05Z"}`
	line := chat.Line{
		From: account.Player{ID: "p1", Name: "ada", Guest: true},
		Text: "hi",
		At:   time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC),
	}
	why := &refusal.Error{Code: refusal.Forbidden, Message: "Go."}
	assertWireForms(t, map[string]notify.ClusterEvent{
		`{"line":` + lineJSON + `}`:         {ChatLine: &line},
		`{"wants_chat":true}`:               {WantsChat: true},
		`{"chat":[` + lineJSON + `]}`:       {ChatHistory: []chat.Line{line}},
		`{"announcement":"pizza"}`:          {Announcement: "pizza"},
		`{"lists":true}`:                    {ListsChanged: true},
		`{"seeks":true}`:                    {SeeksChanged: true},
		`{"tournament":"abc"}`:              {Tournament: "abc"},
		`{"review":true}`:                   {RecheckAccess: true},
		`{"gag":{"player":"p1","on":true}}`: {AdminMute: &notify.AdminMute{Player: "p1", On: true}},
		`{"dismissal":{"player":"p1","key":"k","token":"t","why":{"code":"forbidden","message":"Go."}}}`: {
			Dismissal: &notify.Dismissal{Player: "p1", Key: "k", Token: "t", Release1Refusal: why},
		},
	})
}

func TestPlayerEventsKeepTheJSONOfRelease1(t *testing.T) {
	assertWireForms(t, map[string]notify.PlayerEvent{
		`{"account":true}`:                    {AccountChanged: true},
		`{"table":"abc","seq":3,"last":true}`: {Table: "abc", Seq: 3, Last: true},
		`{"table":"abc","seq":1,"alert":"Play!","challenger":"p1"}`: {
			Table: "abc", Seq: 1, Release1Alert: "Play!", Challenger: "p1",
		},
	})
}

func TestMessagesBetweenReplicasKeepTheJSONOfRelease1(t *testing.T) {
	const lineJSON = `{"From":{"id":"","name":""},"Text":"hi","At":"0001-01-01T00:00:00Z"}`
	line := chat.Line{Text: "hi"}
	assertWireForms(t, map[string]table.ReplicaMessage{
		`{"from":"a","seq":2,"asks":true}`:             {From: "a", Seq: 2, SyncRequest: true},
		`{"from":"a","seq":2,"line":` + lineJSON + `}`: {From: "a", Seq: 2, Line: &line},
		`{"from":"a","seq":2,"attendance":{"players":["p1"],"watchers":3,"bots":true}}`: {
			From: "a", Seq: 2, Attendance: table.Attendance{Players: []account.ID{"p1"}, Watchers: 3, Bots: true},
		},
		`{"from":"a","seq":2,"answer":{"attended":1,"chat":[` + lineJSON + `]}}`: {
			From: "a", Seq: 2, SyncReply: &table.SyncReply{Attended: 1, Chat: []chat.Line{line}},
		},
	})
}
