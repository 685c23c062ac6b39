package wire

import (
	"time"

	"arcade/internal/calendar"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/puzzle"
	"arcade/internal/puzzle/daily"
	"arcade/internal/puzzle/trainer"
	"arcade/internal/wording"
	"arcade/lobby"
)

// Puzzle is the caller's attempt at a rated or a daily puzzle.
type Puzzle struct {
	ID       string        `json:"id"`
	Game     string        `json:"game"`
	Status   puzzle.Status `json:"status"`
	Seat     game.Seat     `json:"seat"`
	Goal     string        `json:"goal"`
	WinIn    int           `json:"win_in,omitempty"`
	View     game.View     `json:"view"`
	Last     game.Move     `json:"last"`
	Legal    []game.Move   `json:"legal,omitzero"`
	Moves    []game.Move   `json:"moves"` // the right ones so far, and the replies
	Misses   int           `json:"misses"`
	Solution []game.Move   `json:"solution,omitzero"`
	Text     string        `json:"text"`

	// These are a rated puzzle's.
	Rating       int  `json:"rating,omitempty"` // the caller's
	RatingChange *int `json:"rating_change,omitempty"`
	Difficulty   int  `json:"difficulty,omitempty"`
	Practice     bool `json:"practice,omitempty"`

	// These are a daily's.
	Date    calendar.Date `json:"date,omitempty"`
	Seconds *int          `json:"seconds,omitempty"`

	snapshot puzzle.Snapshot
}

// Snapshot is the state from which the description was made.
func (p *Puzzle) Snapshot() puzzle.Snapshot { return p.snapshot }

func newPuzzle(s puzzle.Snapshot) *Puzzle {
	p := &Puzzle{
		ID:       s.ID,
		Game:     s.Game.Info().ID,
		Status:   s.Status,
		Seat:     s.Seat,
		Goal:     wording.PuzzleGoal(s),
		WinIn:    s.WinIn,
		View:     s.Position().View(s.Seat),
		Last:     s.Played.Moves[len(s.Played.Moves)-1],
		Moves:    s.Played.Moves[1:],
		Misses:   len(s.Misses),
		Text:     wording.PuzzleStatus(s),
		snapshot: s,
	}
	if s.Status == puzzle.Open {
		p.Legal = s.Position().Legal(s.Seat)
	} else {
		p.Solution = s.Solution.Moves[1:]
	}
	return p
}

// NewRatedPuzzle describes an attempt at a rated puzzle.
func NewRatedPuzzle(s trainer.Snapshot) *Puzzle {
	p := newPuzzle(s.Snapshot)
	p.Rating, p.Difficulty, p.Practice = s.Rating, s.Difficulty, s.Practice
	if s.NewRating != 0 {
		p.Rating, p.RatingChange = s.NewRating, new(s.NewRating-s.Rating)
	}
	return p
}

// NewDailyPuzzle describes a run at a daily puzzle.
func NewDailyPuzzle(run daily.Run, s puzzle.Snapshot) *Puzzle {
	p := newPuzzle(s)
	p.Date, p.Seconds = run.Date, new(secondsOf(run))
	return p
}

func secondsOf(run daily.Run) int { return int(run.Elapsed(time.Now()).Seconds()) }

// Daily is how the caller's dailies stand.
type Daily struct {
	Date    calendar.Date `json:"date"`
	Ends    time.Time     `json:"ends"`
	Streak  int           `json:"streak"`
	Games   []DailyGame   `json:"games"`
	Leaders []DailyLeader `json:"leaders"`
	Share   string        `json:"share"`
}

// DailyGame is the caller's go at one daily.
type DailyGame struct {
	Game    string        `json:"game"`
	Status  puzzle.Status `json:"status"`
	Seconds int           `json:"seconds"`
	Misses  int           `json:"misses"`
	Rank    int           `json:"rank,omitempty"`
	Solvers int           `json:"solvers"`
	Table   code.Code     `json:"table,omitempty"`
}

// DailyLeader is a place on a daily's board. It has Moves, Missed and Table only once the caller's own go is over.
type DailyLeader struct {
	Game    string      `json:"game"`
	Rank    int         `json:"rank"`
	Name    string      `json:"name"`
	Seconds int         `json:"seconds"`
	Misses  int         `json:"misses"`
	Moves   []game.Move `json:"moves,omitempty"`
	Missed  []game.Move `json:"missed,omitempty"`
	Table   code.Code   `json:"table,omitempty"`
}

// NewDaily describes a day.
func NewDaily(v *lobby.Visit, day daily.Day) *Daily {
	out := &Daily{Date: day.Date, Ends: day.Ends, Streak: day.Streak, Leaders: []DailyLeader{}}
	out.Share = wording.DailyShare(day, v.Dailies.Games(), v.Arcade.Name, v.Address, true)
	for _, s := range day.Games {
		out.Games = append(out.Games, DailyGame{
			Game:    s.Game,
			Status:  s.Status,
			Seconds: secondsOf(s.Run),
			Misses:  s.Misses,
			Rank:    s.Rank,
			Solvers: s.Solvers,
			Table:   s.Table,
		})
		for i, run := range s.Leaders {
			out.Leaders = append(out.Leaders, newDailyLeader(run, i+1))
		}
	}
	return out
}

func newDailyLeader(run daily.Run, rank int) DailyLeader {
	leader := DailyLeader{
		Game:    run.Game,
		Rank:    rank,
		Name:    run.Player.Name,
		Seconds: secondsOf(run),
		Misses:  run.Misses,
		Table:   run.Table,
	}
	if run.Attempt != nil {
		leader.Moves = run.Attempt.Moves
		for _, miss := range run.Attempt.Misses {
			leader.Missed = append(leader.Missed, miss.Move)
		}
	}
	return leader
}
