package runner

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"arcade/internal/calendar"
	"arcade/internal/game"
	"arcade/internal/puzzle"
	"arcade/internal/puzzle/daily"
	"arcade/internal/refusal"
	"arcade/internal/visitor"
)

// resumeWithin is how long after its start an open run of yesterday's is still the one that Open leads to, so that a
// player who drops at midnight finds it again.
const resumeWithin = time.Hour

// Handle is the service as one visitor uses it.
type Handle struct {
	service *Service
	visitor *visitor.Visitor
}

// For returns a visitor's handle.
func (s *Service) For(v *visitor.Visitor) Handle { return Handle{s, v} }

// Games lists those that have a daily.
func (h Handle) Games() []game.Game { return h.service.Games() }

// date is that of the visitor's dailies. A guest gets yesterday's, or anyone could look at today's as a guest first.
func (h Handle) date() calendar.Date {
	if h.visitor.Player().Guest {
		return h.service.Today().Add(-1)
	}
	return h.service.Today()
}

// runs lists the visitor's runs that can still be played: those of their date and of the day before.
func (h Handle) runs(ctx context.Context) ([]daily.Run, error) {
	runs, err := h.service.Store.Runs(ctx, h.visitor.Player().ID, h.date().Add(-1))
	return runs, h.service.Health.LogInternal(err)
}

// find returns the run at a daily, whose status is New if there is none.
func find(runs []daily.Run, key daily.Key) daily.Run {
	if i := slices.IndexFunc(runs, func(r daily.Run) bool { return r.Key == key }); i >= 0 {
		return runs[i]
	}
	return daily.Run{Key: key, Status: daily.New}
}

// Progress is Day without the streak or the boards, which makes it cheap.
func (h Handle) Progress(ctx context.Context) (daily.Day, error) {
	s := h.service
	day := daily.Day{Date: h.date(), Ends: s.Today().Add(1).Start(s.Zone), Guest: h.visitor.Player().Guest}
	runs, err := h.runs(ctx)
	for _, g := range s.Games() {
		day.Games = append(day.Games, daily.Standing{Run: find(runs, daily.Key{Date: day.Date, Game: g.Info().ID})})
	}
	return day, err
}

// Day is how the visitor's dailies stand. It starts no stopwatch, and gives nothing away.
func (h Handle) Day(ctx context.Context) (daily.Day, error) {
	s := h.service
	day, err := h.Progress(ctx)
	if err == nil && !day.Guest {
		day.Streak, err = s.Streak(ctx, h.visitor.Player().ID)
	}
	for i := 0; i < len(day.Games) && err == nil; i++ {
		err = h.addBoard(ctx, &day.Games[i])
	}
	return day, s.Health.LogInternal(err)
}

// Leaders is the best few at each of today's dailies, for anyone to see. It gives away no solution.
func (h Handle) Leaders(ctx context.Context) (daily.Results, error) {
	results, err := h.service.results(ctx, h.service.Today())
	for _, leaders := range results.Leaders {
		for i := range leaders {
			leaders[i].Attempt, leaders[i].Table = nil, ""
		}
	}
	return results, h.service.Health.LogInternal(err)
}

func (h Handle) addBoard(ctx context.Context, standing *daily.Standing) (err error) {
	store := h.service.Store
	standing.Rank, standing.Solvers, err = store.Rank(ctx, standing.Run)
	if err != nil {
		return err
	}
	if standing.Status != puzzle.Solved || h.visitor.Player().Guest {
		standing.Rank = 0
	}
	standing.Leaders, err = store.Leaders(ctx, standing.Key, daily.MaxLeaders)
	if !standing.IsOver() {
		for i := range standing.Leaders {
			standing.Leaders[i].Attempt, standing.Leaders[i].Table = nil, ""
		}
	}
	return err
}

// Open returns the visitor's run at a game's daily. The first call starts its stopwatch.
func (h Handle) Open(ctx context.Context, gameName string) (daily.Run, error) {
	g, err := h.gameWithDaily(gameName)
	if err != nil {
		return daily.Run{}, err
	}
	runs, err := h.runs(ctx)
	if err != nil {
		return daily.Run{}, err
	}
	key := daily.Key{Date: h.date(), Game: g.Info().ID}
	run, earlier := find(runs, key), find(runs, daily.Key{Date: key.Date.Add(-1), Game: key.Game})
	switch {
	case run.Status != daily.New:
		return run, nil
	case earlier.Status == puzzle.Open && time.Since(earlier.Began) < resumeWithin:
		return earlier, nil
	}
	err = h.service.begin(ctx, h.visitor.Player(), key, g)
	if err != nil && !errors.Is(err, puzzle.ErrOvertaken) {
		return daily.Run{}, h.service.Health.LogInternal(err)
	}
	runs, err = h.runs(ctx)
	return find(runs, key), err
}

func (h Handle) gameWithDaily(name string) (game.Game, error) {
	g, err := h.service.Catalog.Game(name)
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, other := range h.Games() {
		ids = append(ids, other.Info().ID)
	}
	if !slices.Contains(ids, g.Info().ID) {
		return nil, refusal.New(refusal.UnknownGame,
			"%s has no daily. Choose from %s.", g.Info().Title, strings.Join(ids, ", "))
	}
	return g, nil
}

// Show plays the moves of a run at a puzzle, so that it can be drawn.
func (h Handle) Show(run daily.Run) (puzzle.Snapshot, error) {
	g, err := h.service.Catalog.Game(run.Game)
	if err != nil {
		return puzzle.Snapshot{}, err
	}
	seen, err := run.Attempt.Snapshot(run.ID(), g)
	return seen, h.service.Health.LogInternal(err)
}

// Solve plays the visitor's move in a daily puzzle and, if it was right, the reply.
func (h Handle) Solve(ctx context.Context, key daily.Key, typed string) (daily.Run, error) {
	return h.change(ctx, key, func(a puzzle.Attempt, g game.Game) (puzzle.Attempt, error) { return a.Play(g, typed) })
}

// GiveUp fails an open daily puzzle, so that its solution can be seen.
func (h Handle) GiveUp(ctx context.Context, key daily.Key) (daily.Run, error) {
	return h.change(ctx, key, func(a puzzle.Attempt, _ game.Game) (puzzle.Attempt, error) { return a.GiveUp(), nil })
}

func (h Handle) change(
	ctx context.Context, key daily.Key, next func(puzzle.Attempt, game.Game) (puzzle.Attempt, error),
) (daily.Run, error) {
	arrived := time.Now()
	runs, err := h.runs(ctx)
	if err != nil {
		return daily.Run{}, err
	}
	run := find(runs, key)
	switch {
	case run.Attempt == nil:
		return run, h.noSuchRun(key)
	case run.IsOver():
		return run, refusal.New(refusal.GameOver, "Your go at this daily is over. There is a new one tomorrow.")
	}
	g, err := h.service.Catalog.Game(key.Game)
	if err != nil {
		return run, err
	}
	attempt, err := next(*run.Attempt, g)
	if err != nil {
		return run, h.service.Health.LogInternal(err)
	}
	if attempt.Status != puzzle.Open {
		run.Time = run.Elapsed(arrived).Truncate(time.Millisecond)
	}
	run.Attempt, run.Status, run.Misses = &attempt, attempt.Status, len(attempt.Misses)
	return run, h.service.Health.LogInternal(h.service.Store.SaveRun(ctx, run))
}

func (h Handle) noSuchRun(key daily.Key) error {
	advice := "Open today's with: daily GAME"
	if h.visitor.Player().Guest {
		advice = "A guest's puzzles last only as long as the connection."
	}
	return refusal.New(refusal.BadRequest, "You have no puzzle %s. %s", refusal.Quote(key.ID()), advice)
}
