package chess

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"arcade/internal/game/movetext"
)

var (
	// printedSigns spells figurines and the like as SAN does. Books use either colour's figurines for both sides.
	printedSigns = strings.NewReplacer(
		"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "P",
		"♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N", "♟", "P",
		"Kt", "N", "kt", "N", "KT", "N", "×", "x", "✕", "x", "→", "-", "->", "-", "(", "", ")", "",
	)
	// annotations matches a move number before the move, and after it the signs and words for check, mate and
	// en passant, and the opinions of an annotator.
	annotations = regexp.MustCompile(
		`(?i)^\d*\.+|(?:[-+#!?=/†‡±∓⩲⩱∞□⨀→↑⇆.,]|\$\d+|e\.?p|(?:dis|dbl)?\.?ch(?:eck)?|mate)+$`)
	// captureLast is the older way to write a capture, with its colon at the end: "Nf3:".
	captureLast = regexp.MustCompile(`^(.*\d):$`)
	// descriptiveSyntax matches the likes of P-K4, N-KB3 and PxP.
	descriptiveSyntax = regexp.MustCompile(`^[KQ]?[KQRBNP]P?(?:-[KQ]?[KQRBN][1-8]|x[KQ]?[QRBNP]P?)$`)
)

// stripAnnotations spells a move in plain letters, without spaces, a move number or marks such as + and !, none of
// which changes the move.
func stripAnnotations(typed string) string {
	text := norm.NFKC.String(movetext.Plain(typed))
	text = printedSigns.Replace(strings.Join(strings.Fields(text), ""))
	return captureLast.ReplaceAllString(annotations.ReplaceAllString(text, ""), "$1")
}
