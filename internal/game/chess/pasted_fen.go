package chess

import (
	"net/url"
	"regexp"
	"strings"

	"arcade/internal/game"
	"arcade/internal/game/movetext"
)

var (
	// placement finds a FEN's ranks after a label, a tag's name, other columns or the path of a URL. It also takes a
	// wrong number of ranks, or wrong ones, so that parseFEN can name the fault.
	placement = regexp.MustCompile(
		`(?:^|[\s"'\x60=:,;|?/<(\[])([1-8pnbrqkPNBRQK]+(?:/[^\s/"'\x60,;|&?#]+){3,})`)
	urlStart = regexp.MustCompile(`(?i)^\W*(?:https?://)?[\w-]+(?:\.[\w-]+)+/`)
	// wordJoiners stand for spaces in URLs and file names.
	wordJoiners = strings.NewReplacer("_", " ", "+", " ")
	// epd captures the fields after the ranks, where operations such as "bm Qxf7#;" follow them.
	epd        = regexp.MustCompile(`^((?:\s+\S+){3}(?:\s+\d+){0,2})\s+[A-Za-z]\w*(?:\s+\S|;)`)
	epdCounter = regexp.MustCompile(`\b(hmvc|fmvn)\s+(\d+)`)
	uciMoves   = regexp.MustCompile(`\smoves\s+[a-h][1-8]`)
)

// fenEnds are the characters that can follow a FEN but not be in one.
const fenEnds = "\"'`,;|&?#])>\n"

// extractFEN finds the FEN in a link, a line of EPD or CSV, a PGN tag or an engine's command. It returns other text
// as it is, for parseFEN to refuse.
func extractFEN(typed string) (string, error) {
	text := strings.TrimSpace(movetext.Plain(typed))
	if unescaped, err := url.PathUnescape(text); err == nil {
		text = unescaped
	}
	text = wordJoiners.Replace(text)
	if uciMoves.MatchString(text) {
		return "", game.BadOption("A FEN has no moves after it. Give those as from=MOVES.")
	}
	found := placement.FindAllStringSubmatchIndex(text, 2)
	switch {
	case text == "startpos" || text == "position startpos":
		return "", nil
	case len(found) > 1:
		return "", game.BadOption("That is more than one FEN. Paste one position only.")
	case found == nil && urlStart.MatchString(text):
		return "", game.BadOption("That link has no FEN in it. Copy the FEN from its page.")
	case found == nil || text[found[0][0]] == '/' && !urlStart.MatchString(text):
		return text, nil
	}
	start, end := found[0][2], found[0][3]
	return text[start:end] + " " + fieldsAfterRanks(strings.TrimPrefix(text[end:], "/")), nil
}

// fieldsAfterRanks returns the rest of a FEN, from text that may go on after it.
func fieldsAfterRanks(text string) string {
	fields := text
	if parts := epd.FindStringSubmatch(text); parts != nil {
		fields = parts[1]
	}
	if end := strings.IndexAny(fields, fenEnds); end >= 0 {
		fields = fields[:end]
	}
	fields = strings.TrimRight(fields, "./ ")
	const turnCastlingAndEnPassant = 3
	if len(strings.Fields(fields)) != turnCastlingAndEnPassant {
		return fields
	}
	counters := map[string]string{"hmvc": "0", "fmvn": "1"}
	for _, operation := range epdCounter.FindAllStringSubmatch(text, -1) {
		counters[operation[1]] = operation[2]
	}
	return fields + " " + counters["hmvc"] + " " + counters["fmvn"]
}
