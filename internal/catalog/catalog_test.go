package catalog_test

import (
	"go/build"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/catalog"
	"arcade/internal/refusal"
)

func TestEveryGameIsFoundInAnyCaseAndHasABot(t *testing.T) {
	games := catalog.New(catalog.Resources{})
	for _, id := range []string{"chess", "connect4", "tictactoe", "gomoku", "cube", "snakes", "tiles"} {
		g, err := games.Game(" " + strings.ToUpper(id))
		require.NoError(t, err)
		assert.Equal(t, id, g.Info().ID)
		assert.NotNil(t, games.Bots()[id])
	}
	_, err := games.Game("ludo")
	assert.True(t, refusal.Is(err, refusal.UnknownGame))
}

func TestAGameIsFoundByItsTitle(t *testing.T) {
	for typed, id := range map[string]string{
		"tic-tac-toe": "tictactoe", "Tic Tac Toe": "tictactoe", "connect 4": "connect4", "connect-four": "connect4",
		"Snakes & Ladders": "snakes", "snakes and ladders": "snakes", "speed tiles": "tiles",
	} {
		g, err := catalog.New(catalog.Resources{}).Game(typed)
		require.NoError(t, err)
		assert.Equal(t, id, g.Info().ID)
	}
}

func TestTheCoreNamesNoGame(t *testing.T) {
	for _, folder := range []string{"../table", "../store", "../../lobby"} {
		core, err := build.ImportDir(folder, 0)
		require.NoError(t, err)
		for _, imported := range core.Imports {
			if imported != "arcade/internal/game/movetext" { // This one splits text into moves for any game.
				assert.NotRegexp(t, `/internal/(game|bot)/`, imported, folder)
			}
		}
		for _, file := range core.GoFiles {
			source, err := os.ReadFile(filepath.Join(folder, file))
			require.NoError(t, err)
			for _, g := range catalog.New(catalog.Resources{}).Games() {
				assert.NotContains(t, string(source), strconv.Quote(g.Info().ID), file)
			}
		}
	}
}
