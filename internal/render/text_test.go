package render_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/render"
)

func TestCutKeepsStylesAndWidth(t *testing.T) {
	const line = "a\x1b[1mb世\x1b[31mc\x1b[md"
	for want, columns := range map[string][2]int{
		"a":                         {0, 1},
		"a\x1b[1mb \x1b[m":          {0, 3},
		"\x1b[1m \x1b[31mc\x1b[m":   {3, 5},
		"\x1b[1;31mc\x1b[md  ":      {4, 8},
		"\x1b[1mb世\x1b[31mc\x1b[md": {1, 6},
	} {
		assert.Equal(t, want, render.Cut(line, columns[0], columns[1], ""))
	}
	assert.Equal(t, "a\x1b[1mb…\x1b[m", render.Cut(line, 0, 3, "…"))
}

func TestThePawnsTextFormTakesOneCell(t *testing.T) {
	const pawn = "♟" + render.TextForm
	assert.Equal(t, 4, render.Width("a"+pawn+pawn+"b"))
	assert.Equal(t, pawn+"b", render.Cut("a"+pawn+pawn+"b", 2, 4, ""))

	// A terminal that gives the pawn two cells must not shift the rest of the row.
	var sent writes
	show(t, render.NewTerminal(&sent, "xterm"), frameOf("a"+pawn+"b"))
	assert.Contains(t, sent[0], "a"+pawn+"\x1b[1;3Hb")
}
