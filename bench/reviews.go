package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"arcade/internal/clock"
)

const (
	queuedReviews    = 50
	reviewsPerPlayer = 5
	reviewedMoves    = 80
	// reviewFactor is how many times its quiet figure a delay may be while reviews are queued.
	reviewFactor = 1.5
)

// botTables are tables at which a bot is to move, and has to think.
var botTables = []apiRequest{
	newTable("chess", "seats", "bot:hard,me", "order", "listed", "from", "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 b4 Bb6"),
	newTable("connect4", "seats", "bot:hard,me", "order", "listed", "from", "4 4 4 3 5 6"),
}

// liveGames is people who play each other, and people who play bots.
type liveGames struct {
	matches      []*match
	botOpponents []*apiClient // one for each of botTables
}

// liveDelays is how long the people in liveGames have waited.
type liveDelays struct{ people, bots *timings }

// reviews measures the same live games twice on one server: with no review, and then with a queue that is kept full.
func (b bench) reviews(ctx context.Context) (r report, err error) {
	s, err := b.serve(ctx, arcade)
	if err != nil {
		return r, err
	}
	defer s.stop()
	live, err := s.connectLiveGames(b.Connections / 2)
	if err != nil {
		return r, err
	}
	b.settle(ctx)
	quiet, err := live.measure(b.Think, b.Duration)
	if err != nil {
		return r, err
	}

	moves, err := longChessGame(min(reviewedMoves, b.Moves))
	if err != nil {
		return r, err
	}
	finished := newTable("chess", "seats", "me,me", "from", strings.Join(moves, " "))
	askers, err := createAll(min(queuedReviews, b.Connections)/reviewsPerPlayer, func(int) (*reviewAsker, error) {
		return s.newReviewAsker(finished)
	})
	if err != nil {
		return r, err
	}
	asking, stop := context.WithCancel(ctx)
	var group errgroup.Group
	var done atomic.Int64
	for _, asker := range askers {
		group.Go(func() error { return asker.keepQueued(asking, &done) })
	}
	busy, err := live.measure(b.Think, b.Duration)
	stop()
	if err := errors.Join(err, group.Wait()); err != nil {
		return r, err
	}

	r.about = fmt.Sprintf("%d tables of people and %d against hard bots, for %s each way; %d reviews of %d moves queued",
		len(live.matches), len(live.botOpponents), b.Duration, len(askers)*reviewsPerPlayer, len(moves))
	r.add("", "no reviews, ms", "with reviews, ms", "ratio", "")
	compare := func(name string, without, with float64) {
		r.add(name, number(without), number(with), number(with/without), atMost(with/without, reviewFactor, ""))
	}
	compare("key to opponent's screen, p50", quiet.people.percentile(50), busy.people.percentile(50))
	compare("key to opponent's screen, p99", quiet.people.percentile(99), busy.people.percentile(99))
	compare("a bot's answer, p50", quiet.bots.percentile(50), busy.bots.percentile(50))
	compare("a bot's answer, p99", quiet.bots.percentile(99), busy.bots.percentile(99))
	r.add("reviews finished", "", fmt.Sprint(done.Load()), "", "")
	return r, nil
}

func (s *server) connectLiveGames(tables int) (live liveGames, err error) {
	live.matches, err = createAll(tables, func(i int) (*match, error) {
		setup, plan := nthGame(i)
		return s.seat(setup, false, plan)
	})
	if err != nil {
		return live, err
	}
	live.botOpponents, err = createAll(len(botTables), func(int) (*apiClient, error) { return s.newAPIClient() })
	return live, err
}

func (s *server) newAPIClient() (*apiClient, error) {
	p, err := s.newPlayer()
	if err != nil {
		return nil, err
	}
	return p.openAPI()
}

// measure has everyone play for a time. Each makes at least one move.
func (live liveGames) measure(think, duration time.Duration) (liveDelays, error) {
	delays, more := liveDelays{bots: &timings{}}, during(duration)
	var group errgroup.Group
	for i, api := range live.botOpponents {
		group.Go(func() error {
			for made := 0; made == 0 || more(made); made++ {
				time.Sleep(think/2 + rand.N(think+1))
				took, err := api.timeBot(botTables[i])
				if err != nil {
					return err
				}
				delays.bots.add(took)
			}
			return nil
		})
	}
	group.Go(func() (err error) {
		delays.people, err = play(live.matches, think, more)
		return err
	})
	err := group.Wait()
	return delays, err
}

// timeBot makes a table at which a bot is to move, and returns how long it is until the caller may move.
func (c *apiClient) timeBot(table apiRequest) (time.Duration, error) {
	began := time.Now()
	code, err := c.call(table)
	// A bot never moves so soon that its event could have come before the reply.
	for event := []byte{}; err == nil && !bytes.Contains(event, []byte(`"legal"`)); {
		event, err = c.replies.ReadBytes('\n')
	}
	took := time.Since(began)
	if err != nil {
		return 0, err
	}
	return took, c.callAll(apiRequest{Op: "resign", Table: code})
}

// reviewAsker is a player who always has reviewsPerPlayer reviews in the queue.
type reviewAsker struct {
	api     *apiClient
	game    apiRequest
	waiting []string // the codes of the games, oldest first
}

func (s *server) newReviewAsker(game apiRequest) (*reviewAsker, error) {
	api, err := s.newAPIClient()
	if err != nil {
		return nil, err
	}
	asker := &reviewAsker{api: api, game: game}
	return asker, asker.topUp()
}

// topUp finishes more games, and asks for their reviews.
func (a *reviewAsker) topUp() error {
	for len(a.waiting) < reviewsPerPlayer {
		code, err := a.api.call(a.game)
		if err != nil {
			return err
		}
		a.waiting = append(a.waiting, code)
		err = a.api.callAll(apiRequest{Op: "resign", Table: code}, apiRequest{Op: "review", Table: code})
		if err != nil {
			return err
		}
	}
	return nil
}

// keepQueued looks at the oldest review every second, and replaces it once it is done, until the context ends.
func (a *reviewAsker) keepQueued(ctx context.Context, done *atomic.Int64) error {
	for clock.Sleep(ctx, time.Second) {
		reply, err := a.api.exchange(apiRequest{Op: "review", Table: a.waiting[0]})
		if err != nil {
			return err
		}
		if bytes.Contains(reply, []byte(`"status":"done"`)) {
			done.Add(1)
			a.waiting = a.waiting[1:]
		}
		if err := a.topUp(); err != nil {
			return err
		}
	}
	return nil
}
