package command

import (
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/admin"
	"arcade/internal/catalog"
	"arcade/internal/refusal"
)

func isChess(id string) bool { return strings.EqualFold(id, "chess") }

func TestAValueRunsOnUntilTheNextName(t *testing.T) {
	for line, want := range map[string]settings{
		"new chess from=e4 d5 exd5 clock=5+3":    {{Name: "from", Value: "e4 d5 exd5"}, {Name: "clock", Value: "5+3"}},
		"new chess from=a7 e8=Q bxa1=N":          {{Name: "from", Value: "a7 e8=Q bxa1=N"}},
		`new chess fen="8/8 w - - 0 1" rated=no`: {{Name: "fen", Value: "8/8 w - - 0 1"}, {Name: "rated", Value: "no"}},
		"new  chess \t Seats = me, bot ":         {{Name: "Seats", Value: "me, bot"}},
		"new chess --private=true":               {{Name: "private", Value: "true"}},
		"new chess symbols=#,=":                  {{Name: "symbols", Value: "#,="}},
		"new chess symbols=X,O symbol==":         {{Name: "symbols", Value: "X,O"}, {Name: "symbol", Value: "="}},
	} {
		call := parseText(line, isChess)
		require.NoError(t, call.Err, line)
		assert.Equal(t, "chess", call.Game(), line)
		assert.Equal(t, want, call.input.(*gameWithOptionsInput).Options, line)
	}
}

func TestAGamesNameMayHaveSeveralWords(t *testing.T) {
	isGame := func(name string) bool { return name == "snakes" || name == "snakes and ladders" }
	for line, op := range map[string]string{
		"snakes and ladders":                 "seek",
		"new snakes and ladders dice=loaded": "new",
	} {
		call := parseText(line, isGame)
		require.NoError(t, call.Err, line)
		assert.Equal(t, op, call.Command.Name)
		assert.Equal(t, "snakes and ladders", call.Game())
	}
	for line, why := range map[string]string{
		"snakes and ladders dice=loaded": "A quick match takes no options",
		"snakes loaded":                  "A quick match takes no options",
		"new snakes private":             `"private" is not expected. Use: new GAME [OPTION=VALUE...]`,
		"top snakes week":                `"week" is not expected`,
	} {
		assert.ErrorContains(t, parseText(line, isGame).Err, why)
	}
}

func TestEveryCommandHasItsOwnNameAndLeavesTheHeaderAlone(t *testing.T) {
	names := map[string]bool{}
	for _, c := range All() {
		assert.False(t, names[c.Name], "%s is listed twice", c.Name)
		assert.False(t, IsGroup(c.Name), "%s also begins commands of two words", c.Name)
		names[c.Name] = true
		for _, field := range reflect.VisibleFields(c.Output) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			assert.NotContains(t, []string{"id", "ok", "error"}, name, c.Name)
		}
	}
}

func TestNoGameHidesACommand(t *testing.T) {
	for _, g := range catalog.New(catalog.Resources{}).Games() {
		for _, name := range []string{g.Info().ID, g.Info().Title} {
			_, isCommand := Find(name)
			assert.False(t, isCommand || IsGroup(name), "%s is a command: give the game another name", name)
		}
	}
}

func FuzzParseText(f *testing.F) {
	for _, seed := range []string{
		"new chess from=e4 e5 clock = 5+3", "join k7qx 2mrd symbol=@", "chess",
		"replay X 3", "say X a=b", "history page=2",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) { requireSound(t, parseText(line, isChess)) })
}

func FuzzParseJSON(f *testing.F) {
	for _, seed := range []string{
		`{"id":1,"op":"new","game":"connect4","options":{"cols":7,"private":true,"seats":"me,me"}}`,
		`{"id":"a","op":"move","table":"K7QX2MRD","move":"4","seq":7,"seat":0}`,
		`{"op":"replay","table":"X","step":1e400}`,
		`[]`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		requireSound(t, parseJSON(line))
		requireSound(t, ParseBody("move", "K7QX2MRD", line))
	})
}

// requireSound checks that a call can be run, or else is refused in plain text, and that its id can be echoed.
func requireSound(t *testing.T, call Call) {
	require.NoError(t, Reply{ID: call.ID}.WriteJSON(io.Discard))
	if call.Err != nil {
		require.True(t, refusal.Is(call.Err, refusal.BadRequest), call.Err)
		require.False(t, strings.ContainsFunc(call.Err.Error(), unicode.IsControl), "%q", call.Err)
		return
	}
	require.NotNil(t, call.Command.run)
	require.Equal(t, reflect.PointerTo(call.Command.input), reflect.TypeOf(call.input))
}

func TestAReplyIsOneObjectWithItsHeaderFirst(t *testing.T) {
	for want, reply := range map[string]Reply{
		`{"ok":true}`:                         {output: noOutput{}},
		`{"id":"<a>","ok":true,"help":"<b>"}`: {ID: json.RawMessage(`"<a>"`), output: helpOutput{"<b>"}},
		`{"ok":false,"error":{"code":"stale","message":"No."}}`: {
			Error: &refusal.Error{Code: refusal.Stale, Message: "No."},
		},
	} {
		var line strings.Builder
		require.NoError(t, reply.WriteJSON(&line))
		assert.Equal(t, want+"\n", line.String())
	}
}

func TestAWronglyDeclaredInputIsFoundAtStartUp(t *testing.T) {
	type untagged struct{ Name string }
	type misspelled struct {
		Name string `field:"name,optinal"`
	}
	type unsupported struct {
		Share float64 `field:"share"`
	}
	assert.Panics(t, func() { fieldsOf(reflect.TypeFor[untagged]()) })
	assert.Panics(t, func() { fieldsOf(reflect.TypeFor[misspelled]()) })
	assert.Panics(t, func() { fieldsOf(reflect.TypeFor[unsupported]()) })
}

func TestTheHelpGivesTheSizeOfAPageOfMembers(t *testing.T) {
	members, _ := Find("admin members")
	assert.Contains(t, members.Fields[0].Help, fmt.Sprintf(" %d members", admin.MembersPage))
}
