// Package textfile reads the files that hosts and players supply, however an editor or a shell has saved them.
package textfile

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// normalizer removes what other systems' line endings, or copying from a web page, leave in a file.
var normalizer = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u200b", "", "\ufeff", "")

// Lines splits a file in UTF-8, or in UTF-16 with a byte order mark, into lines with no spaces at their ends.
// Bytes that are neither stay invalid, for the caller to report with their line.
func Lines(file []byte) []string {
	lines := strings.Split(decode(file), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return lines
}

// NewScanner reads the lines of a file that may be too large to hold, in the same encodings and with the same endings
// as Lines. It may yield more blank lines than the file has.
func NewScanner(file io.Reader) *bufio.Scanner {
	scanner := bufio.NewScanner(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		if end := bytes.IndexAny(data, "\r\n"); end >= 0 {
			return end + 1, data[:end], nil
		}
		return bufio.ScanLines(data, atEOF)
	})
	return scanner
}

// Clean is the file as Lines reads it, in one piece.
func Clean(file []byte) []byte { return []byte(strings.Join(Lines(file), "\n")) }

// Lenient reads a file as Lines does, but takes a line that is not in UTF-8 to be in Windows-1252, which older
// programs write. It decides for each line, since files from different programs are often joined.
func Lenient(file []byte) string {
	text := decode(file)
	if utf8.ValidString(text) {
		return text
	}
	var valid strings.Builder
	for line := range strings.Lines(text) {
		if !utf8.ValidString(line) {
			line, _ = charmap.Windows1252.NewDecoder().String(line) // It replaces what it can't read.
		}
		valid.WriteString(line)
	}
	return valid.String()
}

func decode(file []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file) // The decoders replace what they can't read.
	return normalizer.Replace(string(text))
}
