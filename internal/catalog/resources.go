package catalog

import (
	"log/slog"
	"os/exec"

	"arcade/internal/game/tiles/words"
)

// Resources is what a host may supply in place of the arcade's own.
type Resources struct {
	Words  *words.List // nil for the built-in list
	Engine string      // the path of a UCI engine, or empty to look for Stockfish
}

// LoadResources reads a word list and looks for an engine. Either path may be empty.
func LoadResources(wordList, engine string, log *slog.Logger) (Resources, error) {
	if _, err := exec.LookPath(engine); engine != "" && err != nil {
		log.Warn("the chess engine is missing, so the built-in bot will stand in for it", "error", err)
	}
	if wordList == "" {
		return Resources{Engine: engine}, nil
	}
	list, skipped, err := words.Read(wordList)
	if err != nil {
		return Resources{}, err
	}
	if skipped > 0 {
		log.Warn("some lines of the word list can't be played with tiles", "lines", skipped)
	}
	return Resources{Words: list, Engine: engine}, nil
}
