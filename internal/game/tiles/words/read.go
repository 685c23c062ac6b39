package words

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"arcade/internal/refusal"
	"arcade/internal/textfile"
)

// maxFileSize is about ten times the size of the built-in list.
const maxFileSize = 32 << 20

// Read loads a custom list from a file whose lines each begin with a word. All of them count as everyday ones. It also
// counts the lines that it skipped because tiles can't spell them, such as "a" and "o'clock".
func Read(path string) (list *List, skipped int, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, 0, fmt.Errorf("word list: %w", err)
	}
	defer file.Close()
	list, skipped, err = parse(file)
	if err != nil {
		return nil, 0, fmt.Errorf("word list %s: %w", path, err)
	}
	return list, skipped, nil
}

func parse(r io.Reader) (*List, int, error) {
	lines, err := readLines(r)
	if err != nil {
		return nil, 0, err
	}
	var all []string
	var skipped, firstSkipped int
	spaced := mostlySpaced(lines)
	for i, line := range lines {
		if isBlankOrComment(line) {
			continue
		}
		switch word := Fold(headword(line, spaced)); {
		case strings.ContainsAny(word, "\x00"+string(utf8.RuneError)):
			return nil, 0, fmt.Errorf("line %d is not UTF-8 text; save the file as UTF-8", i+1)
		case word == "":
		case OnTiles(word) && len(word) >= minLength && len(word) <= maxLength:
			all = append(all, word)
		default:
			skipped++
			if skipped == 1 {
				firstSkipped = i
			}
		}
	}
	if skipped > len(all) {
		return nil, 0, fmt.Errorf("most lines are not words of %d to %d letters from A to Z, "+
			"such as line %d, %s; put one word on each line",
			minLength, maxLength, firstSkipped+1, refusal.Quote(lines[firstSkipped]))
	}
	if len(all) == 0 {
		return nil, 0, errors.New("there are no words in it; put one word on each line")
	}
	slices.Sort(all)
	all = slices.Compact(all)
	return listOf(newIndex(all, func(i int) Rank { return rankByLength(all[i]) })), skipped, nil
}

// rankByLength guesses how well known a word is from its length, because a custom list doesn't say.
func rankByLength(word string) Rank {
	switch {
	case len(word) <= 4:
		return Basic
	case len(word) <= 6:
		return Common
	default:
		return Everyday
	}
}

func readLines(r io.Reader) ([]string, error) {
	text, err := io.ReadAll(io.LimitReader(r, maxFileSize+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxFileSize {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB; use a shorter list", maxFileSize>>20)
	}
	return textfile.Lines(text), nil
}
