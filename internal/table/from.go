package table

import (
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/internal/game/movetext"
	"arcade/internal/refusal"
)

// readOpening splits the value of the option from into moves.
func readOpening(g game.Game, text string) (game.Opening, error) {
	if importer, ok := g.(game.Importer); ok {
		return importer.Import(text)
	}
	return movetext.ReadList(text, g.Info().Options)
}

// withOptionsOf resolves the typed options again, together with those that an opening names. It refuses a typed one
// that disagrees with the opening.
func withOptionsOf(
	opening game.Opening, declared []game.Option, typed []game.Setting, resolved game.Options,
) (game.Options, error) {
	if len(opening.Settings) == 0 {
		return resolved, nil
	}
	merged := slices.Clone(opening.Settings)
	var repeated []string
	for _, setting := range typed {
		name := strings.ToLower(strings.TrimSpace(setting.Name))
		switch {
		case game.Options(opening.Settings).Text(name) == "":
			merged = append(merged, setting)
		case strings.TrimSpace(setting.Value) != "":
			repeated = append(repeated, name)
		}
	}
	all, err := game.Resolve(declared, merged)
	if err != nil {
		return nil, err
	}
	for _, name := range repeated {
		if all.Text(name) != resolved.Text(name) {
			return nil, game.BadOption("The game in from has another %s. Leave out %s.", name, name)
		}
	}
	return all, nil
}

// checkPlayers refuses an opening whose players did not take turns as this many seats will. Its moves would otherwise
// fall to the wrong sides without a word.
func checkPlayers(players []string, seats int) error {
	for i, name := range players {
		if slices.Index(players[:min(seats, len(players))], name) != i%seats {
			return game.BadOption("Move %d of from is by %s, which is out of turn with %d seats. "+
				"List as many seats as that game had, and stop before anyone left it.", i+1, refusal.Quote(name), seats)
		}
	}
	return nil
}
