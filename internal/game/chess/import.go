package chess

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade/internal/game"
	"arcade/internal/game/movetext"
	"arcade/internal/refusal"
)

// nullMove passes the turn in an analysis. It is kept among the moves, to be refused there.
const nullMove = "--"

var (
	// standardVariants are the values that sites give the Variant tag for ordinary chess.
	standardVariants = []string{"", "standard", "from position", "normal", "chess", "classical"}
	// aside matches a word that books put between moves: a move number with no dot, a novelty's N, or half of "e. p.".
	aside = regexp.MustCompile(`^(?:[1-9]\d*|T?N|e|p|dis|dbl)$`)
	// derivedTags say what the moves and the position say too, so an export writes them afresh.
	derivedTags = []string{"Result", "SetUp", "FEN", importedTag}
	// knownTags are those that are looked up, and so must be spelled as the standard does.
	knownTags = append([]string{
		"Event", "Site", "Date", "Round", "White", "Black", "WhiteElo", "BlackElo", "ECO", "Opening", "Annotator",
	}, derivedTags...)
)

// Import reads the main line of a game in PGN, with the position from which it starts.
func (rules) Import(typed string) (game.Opening, error) {
	text, err := movetext.ReadPGN(typed)
	if err != nil {
		return game.Opening{}, err
	}
	settings, err := settingsOf(text)
	return game.Opening{Settings: settings, Moves: slices.DeleteFunc(text.Words, isAside)}, err
}

// settingsOf returns the options that a game's tags name. It refuses any variant.
func settingsOf(text movetext.Text) ([]game.Setting, error) {
	if variant := text.Tag("Variant"); !slices.Contains(standardVariants, strings.ToLower(variant)) {
		return nil, game.BadOption("That game is of the variant %s. The arcade plays only standard chess.",
			refusal.Quote(variant))
	}
	if fen := text.Tag("FEN"); fen != "" {
		return []game.Setting{{Name: "fen", Value: fen}}, nil
	}
	return nil, nil
}

// isAside reports whether a word among the moves is not meant as one.
func isAside(word string) bool {
	return word != nullMove && (aside.MatchString(word) || stripAnnotations(word) == "")
}

// Split cuts a file of PGN into its games.
func (rules) Split(file string) iter.Seq[string] { return movetext.SplitPGN(file) }

// ReadRecord reads a game's tags, main line, clocks and result. It doesn't use the library's reader, which misreads or
// drops games that people really have: library_test.go shows which.
func (rules) ReadRecord(typed string, maxMoves int) (game.Record, error) {
	text, syntaxErr := movetext.ReadPGN(typed)
	r, err := newRecordReader(text)
	if err != nil {
		return game.Record{}, err
	}
	if err := r.playAll(text, maxMoves); err != nil {
		return r.record, err
	}
	if syntaxErr != nil && r.last != "" {
		return r.record, refusal.New(refusal.BadMove, "After %s: %s", r.last, syntaxErr)
	} else if syntaxErr != nil {
		return r.record, syntaxErr
	}
	r.record.Outcome, err = r.outcome(text)
	return r.record, err
}

// recordReader plays the words of a written game into a record.
type recordReader struct {
	record game.Record
	state  *state
	last   string // the last move with its number, such as "12... Nf6"
}

func newRecordReader(text movetext.Text) (*recordReader, error) {
	settings, err := settingsOf(text)
	if err != nil {
		return nil, err
	}
	options, err := game.Resolve(info.Options, settings)
	if err != nil {
		return nil, err
	}
	first, err := start(playingOn(options))
	record := game.Record{Imported: true, Tags: keptTags(text.Tags), Options: options}
	for _, side := range info.Sides {
		record.Ratings = append(record.Ratings, ratingOf(text.Tag(side+"Elo")))
		record.Names = append(record.Names, strings.Trim(text.Tag(side), "?"))
	}
	return &recordReader{record: record, state: first}, err
}

// ratingOf reads a rating, or returns 0 for the likes of "?" and "-".
func ratingOf(value string) int {
	const highest = 9999
	if rating, err := strconv.Atoi(value); err == nil && rating > 0 && rating <= highest {
		return rating
	}
	return 0
}

// keptTags leaves out the tags that an export writes afresh, and those with no value.
func keptTags(tags []game.Setting) (kept []game.Setting) {
	for _, tag := range tags {
		if i := slices.IndexFunc(knownTags, func(name string) bool { return strings.EqualFold(name, tag.Name) }); i >= 0 {
			tag.Name = knownTags[i]
		}
		if tag.Value != "" && !slices.Contains(derivedTags, tag.Name) {
			kept = append(kept, tag)
		}
	}
	return kept
}

func (r *recordReader) playAll(text movetext.Text, maxMoves int) error {
	var clocks []time.Duration
	for i, word := range text.Words {
		if !isAside(word) {
			if len(r.record.Moves) == maxMoves {
				return refusal.New(refusal.BadRequest,
					"The game is too long. The limit is %d moves, counting both sides'.", maxMoves)
			}
			if err := r.play(word); err != nil {
				return err
			}
			clocks = append(clocks, game.NoClock)
		}
		if left, timed := text.Clocks[i]; timed && len(clocks) > 0 {
			clocks[len(clocks)-1] = left
		}
	}
	if slices.ContainsFunc(clocks, func(left time.Duration) bool { return left != game.NoClock }) {
		r.record.Clocks = clocks
	}
	return nil
}

func (r *recordReader) play(word string) error {
	s := r.state
	move, err := s.Check(s.turn, word)
	if err != nil {
		return refusal.New(refusal.From(err).Code, "At move %s %s: %s", s.moveNumber(), refusal.Quote(word), err)
	}
	if s.findEnding() != "" {
		r.record.Options = playingOn(r.record.Options)
	}
	r.state = s.after(move)
	r.record.Moves = append(r.record.Moves, move)
	r.last = s.moveNumber() + " " + r.state.caption.Short
	return nil
}

// outcome joins the result that the text gives with what the last position shows. It refuses a contradiction, since
// either may be the mistake.
func (r *recordReader) outcome(text movetext.Text) (*game.Outcome, error) {
	result, tagged := cmp.Or(text.Result, "*"), cmp.Or(movetext.Result(text.Tag("Result")), "*")
	if result == "*" {
		result = tagged
	} else if tagged != "*" && tagged != result {
		return nil, refusal.New(refusal.BadMove,
			"The Result tag says %s, but the moves end in %s. Correct one of them.", tagged, result)
	}
	onBoard, over := r.state.Outcome()
	switch {
	case over && (result == "*" || result == pgnResult(&onBoard)):
		return &onBoard, nil
	case over:
		return nil, refusal.New(refusal.BadMove,
			"After %s: The result says %s, but %s makes it %s. Correct it.",
			cmp.Or(r.last, "the FEN"), result, onBoard.Reason, pgnResult(&onBoard))
	case result == "*":
		return new(game.Draw(game.Aborted)), nil
	case result == "1/2-1/2":
		claim, _ := r.state.Claim()
		return new(game.Draw(cmp.Or(r.state.findEnding(), terminationOf(text), claim, game.Agreement))), nil
	case result == "1-0":
		return new(game.Win(White, cmp.Or(terminationOf(text), game.Resigned))), nil
	}
	return new(game.Win(Black, cmp.Or(terminationOf(text), game.Resigned))), nil
}

var (
	// These match the Termination tag as the standard has it, and as chess.com does: "Ada won on time".
	timeoutWords   = regexp.MustCompile(`(?i)\b(?:time forfeit|on time$|by timeout)`)
	abandonedWords = regexp.MustCompile(`(?i)\babandoned$`)
)

// terminationOf is why a game ended off the board, if its tags say that it was not by the players' choice.
func terminationOf(text movetext.Text) game.Reason {
	switch termination := text.Tag("Termination"); {
	case timeoutWords.MatchString(termination):
		return game.Timeout
	case abandonedWords.MatchString(termination):
		return game.Abandoned
	}
	return ""
}
