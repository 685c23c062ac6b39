package command

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestJSONIsAFlagOnlyBeforeTheTextOrAsTheLastWord(t *testing.T) {
	for line, want := range map[string]string{
		"tables --json":                   "tables",
		"--json tables":                   "tables",
		"new chess --json clock=5+3":      "new chess clock=5+3",
		"move K7QX2MRD go --json AT":      "move K7QX2MRD go AT",
		"chat --json add --json to it":    "chat add --json to it",
		"chat add  --json to it\t--json ": "chat add  --json to it",
		"say K7QX2MRD --json hello":       "say K7QX2MRD hello",
		"admin --json say hello":          "admin say hello",
		"chat --json":                     "chat",
	} {
		rest, found := CutJSONFlag(line)
		assert.True(t, found, line)
		assert.Equal(t, want, rest)
	}
	for _, line := range []string{
		"", "tables", "chat add --json to it", "CHAT add --json to it", "say K7QX2MRD add --json to it",
		"admin say add --json to it", "chat try x--json", "tables --jsonl",
	} {
		rest, found := CutJSONFlag(line)
		assert.False(t, found, line)
		assert.Equal(t, line, rest)
	}
}
