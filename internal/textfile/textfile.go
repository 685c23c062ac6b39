// Package textfile reads the files that a host supplies, however an editor or a shell has saved them.
package textfile

import (
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// normalizer removes what other systems' line endings, or copying from a web page, leave in a file.
var normalizer = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u200b", "", "\ufeff", "")

// Lines splits a file in UTF-8, or in UTF-16 with a byte order mark, into lines with no spaces at their ends.
// Bytes that are neither stay invalid, for the caller to report with their line.
func Lines(file []byte) []string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file) // The decoders replace what they can't read.
	lines := strings.Split(normalizer.Replace(string(text)), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return lines
}

// Clean is the file as Lines reads it, in one piece.
func Clean(file []byte) []byte { return []byte(strings.Join(Lines(file), "\n")) }
