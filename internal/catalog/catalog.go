// Package catalog is the one list that joins each game's rules and its bot.
package catalog

import (
	"log/slog"
	"os/exec"
	"slices"
	"strings"

	"arcade/internal/bot"
	chessbot "arcade/internal/bot/chess"
	connect4bot "arcade/internal/bot/connect4"
	snakesbot "arcade/internal/bot/snakes"
	tictactoebot "arcade/internal/bot/tictactoe"
	tilesbot "arcade/internal/bot/tiles"
	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/game/connect4"
	"arcade/internal/game/snakes"
	"arcade/internal/game/tictactoe"
	"arcade/internal/game/tiles"
	"arcade/internal/game/tiles/words"
	"arcade/internal/refusal"
)

// Entry is a game and its bot.
type Entry struct {
	Game game.Game
	Bot  bot.Bot
}

// Catalog lists the games in the order that the lobby shows them.
type Catalog []Entry

// New lists every game, set up with the host's resources.
func New(resources Resources) Catalog {
	if resources.Words == nil {
		resources.Words = words.English()
	}
	return Catalog{
		{chess.Game, chessbot.New(resources.Engine)},
		{connect4.Game, connect4bot.New()},
		{tictactoe.Game, tictactoebot.Bot{}},
		{tictactoe.Gomoku, tictactoebot.Bot{}},
		{tictactoe.Cube, tictactoebot.Bot{}},
		{snakes.Game, snakesbot.Bot{}},
		{tiles.New(resources.Words), tilesbot.New(resources.Words)},
	}
}

// Game finds a game by its id or its title, as people type them.
func (c Catalog) Game(id string) (game.Game, error) {
	var ids []string
	for _, entry := range c {
		known := entry.Game.Info()
		if game.SameName(known.ID, id) || game.SameName(known.Title, id) {
			return entry.Game, nil
		}
		ids = append(ids, known.ID)
	}
	return nil, refusal.New(refusal.UnknownGame,
		"There is no game %s. Choose from %s.", refusal.Quote(id), strings.Join(ids, ", "))
}

// Games lists the games.
func (c Catalog) Games() []game.Game {
	games := make([]game.Game, len(c))
	for i, entry := range c {
		games[i] = entry.Game
	}
	return games
}

// Archive returns the game whose files can be imported.
func (c Catalog) Archive() game.Game {
	i := slices.IndexFunc(c, func(entry Entry) bool {
		_, isArchive := entry.Game.(game.Archive)
		return isArchive
	})
	return c[i].Game
}

// Bots lists the bots by their game's id.
func (c Catalog) Bots() map[string]bot.Bot {
	bots := make(map[string]bot.Bot, len(c))
	for _, entry := range c {
		bots[entry.Game.Info().ID] = entry.Bot
	}
	return bots
}

// Close ends any outside programs that the bots have started.
func (c Catalog) Close() {
	for _, entry := range c {
		if closer, ok := entry.Bot.(interface{ Close() }); ok {
			closer.Close()
		}
	}
}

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
