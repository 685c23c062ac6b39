package lobby_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/chat"
	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

func (v player) hears(lines []chat.Line) []string {
	var texts []string
	for _, line := range v.Chat.Unmuted(lines) {
		texts = append(texts, line.From.Name+": "+line.Text)
	}
	return texts
}

func (v player) hearsAt(c code.Code) []string {
	return v.hears(v.must(v.Tables.Get(v.t.Context(), c)).Chat.HeardBy(v.Me.IDAt(c)))
}

func TestRecentLinesAreThereOnArrivalAndClean(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada := a.enter("ada")
		c := ada.open("chess")
		require.NoError(t, ada.Chat.Say("\x1b[2Jhello"))
		ada.must(ada.Chat.SayAt(t.Context(), c, "good\u202e luck"))
		refused(t, refusal.BadRequest, errOf(ada.Chat.SayAt(t.Context(), "WRONG", "")))

		grace := a.enter("grace")
		grace.Overview.Browse(true)
		assert.Equal(t, []string{"ada: hello"}, grace.hears(grace.news().Overview.Chat))
		assert.Equal(t, []string{"ada: good luck"}, grace.hearsAt(grace.join(c)))
	})
}

func TestAMuteHidesChatAndChallengesAndLasts(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, pest := a.enter("ada"), a.enter("pest")
		refused(t, refusal.BadRequest, ada.Account.Mute(t.Context(), "ada", true))
		require.NoError(t, ada.Account.Mute(t.Context(), "@Pest", true))
		require.NoError(t, pest.Account.Rename(t.Context(), "friend"))
		ada.Close()

		ada = a.enter("ada")
		c := pest.open("chess", "seats=me,@ada")
		lines := pest.must(pest.Chat.SayAt(t.Context(), c, "play me")).Chat.HeardBy(ada.Me.Player().ID)
		assert.Empty(t, ada.hears(lines))
		assert.Empty(t, ada.mine())
		pest.do(c, table.Close)
		assert.Empty(t, ada.alerts())

		require.NoError(t, ada.Account.Mute(t.Context(), "friend", false))
		assert.Equal(t, []string{"friend: play me"}, ada.hears(lines))
	})
}
