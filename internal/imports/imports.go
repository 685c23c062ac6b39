// Package imports keeps games that players bring in from files, as finished tables that only their importer's history
// lists. It decides what may come in and how fast; the game's rules read the text.
package imports

import (
	"context"
	"errors"
	"iter"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/health"
	"arcade/internal/limit"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/textfile"
	"arcade/internal/visitor"
)

const (
	// MaxFileBytes is the size of the largest file.
	MaxFileBytes = 8 << 20
	// MaxKept is how many imported games a player may have.
	MaxKept = 2000

	maxGamesInFile = 1000
	maxGameBytes   = 256 << 10
	maxMoves       = 1200 // counting both sides'

	// A player has a burst of turns, which then come at a steady rate. A game takes one, and a long text takes more.
	turnsPerSecond, turnBurst  = 20, 200
	movesPerTurn, bytesPerTurn = 100, 64 << 10

	// guestGamesPerDay is for all the guests at one address, since each connection is a new guest.
	guestGamesPerDay = 50
)

// The refusals that are not about one game's text.
var (
	// ErrFileTooLarge refuses a file of more than MaxFileBytes.
	ErrFileTooLarge = refusal.New(refusal.BadRequest,
		"That file is too large. The limit is %d MiB, so import it in parts.", MaxFileBytes>>20)

	errNoGame = refusal.New(refusal.BadRequest, "There is no game in that. Import takes PGN, such as: 1. e4 e5 2. Nf3")
	errFull   = refusal.New(refusal.RateLimited,
		"You have %d imported games, which is the limit. Delete some from your history, or with unimport.", MaxKept)
	errGuestsFull = refusal.New(refusal.RateLimited,
		"Guests at one address can import %d games a day. Connect with an SSH key to import more.", guestGamesPerDay)
)

// Store is what the service needs of the database.
type Store interface {
	Save(ctx context.Context, imported table.Change, most int) (saved bool, err error)
	Delete(ctx context.Context, c code.Code, owner account.ID) error
}

// Config is what the service needs from outside.
type Config struct {
	Game    game.Game // a game.Archive
	Limited bool      // whether rates are limited
	Store   Store
	Tables  *table.Registry
	Health  *health.Monitor
}

// Service holds the rate limits, which each node counts for itself.
type Service struct {
	config     Config
	archive    game.Archive
	turns      *limit.PerKey[string]
	guestGames *limit.PerKey[string]
}

// New returns a service, which needs no starting or closing.
func New(config Config) *Service {
	turns, guestGames := turnBurst, guestGamesPerDay
	if !config.Limited {
		turns, guestGames = 0, 0
	}
	return &Service{
		config:     config,
		archive:    config.Game.(game.Archive),
		turns:      limit.NewPerKey[string](turnsPerSecond, turns),
		guestGames: limit.NewPerKey[string](guestGamesPerDay/(24*time.Hour).Seconds(), guestGames),
	}
}

// Handle is the service as one visitor uses it.
type Handle struct {
	service *Service
	visitor *visitor.Visitor
}

// For returns a visitor's handle.
func (s *Service) For(v *visitor.Visitor) Handle { return Handle{s, v} }

// Result is what became of one of a file's games.
type Result struct {
	Number, Of int             // its place in the file, from 1, and how many games that has
	Table      *table.Snapshot // nil if it was refused
	Err        error           // a refusal that names the game by its number
}

// Add imports a text that has exactly one game.
func (h Handle) Add(ctx context.Context, text string) (*table.Snapshot, error) {
	games, err := h.split(ctx, []byte(text))
	if err != nil {
		return nil, err
	}
	if len(games) > 1 {
		return nil, refusal.New(refusal.BadRequest,
			"That is %d games. Send one at a time, or pipe the file to the command import.", len(games))
	}
	return h.add(ctx, games[0])
}

// AddAll imports the games of a file one by one, as its results are asked for. It goes on after a bad game, and stops
// after one that meets a limit or an outage, as all the rest would. If it refuses the file, nothing is imported.
func (h Handle) AddAll(ctx context.Context, file []byte) (iter.Seq[Result], error) {
	games, err := h.split(ctx, file)
	if err != nil {
		return nil, err
	}
	return func(yield func(Result) bool) {
		for i, text := range games {
			s, err := h.add(ctx, text)
			result := Result{Number: i + 1, Of: len(games), Table: s}
			if err != nil {
				result.Err = refusal.New(refusal.From(err).Code, "Game %d: %s", result.Number, refusal.From(err))
			}
			stopped := refusal.Is(err, refusal.RateLimited) || refusal.Is(err, refusal.Unavailable)
			if !yield(result) || stopped {
				return
			}
		}
	}, nil
}

func (h Handle) split(ctx context.Context, file []byte) (games []string, err error) {
	if len(file) > MaxFileBytes {
		return nil, ErrFileTooLarge
	}
	if len(file) >= bytesPerTurn {
		h.service.turns.Charge(h.limitKey(), len(file)/bytesPerTurn)
		if err := h.takeTurn(ctx); err != nil {
			return nil, err
		}
	}
	for text := range h.service.archive.Split(textfile.Lenient(file)) {
		if len(games) == maxGamesInFile {
			return nil, refusal.New(refusal.BadRequest,
				"That file has too many games. The limit is %d, so import it in parts.", maxGamesInFile)
		}
		games = append(games, text)
	}
	if len(games) == 0 {
		return nil, errNoGame
	}
	return games, nil
}

func (h Handle) add(ctx context.Context, text string) (_ *table.Snapshot, err error) {
	config, player := h.service.config, h.visitor.Player()
	defer config.Tables.RecoverPanic(&err)
	record, err := h.read(ctx, text)
	if err != nil {
		return nil, err
	}
	s, change, err := table.NewImport(config.Game, record, player)
	if err != nil {
		return nil, err
	}
	if player.Guest && !h.service.guestGames.Allow(h.limitKey()) {
		return nil, errGuestsFull
	}
	saved, err := config.Store.Save(ctx, change, MaxKept)
	switch {
	case err != nil:
		return nil, config.Health.LogInternal(err)
	case !saved:
		return nil, errFull
	}
	return s, nil
}

// read waits for the visitor's turn, and returns a game that is fit to be stored.
func (h Handle) read(ctx context.Context, text string) (game.Record, error) {
	if len(text) > maxGameBytes {
		return game.Record{}, refusal.New(refusal.BadRequest,
			"The game's text is too long. The limit is %d KiB, with its comments.", maxGameBytes>>10)
	}
	if err := h.takeTurn(ctx); err != nil {
		return game.Record{}, err
	}
	record, err := h.service.archive.ReadRecord(text, maxMoves)
	h.service.turns.Charge(h.limitKey(), len(record.Moves)/movesPerTurn)
	if err != nil {
		return record, err
	}
	for seat, name := range record.Names {
		record.Names[seat] = seatName(name, h.service.config.Game.Info().Sides[seat])
	}
	record.Tags, err = cleanTags(record.Tags)
	return record, err
}

// takeTurn waits until the visitor's rate allows more work. It fails if they have left or been dismissed.
func (h Handle) takeTurn(ctx context.Context) error {
	if err := h.service.turns.Wait(ctx, h.limitKey()); err != nil {
		return err
	}
	return context.Cause(h.visitor.Context())
}

// limitKey is whom the visitor's imports are counted against.
func (h Handle) limitKey() string {
	if player := h.visitor.Player(); !player.Guest {
		return string(player.ID)
	}
	return h.visitor.Arrival.Network().String()
}

// Delete removes a game that the visitor imported, and its review.
func (h Handle) Delete(ctx context.Context, c code.Code) error {
	config := h.service.config
	err := config.Store.Delete(ctx, c, h.visitor.Player().ID)
	if errors.Is(err, table.ErrNoSuchTable) {
		// The answer is the same whether or not there is such a table, so it can't be used to guess codes.
		return refusal.New(refusal.NoSuchTable, "You have imported no game with that code. Your history lists them.")
	} else if err != nil {
		return config.Health.LogInternal(err)
	}
	config.Tables.Forget(ctx, c)
	return nil
}
