package sshd_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/testkit/arcadetest"
)

func TestAnExportIsTheOpeningOfAnotherTable(t *testing.T) {
	t.Parallel()
	ada := arcadetest.Serve(t).Dial(t, "ada")
	for game, terms := range map[string]string{
		"chess":     "seats=me,me fen=4k3/8/8/8/8/8/8/R3K3_b_Q_-_0_9 from=Kf7 { depth=20, eval = 5 } e1a1 Ke6",
		"connect4":  "seats=me,me cols=12 from=12 1 12",
		"cube":      "seats=me,me size=5 from=e5/5 a1/1",
		"gomoku":    "seats=me,me size=19 line=6 from=s19 a1 b2",
		"tictactoe": "seats=me,me from=b2 a1",
	} {
		first := ada.Must("new " + game + " " + terms).FirstLine()
		want := withoutCode(ada.Must("get "+first).Stdout, first)
		ada.Must("resign " + first)
		export := ada.Must("export " + first).Stdout
		for _, pasted := range []string{export, strings.Join(strings.Fields(export), " ")} {
			second := ada.Must("new " + game + " from=" + pasted + " seats=me,me").FirstLine()
			assert.Equal(t, want, withoutCode(ada.Must("get "+second).Stdout, second))
			ada.Must("resign " + second)
		}
	}
}

func withoutCode(text, code string) string { return strings.ReplaceAll(text, code, "") }
