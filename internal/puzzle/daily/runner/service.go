// Package runner draws each day's dailies, and runs the players' goes at them. It keeps no state of its own, so every
// node gives the same answers.
package runner

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/calendar"
	"arcade/internal/catalog"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/health"
	"arcade/internal/puzzle"
	"arcade/internal/puzzle/daily"
	"arcade/internal/table"
)

// Store is what the service needs of the database.
type Store interface {
	// Challenge returns a daily's challenge, or nil if it has none yet.
	Challenge(ctx context.Context, key daily.Key) (*daily.Challenge, error)
	// SettleChallenge gives a daily a challenge unless it has one, and returns the one that it then has. The function is
	// told when each of the game's puzzles was last a daily, by its id.
	SettleChallenge(
		ctx context.Context, key daily.Key, choose func(used map[string]calendar.Date) daily.Challenge,
	) (daily.Challenge, error)
	// Runs lists a player's runs from a date on.
	Runs(ctx context.Context, id account.ID, from calendar.Date) ([]daily.Run, error)
	// BeginRun stores a new run with its table, if it has one. It fails with puzzle.ErrOvertaken if there is one already.
	BeginRun(ctx context.Context, run daily.Run, opened []table.Change) error
	// SaveRun stores the next state of a run at a puzzle, or fails with puzzle.ErrOvertaken.
	SaveRun(ctx context.Context, run daily.Run) error
	// Leaders lists the accounts' solved runs, the best first.
	Leaders(ctx context.Context, key daily.Key, limit int) ([]daily.Run, error)
	// Rank counts the accounts that have solved a run's daily, and gives the place that the run has among them if solved.
	Rank(ctx context.Context, run daily.Run) (rank, solvers int, err error)
	// SolvedDates lists the dates on which a player has solved a daily, the latest first.
	SolvedDates(ctx context.Context, id account.ID) ([]calendar.Date, error)
}

// Service is what all visitors' handles share.
type Service struct {
	Store   Store
	Catalog catalog.Catalog
	Pools   map[string]func() *puzzle.Set // by game id
	Zone    *time.Location
	Tables  *table.Registry
	Health  *health.Monitor
	NewRand func() *rand.Rand
}

// Today is the date in the arcade's time zone.
func (s *Service) Today() calendar.Date { return calendar.DateAt(time.Now(), s.Zone) }

// Games lists those that have a daily: a pool of puzzles, or a deal that everyone can be given.
func (s *Service) Games() []game.Game {
	return slices.DeleteFunc(s.Catalog.Games(), func(g game.Game) bool {
		_, isDealt := g.(game.Dealer)
		return !isDealt && s.Pools[g.Info().ID] == nil
	})
}

// Streak is an account's streak today.
func (s *Service) Streak(ctx context.Context, id account.ID) (int, error) {
	solved, err := s.Store.SolvedDates(ctx, id)
	return daily.Streak(solved, s.Today()), err
}

// challenge returns what a daily asks. It is drawn at random when it is first wanted, and then stored, so it can't be
// predicted and is the same for every node and every release.
func (s *Service) challenge(ctx context.Context, key daily.Key, g game.Game) (daily.Challenge, error) {
	stored, err := s.Store.Challenge(ctx, key)
	if err != nil {
		return daily.Challenge{}, err
	}
	if stored != nil {
		return *stored, nil
	}
	rng := s.NewRand()
	if dealer, ok := g.(game.Dealer); ok {
		options, err := dealer.Deal(rng)
		if err != nil {
			return daily.Challenge{}, err
		}
		return s.Store.SettleChallenge(ctx, key, func(map[string]calendar.Date) daily.Challenge {
			return daily.Challenge{Options: options}
		})
	}
	pool := s.Pools[key.Game]()
	return s.Store.SettleChallenge(ctx, key, func(used map[string]calendar.Date) daily.Challenge {
		return daily.Challenge{Puzzle: new(draw(pool, used, key.Date, rng))}
	})
}

// draw picks a puzzle that has not been a daily in the year before a date. If there is none, it picks the one that was
// used longest ago.
func draw(pool *puzzle.Set, used map[string]calendar.Date, date calendar.Date, rng *rand.Rand) puzzle.Puzzle {
	const year = 366
	yearAgo := date.Add(-year)
	var fresh []int
	var oldest puzzle.Candidate
	for c := range pool.Candidates {
		if used[c.ID] < yearAgo {
			fresh = append(fresh, c.Index)
		}
		if oldest.ID == "" || used[c.ID] < used[oldest.ID] {
			oldest = c
		}
	}
	if len(fresh) == 0 {
		return pool.At(oldest.Index)
	}
	return pool.At(fresh[rng.IntN(len(fresh))])
}

// begin starts a player's stopwatch. It fails with puzzle.ErrOvertaken if another connection has just done so.
func (s *Service) begin(ctx context.Context, player account.Player, key daily.Key, g game.Game) error {
	challenge, err := s.challenge(ctx, key, g)
	if err != nil {
		return err
	}
	run := daily.Run{Key: key, Player: player, Status: puzzle.Open, Began: time.Now()}
	if challenge.Puzzle != nil {
		run.Attempt = new(puzzle.Begin(*challenge.Puzzle, daily.MaxMisses))
		return s.Store.BeginRun(ctx, run, nil)
	}
	run.Table = code.New()
	setup := table.Setup{
		Game:    key.Game,
		Options: challenge.Options,
		Terms:   table.Terms{Private: true, Daily: key.Date},
		Host:    player,
		Seats:   []table.Occupant{table.Person(player, 0)},
	}
	return s.Tables.OpenAll(map[code.Code]table.Setup{run.Table: setup}, func(opened []table.Change) error {
		return s.Store.BeginRun(ctx, run, opened)
	})
}

// ReportDays passes on yesterday's results, if anyone solved anything, when it starts and at each turn of the day. It
// returns when the context ends.
func (s *Service) ReportDays(ctx context.Context, report func(daily.Results)) {
	var reported calendar.Date
	for {
		today := s.Today()
		if today != reported {
			results, err := s.results(ctx, today.Add(-1))
			if s.Health.LogInternal(err) == nil {
				reported = today
			}
			if err == nil && len(results.Games) > 0 {
				report(results)
			}
		}
		// A timer may stand still while the machine sleeps, so the date is also looked at every minute.
		select {
		case <-time.After(min(time.Until(today.Add(1).Start(s.Zone)), time.Minute)):
		case <-ctx.Done():
			return
		}
	}
}

func (s *Service) results(ctx context.Context, date calendar.Date) (daily.Results, error) {
	const podium = 3
	results := daily.Results{Date: date}
	for _, g := range s.Games() {
		leaders, err := s.Store.Leaders(ctx, daily.Key{Date: date, Game: g.Info().ID}, podium)
		if err != nil {
			return results, err
		}
		if len(leaders) > 0 {
			results.Games, results.Leaders = append(results.Games, g), append(results.Leaders, leaders)
		}
	}
	return results, nil
}
