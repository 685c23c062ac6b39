package sshd

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/charmbracelet/x/vt"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// edit types keys a byte at a time, and returns the lines that they make and their echo.
func edit(t *testing.T, keys string) (lines, echo string) {
	var echoed strings.Builder
	read, err := io.ReadAll(newLineEditor(iotest.OneByteReader(strings.NewReader(keys)), &echoed))
	require.NoError(t, err)
	return string(read), echoed.String()
}

func TestTheLineEditorShowsWhatItDelivers(t *testing.T) {
	for keys, want := range map[string]string{
		"e4\re5\nd4\r\n\r\nd5\r":                  "e4\ne5\nd4\n\nd5\n",
		"\x1b[A\x1bOB\x1b[5~\x1b[<0;3;4Me4\r":     "e4\n",
		"\x1be4\r\x1b\r":                          "e4\n\n",
		"say 日本語\re4\r\x1bOA\x1b[A\x1b[B\r":       "say 日本語\ne4\ne4\n",
		"N3\x1b[Df\r":                             "Nf3\n",
		"日本語x\x1b[1~\x1b[C\x1b[3~\x1b[4~\x7f\b\r": "日\n",
		"oops\x15say a b\x17c\x0c\xff\u009b\r":    "say a c\n",
		"\x1b[200~e4\re5\x1b[201~\r":              "e4\ne5\n",
		"e4\rlost\x03e5\r":                        "e4\n",
	} {
		lines, echo := edit(t, keys)
		assert.Equal(t, want, lines, "%q", keys)
		assert.NotContains(t, echo, "\x1b", "%q", keys)

		terminal := vt.NewEmulator(40, 10)
		_, err := terminal.WriteString(strings.ReplaceAll(echo, "\n", "\r\n"))
		require.NoError(t, err)
		shown := strings.Split(terminal.String(), "\n")
		for i, line := range strings.Split(strings.TrimSuffix(want, "\n"), "\n") {
			assert.Equal(t, line, strings.TrimSpace(shown[i]), "%q", keys)
		}
	}
}

func TestALineThatOverflowsRingsTheBellAndIsRefused(t *testing.T) {
	full := strings.Repeat("x", 4096)
	var echo strings.Builder
	editor := newLineEditor(strings.NewReader(full+"yz\r"+full+"\r"), &echo)
	_, err := io.ReadAll(editor)
	assert.ErrorIs(t, err, errLineCut)
	assert.Equal(t, full+"\a\a\n", echo.String())

	lines, err := io.ReadAll(editor)
	require.NoError(t, err)
	assert.Equal(t, full+"\n", string(lines), "a line that just fits is whole")
}

func TestAnEndlessSequenceDoesNotStopTheLineEditor(t *testing.T) {
	lines, _ := edit(t, "\x1b["+strings.Repeat("1", 1000)+"\re4\r")
	assert.True(t, strings.HasSuffix(lines, "\ne4\n"))
}
