// Package catalog is the one list that joins each game's rules and its bot.
package catalog

import (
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

// New lists every game.
func New(e Resources) Catalog {
	if e.Words == nil {
		e.Words = words.English()
	}
	return Catalog{
		{chess.Game, chessbot.New(e.Engine)},
		{connect4.Game, connect4bot.New()},
		{tictactoe.Game, tictactoebot.Bot{}},
		{tictactoe.Gomoku, tictactoebot.Bot{}},
		{tictactoe.Cube, tictactoebot.Bot{}},
		{snakes.Game, snakesbot.Bot{}},
		{tiles.New(e.Words), tilesbot.New(e.Words)},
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
	return nil, refusal.New(refusal.UnknownGame, "There is no game %s. Choose from %s.", refusal.Quote(id), strings.Join(ids, ", "))
}

// Games lists the games.
func (c Catalog) Games() []game.Game {
	games := make([]game.Game, len(c))
	for i, entry := range c {
		games[i] = entry.Game
	}
	return games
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
