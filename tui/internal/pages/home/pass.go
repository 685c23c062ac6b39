package home

import (
	"slices"
	"strings"

	"arcade/internal/account"
	"arcade/internal/code"
)

// pass is what lets someone into a table.
type pass struct {
	table  code.Code
	secret account.Secret
	watch  bool
}

// readPass reads a code and any secret after it, alone or at the end of an ssh line.
func readPass(typed string) pass {
	var p pass
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(typed, `\`, " "))) // a narrow screen breaks the line with a backslash
	for i, word := range slices.Backward(words) {
		if word == "join" || word == "watch" || word == "show" {
			p.watch, words = word != "join", words[i+1:]
			break
		}
	}
	text := []rune(strings.Replace(strings.Join(words, ""), "secret=", "", 1))
	cut := min(len(text), code.Length)
	p.table, p.secret = code.Read(string(text[:cut])), account.ReadSecret(string(text[cut:]))
	return p
}
