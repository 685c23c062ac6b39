package main

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// greedyFactor is how many times its quiet figure a bystander's p99 may be.
	greedyFactor = 3
	// greedyKiB is the most memory that the server may have, with the bystanders and the greedy client.
	greedyKiB = 512 * kibPerMiB
)

// disturbance is what the bystanders and the server went through while one client was greedy.
type disturbance struct {
	p99, cores, kib float64
	rounds          int64
}

// greedy has one client do its worst within the default limits, in one way after another, while bystanders play.
// Each way has a server of its own, so that none is blamed for what another left behind.
func (b bench) greedy(ctx context.Context) (r report, err error) {
	b.defaultLimits = true
	games, err := newLongGames(min(longestOpening, 2*b.Moves))
	if err != nil {
		return r, err
	}
	quiet, err := b.disturb(ctx, greed{name: "quiet"}, games)
	if err != nil {
		return r, err
	}
	r.about = fmt.Sprintf("%[1]d tables of bystanders and %[1]d in the lobby, for %[2]s in each way",
		b.bystanderTables(), b.Duration)
	r.add("", "rounds", "cores", "p99, ms", "against quiet", "", "most memory", "")
	r.add("quiet", "", number(quiet.cores), number(quiet.p99), "", "", memory(quiet.kib), "")
	for _, way := range greeds {
		if !strings.Contains(way.name, b.Way) {
			continue
		}
		d, err := b.disturb(ctx, way, games)
		if err != nil {
			return r, fmt.Errorf("%s: %w", way.name, err)
		}
		factor := d.p99 / quiet.p99
		r.add(way.name, fmt.Sprint(d.rounds), number(d.cores), number(d.p99), number(factor),
			atMost(factor, greedyFactor, ""), memory(d.kib), memoryAtMost(d.kib, greedyKiB))
	}
	return r, nil
}

func (b bench) bystanderTables() int { return b.Connections / 6 }

// disturb measures the bystanders while the client is greedy in one way.
func (b bench) disturb(ctx context.Context, way greed, games longGames) (d disturbance, err error) {
	client := &greedyClient{games: games, size: b.Connections}
	s, err := b.serveGreedy(ctx, way, client)
	if err != nil {
		return d, err
	}
	defer s.stop()
	matches, err := createAll(b.bystanderTables(), func(int) (*match, error) {
		setup, plan := nthGame(0)
		return s.seat(setup, false, plan)
	})
	if err != nil {
		return d, err
	}
	inLobby, err := s.fillLobby(b.bystanderTables())
	if err != nil {
		return d, err
	}
	client.bystander = inLobby[0].name

	var loops sync.WaitGroup
	var rounds atomic.Int64
	failures := make(chan error, way.loops)
	cpu, began := s.cpu(), time.Now()
	for range way.loops {
		loops.Go(func() { failures <- client.repeat(way, &rounds) })
	}
	delays, err := play(matches, b.Think/20, during(b.Duration))
	if err == nil && len(failures) > 0 {
		err = <-failures
	}
	if err == nil {
		cores := (s.cpu() - cpu).Seconds() / time.Since(began).Seconds()
		d = disturbance{p99: delays.percentile(99), cores: cores, kib: s.mostKiB(), rounds: rounds.Load()}
	}
	s.stop() // This ends the loops, with errors that say only that.
	loops.Wait()
	return d, err
}

// serveGreedy starts a server with the default limits, and connects the client to it. What a way prepares is stored
// by an earlier server with no rate limit, which stands for a client that had all the time it needed.
func (b bench) serveGreedy(ctx context.Context, way greed, client *greedyClient) (*server, error) {
	data, err := os.MkdirTemp(b.dir, "greedy")
	if err != nil {
		return nil, err
	}
	earlier, err := b.serveFrom(ctx, arcade, data, "--max-rate", "0")
	if err != nil {
		return nil, err
	}
	client.player, err = earlier.newPlayer()
	if err == nil && way.prepare != nil {
		err = client.prepare(way)
	}
	earlier.stop()
	if err != nil {
		return nil, err
	}
	s, err := b.serveFrom(ctx, arcade, data)
	if err != nil {
		return nil, err
	}
	if err := client.connect(s); err != nil {
		s.stop()
		return nil, err
	}
	return s, nil
}

// greedyClient is the one client, and what it knows.
type greedyClient struct {
	*player
	games     longGames
	size      int      // how many tables it prepares, and how many entrants it brings to a tournament
	tables    []string // the codes of those that it has prepared
	bystander string   // the name of one who is in the lobby
}

func (g *greedyClient) prepare(way greed) error {
	api, err := g.openAPI()
	if err != nil {
		return err
	}
	return way.prepare(g, api)
}

// repeat runs one of a way's loops until it fails, as it does when the server stops.
func (g *greedyClient) repeat(way greed, rounds *atomic.Int64) error {
	api, err := g.openAPI()
	if err != nil {
		return err
	}
	next, err := way.begin(g, api)
	for err == nil {
		err = next()
		if err == nil {
			rounds.Add(1)
		}
	}
	return err
}
